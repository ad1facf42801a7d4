import type { Hardware } from '../../config/core';
import type { CoreUse } from '../../compiler/cost';
import type { Fields, Page } from '../../config/link';
import type { Signature } from '../../config/protocol';
import type { AffinePoint, Point } from '../../math/curve';
import type { Run } from '../core/types';
import type { Workload } from '../core/workload';

export type Party = 'Alice' | 'Bob';
export type Phase = 'Key generation' | 'Key agreement' | 'Signing' | 'Verifying';

/** Values by their names in the story. A string is shown as it is. */
export type Values = Readonly<Record<string, bigint | AffinePoint | string>>;

/** One run of the core, and the link that opens it. */
export interface StepRun {
  readonly page: Page;
  readonly fields: Fields;
  readonly use: CoreUse;
  readonly cycles: number;
}

/** What a step says. */
export interface Telling {
  readonly title: string;
  readonly text: string;
}

export interface Step extends Telling {
  readonly party: Party;
  readonly phase: Phase;
  readonly values: Values;
  /** Absent where the host does the work. */
  readonly run?: StepRun;
  /** The party sends the values to the other. */
  readonly isSent?: boolean;
  /** Something out of the ordinary. */
  readonly note?: string;
}

export type Outcome =
  | { readonly kind: 'ecdh'; readonly publicKey: AffinePoint; readonly result: { readonly x: bigint } }
  | {
      readonly kind: 'sign';
      readonly publicKey: AffinePoint;
      readonly nonce: bigint;
      readonly result: Signature;
    }
  | { readonly kind: 'verify'; readonly result: { readonly valid: boolean; readonly reason?: string } };

export type ProtocolRun = Outcome & { readonly steps: readonly Step[] };

/** Runs one program on the model, to its end. */
export type Runner = <Config extends Hardware, Done extends Run>(
  workload: Workload<Config, Done>,
  config: Config,
) => Promise<Done>;

export function pointValue(point: Point): AffinePoint | string {
  return point === 'infinity' ? 'the point at infinity' : point;
}
