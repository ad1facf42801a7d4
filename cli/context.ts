import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { parseLink, type Link } from '../web/config/link';
import { isOwn } from '../web/config/ownKeys';
import { messageOf, Refusal } from '../web/math/refusal';
import type { YosysLoader } from '../web/netlist/yosys';
import { ModelStore } from '../web/sim/models';

/** What a command takes from its surroundings. */
export interface Context {
  /** The built app, with its `models` and `data`. */
  readonly appDir: string;
  readonly yosys?: YosysLoader;
  readonly input: () => NodeJS.ReadableStream;
  /** Standard output, for bytes that are not lines. */
  readonly output: () => NodeJS.WritableStream & { readonly isTTY?: boolean };
  readonly print: (line: string) => void;
  readonly warn: (line: string) => void;
  /** Stops a server. */
  readonly signal?: AbortSignal;
}

export const EXIT = { ok: 0, failed: 1, usage: 2 } as const;

/** A command line that makes no sense. */
export class UsageError extends Error {}

export function writeFailure(what: string, error: unknown): string {
  const isFull = ['ENOSPC', 'EDQUOT'].includes((error as NodeJS.ErrnoException).code ?? '');
  const reason = isFull ? 'the disk is full. Make room, or write elsewhere.' : messageOf(error);
  return `${what} could not be written: ${reason}`;
}

/** Numbers of a field are `0x` strings. */
export function jsonLine(answer: object): string {
  return JSON.stringify(answer, (_, value: unknown) =>
    typeof value === 'bigint' ? `0x${value.toString(16)}` : value,
  );
}

export function modelsOf({ appDir, yosys }: Context): ModelStore {
  return new ModelStore((file) => readFile(path.join(appDir, 'models', file)), yosys);
}

export async function readLink(text: string): Promise<Link> {
  const link = parseLink(text);
  // The app opens its first page for such an address, but here that would pass for an answer.
  if (Object.keys(link.fields).length === 0 && !text.toLowerCase().includes(link.page)) {
    throw new Refusal('link', "The link names no page. Give it whole and in quotes, like '#/core?k=45'.");
  }
  if (link.page !== 'multiplier' || !isOwn(link.fields)) return link;
  // The starters hold all of the RTL, which no other link needs.
  const { withStarter } = await import('../web/course/starters');
  return { ...link, fields: withStarter(link.fields) };
}
