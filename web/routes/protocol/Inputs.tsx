// Which protocol runs, and what Alice and Bob start with.
import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { type ReactElement, use, useEffectEvent, useLayoutEffect, useState } from 'react';
import { PRIVATE_BYTES, schemeName } from '../../config/byteProtocols';
import type { CurveAndPoint } from '../../config/curve';
import type { Fields } from '../../config/fields';
import { labelOf } from '../../config/keys';
import { orderOf } from '../../config/protocolGroup';
import {
  type Action,
  EXAMPLE_MESSAGE,
  HASHES,
  type Kind,
  KIND_FACTS,
  kindFor,
  PARTY_KEYS,
  respelt,
} from '../../config/protocolKeys';
import { RandomScalar } from '../../features/curve/CurveFields';
import { SettingField, SettingSegments, SettingSelect } from '../../features/page/controls';
import { useControls } from '../../features/page/usePageState';
import type { Curve } from '../../math/curve';
import { keyBytes } from '../../math/encodings';
import type { ProtocolRun } from '../../sim/protocol/types';
import { FreshnessContext } from '../../ui/freshness';
import { IconButton } from '../../ui/IconButton';
import { Panel } from '../../ui/Panel';
import { Segmented } from '../../ui/Segmented';
import { Select } from '../../ui/Select';
import { changesFor, CLASSIC, kindIn, schemeOptions } from './scheme';
import { examplePeer, groupIn, handOver, hashIn } from './settings';

const ACTION_OPTIONS: { id: Action; label: string }[] = [
  { id: 'exchange', label: 'Exchange keys' },
  { id: 'sign', label: 'Sign' },
  { id: 'verify', label: 'Verify' },
];
const PEER_OPTIONS = [
  { id: 'key', label: 'Private key' },
  { id: 'point', label: 'Public point' },
];
const ENCODING_OPTIONS = [
  { id: 'msg', label: 'Text' },
  { id: 'msgHex', label: 'Hex bytes' },
  { id: 'z', label: 'Its hash' },
];
const HASH_OPTIONS = HASHES.map((id) => ({ id, label: id }));
const SCALARS_OPTIONS = [
  { id: 'apart', label: 'One by one' },
  {
    id: 'together',
    label: 'At once',
    description: 'Shamir’s trick: both multiples in one pass of double-and-add.',
  },
];

function titleOf(kind: Kind, curve: Curve): string {
  const { action, isBytes } = KIND_FACTS[kind];
  if (action === 'exchange')
    return isBytes
      ? `Diffie–Hellman on a Montgomery curve (${schemeName(curve)})`
      : 'Elliptic-curve Diffie–Hellman (ECDH)';
  return isBytes
    ? `Edwards-curve Digital Signature Algorithm (${schemeName(curve)})`
    : 'Elliptic Curve Digital Signature Algorithm (ECDSA)';
}

/** Verify takes the signature that the core makes, so it waits for the signing. If that fails, it starts empty. */
function KindChoice({
  run,
  curve,
}: {
  readonly run: ProtocolRun | undefined;
  readonly curve: Curve;
}): ReactElement {
  const { draft, change } = useControls();
  const freshness = use(FreshnessContext);
  const { action, isBytes } = KIND_FACTS[kindIn(draft)];
  const [isWaiting, setWaiting] = useState(false);
  if (isWaiting && action !== 'sign') setWaiting(false);
  const verify = useEffectEvent(() =>
    change({ kind: kindFor('verify', isBytes), ...(freshness === 'current' && run && handOver(run)) }),
  );
  // Before painting, or the signing's result would show for a frame under Verify.
  useLayoutEffect(() => {
    if (isWaiting && freshness !== 'updating') verify();
  }, [isWaiting, freshness]);

  function choose(next: Action, scheme?: string): void {
    setWaiting(next === 'verify');
    const kind = kindFor(
      next === 'verify' ? 'sign' : next,
      scheme === undefined ? isBytes : scheme !== CLASSIC,
    );
    const isOtherCurve = scheme !== undefined && scheme !== CLASSIC && scheme !== (curve.name ?? '');
    if (isOtherCurve) change({ kind, curve: scheme });
    else if (kind !== draft.kind) change(changesFor(kind, curve));
  }
  const shown = isWaiting ? 'verify' : action;
  return (
    <div className="kind-choice">
      <Select
        label="Scheme"
        value={isBytes ? (curve.name ?? '') : CLASSIC}
        options={schemeOptions(action, curve)}
        onChange={(id) => choose(shown, id)}
      />
      <SettingSegments
        name="kind"
        value={kindFor(shown, isBytes)}
        options={ACTION_OPTIONS.map(({ id, label }) => ({ id: kindFor(id, isBytes), label }))}
        onChange={(kind) => choose(KIND_FACTS[kindIn({ kind })].action)}
      />
    </div>
  );
}

