// The one place that reads and writes the browser's storage.
import { useSyncExternalStore } from 'react';
import * as z from 'zod/mini';

/** The codec of a value that is stored as JSON. */
export function json<Value>(schema: z.ZodMiniType<Value>): z.ZodMiniType<Value, string> {
  return z.codec(z.string(), z.custom<Value>(), {
    decode: (text) => schema.parse(JSON.parse(text)),
    encode: (value) => JSON.stringify(value),
  });
}

/**
 * A value kept in the browser, or with `sessionStorage` in its tab. Missing or damaged text reads as the fallback.
 * Where storage is blocked or full, the value lasts until the page is closed.
 */
export class Stored<Value> {
  private readonly listeners = new Set<() => void>();
  private value: Value;

  constructor(
    private readonly key: string,
    private readonly codec: z.ZodMiniType<Value, string>,
    private readonly fallback: Value,
    private readonly area: 'localStorage' | 'sessionStorage' = 'localStorage',
  ) {
    this.value = this.read();
    // Another tab's work would otherwise be overwritten by this one's next change.
    addEventListener('storage', (event) => {
      if (event.key === key || (event.key === null && area === 'localStorage')) this.publish(this.read());
    });
  }

  readonly get = (): Value => this.value;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** `undefined` removes the key. Returns whether the change will outlast a reload. */
  set(value: Value): boolean {
    this.publish(value);
    try {
      if (value === undefined) globalThis[this.area].removeItem(this.key);
      else globalThis[this.area].setItem(this.key, z.encode(this.codec, value));
      return true;
    } catch {
      return false;
    }
  }

  private publish(value: Value): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }

  private read(): Value {
    try {
      const text = globalThis[this.area].getItem(this.key);
      return text === null ? this.fallback : this.codec.parse(text);
    } catch {
      return this.fallback;
    }
  }
}

/** Whether an earlier visit left anything in this browser, such as a lesson's progress or a theme. */
export function hasSavedAnything(): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith('fieldscope.'));
  } catch {
    return false;
  }
}

export function useStored<Value>(stored: Stored<Value>): Value {
  return useSyncExternalStore(stored.subscribe, stored.get);
}
