/** What a command takes from its surroundings. */
export interface Context {
  /** The built app, with its `models` and `data`. */
  readonly appDir: string;
  readonly input: () => NodeJS.ReadableStream;
  readonly print: (line: string) => void;
  readonly warn: (line: string) => void;
  /** Stops a server. */
  readonly signal?: AbortSignal;
}

export const EXIT = { ok: 0, failed: 1, usage: 2 } as const;

/** A command line that makes no sense. */
export class UsageError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
