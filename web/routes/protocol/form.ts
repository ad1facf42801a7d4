import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { CoreConfig } from '../../config/core';
import { curveAndPointFields } from '../../config/curve';
import { type Fields, without } from '../../config/fields';
import {
  exampleKey,
  type Message,
  numberFields,
  partyFields,
  type ProtocolConfig,
  readMessage,
  readProtocolConfig,
} from '../../config/protocol';
import { orderOf, primeOrderOf, refuseEdwards } from '../../config/protocolGroup';
import * as coreForm from '../../features/curve/form';
import type { Edit, Form } from '../../features/workbench/workbench';
import { bitLength } from '../../math/field';
import { MAX_COUNTED_BITS } from '../../math/order';
import { orProblem } from '../../math/refusal';
import { examplePeer, exampleSignature } from './example';

/** These two controls choose between link keys, and are not keys themselves. */
export const PEER_KEY = 'peer';
export const ENCODING_KEY = 'encoding';

const RECEIVED_KEYS = ['qx', 'qy', 'r', 's'];

export function formOf(config: ProtocolConfig): Form {
  return { values: { ...coreForm.formOf(config.core).values, kind: config.kind, ...partyFields(config) } };
}

/** The same bytes in the other spelling. Bytes that are not text become replacement characters. */
function respelt({ key, text }: Message): Fields {
  return key === 'msg'
    ? { msgHex: bytesToHex(utf8ToBytes(text)) }
    : { msg: new TextDecoder().decode(hexToBytes(text)) };
}

/** On another curve, a key that was typed stays if it fits. Example keys and received points give way to new ones. */
function onNewCurve(values: Fields, before: ProtocolConfig, core: CoreConfig): Fields {
  const order = orderOf(core);
  const oldBound = before.order ?? before.core.curve.p;
  const secrets: Readonly<Record<string, bigint | undefined>> = {
    priv: before.kind === 'verify' ? undefined : before.priv,
    priv2: before.kind === 'ecdh' && typeof before.peer === 'bigint' ? before.peer : undefined,
    nonce: before.kind === 'sign' ? before.nonce : undefined,
  };
  const stale = Object.entries(secrets).filter(([key, value]) => {
    const isExample = (key === 'priv' || key === 'priv2') && value === exampleKey(key, oldBound);
    return value === undefined || isExample || (order !== undefined && value >= order);
  });
  const kept = without(values, [...stale.map(([key]) => key), ...RECEIVED_KEYS]);
  return values.kind === 'ecdh' && values.qx !== undefined ? { ...kept, ...examplePeer(core, order) } : kept;
}

function withChange(values: Fields, config: ProtocolConfig, key: string, text: string): Fields {
  const { core, order } = config;
  if (key === 'kind') return without(values, RECEIVED_KEYS);
  if (key === 'nonce' && text.trim() === '') return without(values, [key]);
  if (key === PEER_KEY) {
    const rest = without(values, [key, 'priv2', ...RECEIVED_KEYS]);
    return text === 'point' ? { ...rest, ...examplePeer(core, order) } : rest;
  }
  if (key === ENCODING_KEY && config.kind !== 'ecdh') {
    const { message } = config;
    const spelling = message.key === text ? { [text]: message.text } : respelt(message);
    return { ...without(values, [key, 'msg', 'msgHex']), ...spelling };
  }
  const needsOrder =
    key === 'curve' && text === coreForm.OWN_CURVE && bitLength(core.curve.p) > MAX_COUNTED_BITS;
  return needsOrder ? { ...numberFields({ order }), ...values } : values;
}

function groupOf({ curve, point }: CoreConfig): string {
  return JSON.stringify(
    curveAndPointFields({ curve: { ...curve, name: undefined, order: undefined }, point }),
  );
}

/** Fits the keys to the curve, and supplies a signature where there is none to verify. */
function completed(values: Fields, before: ProtocolConfig, core: CoreConfig): Fields {
  refuseEdwards(values);
  const fitted = groupOf(core) === groupOf(before.core) ? values : onNewCurve(values, before, core);
  if (fitted.kind !== 'verify' || fitted.r !== undefined) return fitted;
  return { ...fitted, ...exampleSignature(core, primeOrderOf(core), readMessage(fitted)) };
}

function attempt({ form, config }: Edit<ProtocolConfig>, changes: Fields): Edit<ProtocolConfig> {
  let edit: Edit<CoreConfig> = { form, config: config.core };
  for (const [key, text] of Object.entries(changes)) {
    const next = coreForm.editForm(edit, key, text);
    edit = { ...next, form: { ...next.form, values: withChange(next.form.values, config, key, text) } };
  }
  if (edit.form.problem) return { form: edit.form, config };

  const outcome = orProblem(() => {
    const values = completed(edit.form.values, config, edit.config);
    const next = readProtocolConfig(values);
    return { form: { values: { ...partyFields(next), ...values } }, config: next };
  });
  return 'config' in outcome ? outcome : { form: { values: edit.form.values, problem: outcome }, config };
}

/** Changes controls in turn. Bad text stays with its problem, while the last good configuration runs. */
export function editForm(before: Edit<ProtocolConfig>, changes: Fields): Edit<ProtocolConfig> {
  const edit = attempt(before, changes);
  if (edit.form.problem === undefined) return edit;
  // A fault in one field does not hold up a change to another, unless that changes what the fields mean.
  const { config } = attempt({ form: formOf(before.config), config: before.config }, changes);
  const isAlike = config.kind === before.config.kind && groupOf(config.core) === groupOf(before.config.core);
  return isAlike ? { form: edit.form, config } : edit;
}
