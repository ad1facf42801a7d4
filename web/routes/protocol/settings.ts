import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { type CurveAndPoint, curveAndPointFields, readCurveAndPoint } from '../../config/curve';
import { type Changes, type Fields, without } from '../../config/fields';
import { readKey, writeKeys } from '../../config/keys';
import { formatNumber } from '../../config/numbers';
import {
  EXAMPLE_MESSAGE,
  exampleKey,
  HASHES,
  type Message,
  PARTY_KEYS,
  type ProtocolConfig,
  protocolFields,
  readMessage,
  wholeSignatureIn,
} from '../../config/protocol';
import { orderOf } from '../../config/protocolGroup';
import { PROTOCOL_READER } from '../../config/readers';
import { PROTOCOL_VIEW_KEYS } from '../../config/viewKeys';
import { adjustCore, coreDraftOf, holdsWholePoint } from '../../features/curve/draft';
import type { PageDefinition, Settings } from '../../features/page/state';
import { bitLength } from '../../math/field';
import { multiplyPoint } from '../../math/group';
import { MAX_COUNTED_BITS } from '../../math/order';
import { isProblem, orProblem } from '../../math/refusal';
import { digestOf, leftmostBits } from '../../sim/protocol/hashing';
import type { ProtocolRun } from '../../sim/protocol/types';

/** A run, with the configuration that it is of. */
export interface FinishedRun {
  readonly config: ProtocolConfig;
  readonly run: ProtocolRun;
}

/** Without `at`, every step is on show. */
export type ViewKeys = typeof PROTOCOL_VIEW_KEYS;

const RECEIVED_KEYS = ['qx', 'qy', 'r', 's'];
const SECRET_KEYS = ['priv', 'priv2', 'nonce'] as const;

/** The draft's curve and base point, if they are valid. */
export function groupIn(draft: Fields): CurveAndPoint | undefined {
  const read = orProblem(() => readCurveAndPoint(draft));
  return isProblem(read) ? undefined : read;
}

function identityOf({ curve, point }: CurveAndPoint): string {
  return JSON.stringify(
    curveAndPointFields({ curve: { ...curve, name: undefined, order: undefined }, point }),
  );
}

/** The public key of Bob's example key, by BigInt arithmetic. It is an input, and never a result. */
export function examplePeer(group: CurveAndPoint): Fields {
  const { curve, point } = group;
  const key = multiplyPoint(curve, exampleKey('priv2', orderOf(group) ?? curve.p), point);
  const { x, y } = key === 'infinity' ? point : key;
  return writeKeys(PARTY_KEYS, { qx: x, qy: y });
}

/** Example keys give way to the new curve's, and so do a link's that do not fit. Typed keys and signatures stay. */
function onNewCurve(draft: Fields, from: CurveAndPoint, to: CurveAndPoint, typed: readonly string[]): Fields {
  const [oldBound, order] = [orderOf(from) ?? from.curve.p, orderOf(to)];
  const outdated = SECRET_KEYS.filter((key) => {
    const value = orProblem(() => readKey(PARTY_KEYS, draft, key));
    if (typeof value !== 'bigint' || typed.includes(key)) return false;
    return (
      (key !== 'nonce' && value === exampleKey(key, oldBound)) || (order !== undefined && value >= order)
    );
  });
  const hasExamplePeer =
    draft.kind === 'ecdh' && 'qx' in draft && !typed.includes('qx') && !typed.includes('qy');
  return { ...without(draft, outdated), ...(hasExamplePeer && examplePeer(to)) };
}

