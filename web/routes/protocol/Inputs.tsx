// Which protocol runs, and what Alice and Bob start with.
import { type ReactElement, use, useEffect, useEffectEvent, useState } from 'react';
import type { CurveAndPoint } from '../../config/curve';
import type { Fields } from '../../config/fields';
import { labelOf } from '../../config/keys';
import { EXAMPLE_MESSAGE, HASHES, PARTY_KEYS } from '../../config/protocol';
import { orderOf } from '../../config/protocolGroup';
import { RandomScalar } from '../../features/curve/CurveFields';
import { SettingField, SettingSegments, SettingSelect } from '../../features/page/controls';
import { useControls } from '../../features/page/usePageState';
import type { ProtocolRun } from '../../sim/protocol/types';
import { FreshnessContext } from '../../ui/freshness';
import { Panel } from '../../ui/Panel';
import { Segmented } from '../../ui/Segmented';
import { examplePeer, groupIn, handOver, hashIn, respelt } from './settings';

const KIND_OPTIONS = [
  { id: 'ecdh', label: 'Exchange keys' },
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
const ECDH = 'Elliptic-curve Diffie–Hellman (ECDH)';
const ECDSA = 'Elliptic Curve Digital Signature Algorithm (ECDSA)';

/** Verify takes the signature that the core makes, so it waits for the signing. If that fails, it starts empty. */
function KindChoice({ run }: { readonly run: ProtocolRun | undefined }): ReactElement {
  const { draft, change } = useControls();
  const freshness = use(FreshnessContext);
  const [isWaiting, setWaiting] = useState(false);
  if (isWaiting && draft.kind !== 'sign') setWaiting(false);
  const verify = useEffectEvent(() =>
    change({ kind: 'verify', ...(freshness === 'current' && run && handOver(run)) }),
  );
  useEffect(() => {
    if (isWaiting && freshness !== 'updating') verify();
  }, [isWaiting, freshness]);

  function choose(kind: string): void {
    setWaiting(kind === 'verify');
    const next = kind === 'verify' ? 'sign' : kind;
    if (next !== draft.kind) change({ kind: next });
  }
  return (
    <SettingSegments
      name="kind"
      options={KIND_OPTIONS}
      onChange={choose}
      {...(isWaiting && { value: 'verify' })}
    />
  );
}

function fieldKeys({ kind, msgHex, z, qx }: Fields): string[] {
  const message = z !== undefined ? 'z' : msgHex === undefined ? 'msg' : 'msgHex';
  if (kind === 'sign') return [message, 'priv', 'nonce'];
  if (kind === 'verify') return [message, 'r', 's', 'qx', 'qy'];
  return qx === undefined ? ['priv', 'priv2'] : ['priv', 'qx', 'qy'];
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
  const isExchange = draft.kind === 'ecdh';
  const keys = fieldKeys(draft);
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
      title={isExchange ? ECDH : ECDSA}
      className="protocol-inputs inputs-panel"
      aside={<KindChoice run={run} />}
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
          </SettingField>
        ))}
        {isExchange ? (
          <Segmented
            label="Give Bob’s"
            value={keys.includes('qx') ? 'point' : 'key'}
            options={PEER_OPTIONS}
            onChange={(id) =>
              change({
                priv2: undefined,
                qx: undefined,
                qy: undefined,
                ...(id === 'point' && examplePeer(group)),
              })
            }
          />
        ) : (
          <>
            <Segmented
              label="The message is"
              value={keys[0] ?? 'msg'}
              options={ENCODING_OPTIONS}
              onChange={respell}
            />
            <SettingSelect name="hash" options={HASH_OPTIONS} />
          </>
        )}
      </div>
      {draft.kind === 'verify' && (problem?.field === 'qx' || problem?.field === 'qy') && (
        <p>
          A key and its signature hold on one curve only.{' '}
          <button type="button" className="link-button" onClick={() => change({ kind: 'sign' })}>
            Sign this message on this curve
          </button>
        </p>
      )}
      <p className="note">
        This page is for teaching. Keys typed here end up in the link, so never use a real one. Hashing runs
        on the host (your browser), not on the core.
      </p>
    </Panel>
  );
}
