import { recordId, type RecordIdentity } from '../web/catalog/recordId';
import type { CostRecord } from '../web/catalog/records';
import type { KeyCells } from '../web/gates/size';

/** A cell library other than the project's own. */
export interface OtherLibrary extends KeyCells {
  readonly file: string;
}

export interface RunOptions {
  readonly library?: OtherLibrary;
  /** Takes the slow tools' output from the cache, if they have had the same input before. */
  readonly reuse?: boolean;
}

/** One run of a flow, which makes one record. */
export interface Job {
  readonly identity: RecordIdentity;
  /** Known without any tool, so that a test can tell a stale record anywhere. */
  readonly sourceHash: string;
  readonly run: (options?: RunOptions) => Promise<CostRecord>;
}

/** A piece of hardware, whatever the target. */
export type Name = Omit<RecordIdentity, 'target' | 'origin'>;

export function commandFor(identity: RecordIdentity): string {
  return `npm run synth -- --record ${recordId(identity)} --force`;
}

/** A failure that the user can mend from its message alone. */
export class SynthesisError extends Error {}
