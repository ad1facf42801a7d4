import type { ZodMiniType } from 'zod/mini';

/** A value kept in the browser. Where storage is blocked, full or damaged, it lasts until the page is closed. */
export class Stored<Value> {
  private readonly listeners = new Set<() => void>();
  private value: Value;

  constructor(
    private readonly key: string,
    private readonly schema: ZodMiniType<Value>,
    private readonly empty: Value,
  ) {
    this.value = this.read();
    // Another tab's work would otherwise be overwritten by this one's next change.
    addEventListener('storage', (event) => {
      if (event.key === key || event.key === null) this.show(this.read());
    });
  }

  readonly get = (): Value => this.value;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Tells whether the value will outlast a reload. */
  set(value: Value): boolean {
    this.show(value);
    try {
      localStorage.setItem(this.key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }

  private show(value: Value): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }

  private read(): Value {
    try {
      return this.schema.parse(JSON.parse(localStorage.getItem(this.key) ?? ''));
    } catch {
      return this.empty;
    }
  }
}