/** A whole key in qx, or a whole signature in r, brings its own second half. */
function withoutSecondHalves(draft: Fields, { qx, qy, r, s }: Changes, group: CurveAndPoint): Fields {
  // While a short r is being typed, it passes through what would spell two halves.
  const isSignature = (text: string): boolean =>
    !/^\s*(0x)?\w{1,8}\s*$/.test(text) &&
    wholeSignatureIn(text, orderOf(group) ?? group.curve.p) !== undefined;
  return without(draft, [
    ...(qx !== undefined && qy === undefined && holdsWholePoint(qx, group.curve) ? ['qy'] : []),
    ...(r !== undefined && s === undefined && orProblem(() => isSignature(r)) === true ? ['s'] : []),
  ]);
}

function adjust(changed: Fields, changes: Changes, before: Settings<ProtocolConfig>): Fields {
  const from = groupIn(before.draft) ?? before.config.core;
  let draft = adjustCore(changed, changes, before.draft, from.curve);
  // Bob's public key in an exchange is not Alice's in a signature.
  if ('kind' in changes)
    draft = without(
      draft,
      RECEIVED_KEYS.filter((key) => !(key in changes)),
    );
  if (draft.kind !== 'ecdh')
    draft = {
      hash: HASHES[0],
      ...(!('msgHex' in draft || 'z' in draft) && { msg: EXAMPLE_MESSAGE }),
      ...draft,
    };
  // The order of a large curve cannot be counted, so it goes with the curve when that is made the user's own.
  const { order, p } = from.curve;
  if ('curve' in changes && changes.curve === undefined && order && bitLength(p) > MAX_COUNTED_BITS)
    draft = { order: formatNumber(order), ...draft };
  const to = groupIn(draft);
  if (to) draft = withoutSecondHalves(draft, changes, to);
  return to && identityOf(to) !== identityOf(from) ? onNewCurve(draft, from, to, before.typed) : draft;
}

export const PROTOCOL: PageDefinition<ProtocolConfig, ViewKeys> = {
  page: 'protocol',
  ...PROTOCOL_READER,
  viewKeys: PROTOCOL_VIEW_KEYS,
  draftOf: (config) => ({
    ...without(protocolFields(config), ['px', 'py']),
    ...without(coreDraftOf(config.core), ['k']),
  }),
  adjust,
};

/** The changes that hand a signature to Bob, if this run made one. */
export function handOver(run: ProtocolRun): Fields {
  if (run.kind !== 'sign') return {};
  return writeKeys(PARTY_KEYS, { kind: 'verify', qx: run.publicKey.x, qy: run.publicKey.y, ...run.result });
}

/** The hash of the draft's message as a number, to start from when that is given instead. */
export function hashIn(draft: Fields, order: bigint): string {
  const read = orProblem(() => readMessage(draft));
  return isProblem(read) ? '1' : formatNumber(leftmostBits(digestOf(read), order));
}

/** The message in its other spelling. Bytes that are not text, and digits that are not bytes, do not survive that. */
export function respelt(draft: Fields): { readonly changes: Changes; readonly isLossless: boolean } {
  const { msg, msgHex } = draft;
  if (msgHex === undefined)
    return { changes: { msg: undefined, msgHex: bytesToHex(utf8ToBytes(msg ?? '')) }, isLossless: true };
  const read = orProblem(() => readMessage(draft));
  if (isProblem(read)) return { changes: { msgHex: undefined, msg: msgHex }, isLossless: true };
  const text = new TextDecoder().decode(hexToBytes(read.text));
  return {
    changes: { msgHex: undefined, msg: text },
    isLossless: bytesToHex(utf8ToBytes(text)) === read.text,
  };
}

/** The message with one small change: its last digit raised, or failing that a mark added. */
export function tampered({ key, text }: Message): Fields {
  if (key === 'z') return { z: formatNumber(BigInt(text) + 1n) };
  if (key === 'msgHex') {
    const flipped = (parseInt(text.slice(-1), 16) ^ 1).toString(16);
    return { msgHex: text === '' ? '00' : text.slice(0, -1) + flipped };
  }
  const raised = text.replace(/\d(?=\D*$)/, (digit) => String((Number(digit) + 1) % 10));
  return { msg: raised === text ? `${text}!` : raised };
}
