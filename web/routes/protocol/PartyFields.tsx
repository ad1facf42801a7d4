import type { ReactElement } from 'react';
import type { Fields } from '../../config/fields';
import { formatNumber } from '../../config/numbers';
import { HASHES, type ProtocolConfig } from '../../config/protocol';
import { randomScalar } from '../../features/curve/randomScalar';
import type { Edit } from '../../features/workbench/workbench';
import { IconButton } from '../../ui/IconButton';
import { Segmented } from '../../ui/Segmented';
import { TextField } from '../../ui/TextField';
import { ENCODING_KEY, PEER_KEY } from './form';

const PEER_OPTIONS = [
  { id: 'key', label: 'Private key' },
  { id: 'point', label: 'Public point' },
];
const ENCODING_OPTIONS = [
  { id: 'msg', label: 'Text' },
  { id: 'msgHex', label: 'Hex bytes' },
];
const HASH_OPTIONS = HASHES.map((id) => ({ id, label: id }));

/** The link keys that have a text field here. */
export function partyFieldKeys(values: Fields): string[] {
  const message = values.msgHex === undefined ? 'msg' : 'msgHex';
  if (values.kind === 'sign') return [message, 'priv', 'nonce'];
  if (values.kind === 'verify') return [message, 'r', 's', 'qx', 'qy'];
  return values.qx === undefined ? ['priv', 'priv2'] : ['priv', 'qx', 'qy'];
}

function labelOf(key: string, isExchange: boolean): string {
  const owner = isExchange ? 'Bob’s' : 'Alice’s';
  const labels: Fields = {
    msg: 'Message',
    msgHex: 'Message',
    priv: `Alice’s private key ${isExchange ? 'dA' : 'd'}`,
    priv2: 'Bob’s private key dB',
    nonce: 'Nonce k',
    r: 'Signature r',
    s: 'Signature s',
  };
  return labels[key] ?? `${owner} public key ${key}`;
}

interface PartyFieldsProps extends Edit<ProtocolConfig> {
  readonly onChange: (changes: Fields) => void;
}

/** What Alice and Bob start with. */
export function PartyFields({ form: { values, problem }, config, onChange }: PartyFieldsProps): ReactElement {
  const isExchange = values.kind === 'ecdh';
  const keys = partyFieldKeys(values);
  const random = (): string => formatNumber(randomScalar({ ...config.core.curve, order: config.order }));
  return (
    <div className="party-fields">
      {keys.map((key) => (
        <TextField
          key={key}
          label={labelOf(key, isExchange)}
          value={values[key] ?? ''}
          placeholder={key === 'nonce' ? 'by RFC 6979' : undefined}
          problem={problem?.field === key ? problem : undefined}
          onCommit={(text) => onChange({ [key]: text })}
        >
          {['priv', 'priv2', 'nonce'].includes(key) && (
            <IconButton
              icon="die"
              label={`Pick ${key === 'nonce' ? 'the nonce' : labelOf(key, isExchange)} at random`}
              onPress={() => onChange({ [key]: random() })}
            />
          )}
        </TextField>
      ))}
      {isExchange ? (
        <Segmented
          label="Give Bob’s"
          value={keys.includes('qx') ? 'point' : 'key'}
          options={PEER_OPTIONS}
          onChange={(id) => onChange({ [PEER_KEY]: id })}
        />
      ) : (
        <>
          <Segmented
            label="The message is"
            value={keys.includes('msg') ? 'msg' : 'msgHex'}
            options={ENCODING_OPTIONS}
            onChange={(id) => onChange({ [ENCODING_KEY]: id })}
          />
          <Segmented
            label="Hash"
            value={values.hash ?? HASHES[0]}
            options={HASH_OPTIONS}
            onChange={(hash) => onChange({ hash })}
          />
        </>
      )}
    </div>
  );
}