function fieldKeys(kind: Kind, { msgHex, z, qx, uHex }: Fields): string[] {
  const message = z !== undefined ? 'z' : msgHex === undefined ? 'msg' : 'msgHex';
  return {
    ecdh: qx === undefined ? ['priv', 'priv2'] : ['priv', 'qx', 'qy'],
    sign: [message, 'priv', 'nonce'],
    verify: [message, 'r', 's', 'qx', 'qy'],
    xdh: ['scalarHex', uHex === undefined ? 'scalar2Hex' : 'uHex'],
    'eddsa-sign': [message, 'seedHex'],
    'eddsa-verify': [message, 'signatureHex', 'publicHex'],
  }[kind];
}

function fullLabel(key: string, isExchange: boolean): string {
  const label = labelOf(PARTY_KEYS, key);
  if (key === 'qx' || key === 'qy') return `${isExchange ? 'Bob’s' : 'Alice’s'} ${label.toLowerCase()}`;
  const symbols: Fields = { priv: isExchange ? ' dA' : ' d', priv2: ' dB' };
  return label + (symbols[key] ?? '');
}

interface InputsProps {
  /** Stands in while the draft's curve is not valid. */
  readonly lastGroup: CurveAndPoint;
  readonly run: ProtocolRun | undefined;
}

export function Inputs({ lastGroup, run }: InputsProps): ReactElement {
  const { draft, problem, typed, change, enter } = useControls();
  const kind = kindIn(draft);
  const { action, isBytes } = KIND_FACTS[kind];
  const isExchange = action === 'exchange';
  const keys = fieldKeys(kind, draft);
  const group = groupIn(draft) ?? lastGroup;
  const curve = { p: group.curve.p, order: orderOf(group) };

  function respell(key: string): void {
    if (key === 'z' || keys.includes('z')) {
      const text =
        key === 'z' ? hashIn(draft, curve.order ?? curve.p) : key === 'msg' ? EXAMPLE_MESSAGE : '00';
      change({ msg: undefined, msgHex: undefined, z: undefined, [key]: text });
      return;
    }
    const { changes, isLossless } = respelt(draft);
    (isLossless && typed.some((key) => key in changes) ? enter : change)(changes);
  }

  return (
    <Panel
      title={titleOf(kind, group.curve)}
      className="protocol-inputs inputs-panel"
      aside={<KindChoice run={run} curve={group.curve} />}
    >
      <div className="party-fields">
        {keys.map((key) => (
          <SettingField
            key={key}
            name={key}
            label={fullLabel(key, isExchange)}
            placeholder={key === 'nonce' ? 'by RFC 6979' : undefined}
          >
            {['priv', 'priv2', 'nonce'].includes(key) && (
              <RandomScalar
                name={key}
                label={`Pick ${key === 'nonce' ? 'the nonce' : fullLabel(key, isExchange)} at random`}
                curve={curve}
              />
            )}
            {PRIVATE_BYTES.some((each) => each === key) && (
              <IconButton
                icon="die"
                label={`Pick ${key === 'scalar2Hex' ? 'Bob' : 'Alice'}’s private key at random`}
                onPress={() => change({ [key]: bytesToHex(randomBytes(keyBytes(group.curve))) })}
              />
            )}
          </SettingField>
        ))}
        {isExchange ? (
          <Segmented
            label="Give Bob’s"
            value={keys.includes('qx') || keys.includes('uHex') ? 'point' : 'key'}
            options={PEER_OPTIONS}
            onChange={(id) =>
              change({
                priv2: undefined,
                qx: undefined,
                qy: undefined,
                scalar2Hex: undefined,
                uHex: undefined,
                ...(id === 'point' && examplePeer(group)),
              })
            }
          />
        ) : (
          <>
            <Segmented
              label="The message is"
              value={keys[0] ?? 'msg'}
              options={ENCODING_OPTIONS.filter(({ id }) => !isBytes || id !== 'z')}
              onChange={respell}
            />
            {!isBytes && <SettingSelect name="hash" options={HASH_OPTIONS} />}
            {action === 'verify' && (
              <SettingSegments name="scalars" value={draft.scalars ?? 'apart'} options={SCALARS_OPTIONS} />
            )}
          </>
        )}
      </div>
      {action === 'verify' && ['qx', 'qy', 'publicHex'].includes(problem?.field ?? '') && (
        <p>
          A key and its signature hold on one curve only.{' '}
          <button
            type="button"
            className="link-button"
            onClick={() => change({ kind: kindFor('sign', isBytes) })}
          >
            Sign this message on this curve
          </button>
        </p>
      )}
      <p className="note">
        This page is for teaching. Keys typed here end up in the link, so never use a real one.
        {!isExchange && ' Hashing runs on the host (your browser), not on the core.'}
      </p>
    </Panel>
  );
}
