import { memo, type ReactElement, type ReactNode, useMemo, useState } from 'react';
import type { ExponentConfig } from '../../config/exponent';
import type { Fields } from '../../config/fields';
import { formatNumber } from '../../config/numbers';
import { quantity, shorten } from '../../config/numberText';
import { useControls } from '../../features/page/usePageState';
import { useRuns } from '../../features/tasks/runs';
import type { TabProps } from '../../features/workbench/workbench';
import { bitLength } from '../../math/field';
import type { ExponentRun } from '../../sim/exponent/run';
import { BigNumber } from '../../ui/BigNumber';
import { ResultButton } from '../../ui/freshness';
import { CycleBars } from './CycleBars';
import { keyFor, RSA_KEYS, type RsaKey } from './rsa';
import { withModulus } from './settings';

function RsaKeyFacts({ rsaKey: key }: { readonly rsaKey: RsaKey }): ReactElement {
  return (
    <div>
      <h2>The key</h2>
      <dl className="facts">
        <dt>A secret prime</dt>
        <dd>
          <BigNumber value={key.primes[0]} />
        </dd>
        <dt>Another</dt>
        <dd>
          <BigNumber value={key.primes[1]} />
        </dd>
        <dt>Their product, the public modulus p</dt>
        <dd>
          <BigNumber value={key.n} />
        </dd>
        <dt>φ: take 1 from each, and multiply</dt>
        <dd>
          <BigNumber value={key.phi} />
        </dd>
        <dt>The public exponent</dt>
        <dd>
          <BigNumber value={key.e} />
        </dd>
        <dt>The private one, its inverse modulo φ</dt>
        <dd>
          <BigNumber value={key.d} />
        </dd>
      </dl>
      <p>The two exponents multiply to 1 modulo φ, so raising to one and then the other changes nothing.</p>
    </div>
  );
}

/** Four numbers share a line. */
const NUMBER_LENGTH = 9;
const ENCRYPTING = { verb: 'Encrypt', input: 'message', output: 'ciphertext' };
const DECRYPTING = { verb: 'Decrypt', input: 'ciphertext', output: 'message' };

/** One direction of the trip. */
interface Leg {
  readonly words: typeof ENCRYPTING;
  readonly config: ExponentConfig;
  /** Absent until the model has finished it. */
  readonly run?: ExponentRun;
  readonly isCurrent: boolean;
}

interface RoundTripProps {
  readonly rsaKey: RsaKey;
  /** Its e is one of the key's exponents. */
  readonly config: ExponentConfig;
  readonly run: ExponentRun;
  readonly onChange: (changes: Fields) => void;
}

function LegCard({
  words,
  config,
  run,
  isCurrent,
  onChange,
}: Leg & Pick<RoundTripProps, 'onChange'>): ReactElement {
  const { verb, input, output } = words;
  const { x, e, p } = config;
  const number = (value: bigint | undefined): ReactNode =>
    value === undefined ? '…' : <BigNumber value={value} length={NUMBER_LENGTH} />;
  return (
    <div className="rsa-leg" aria-current={isCurrent} data-testid={isCurrent ? 'rsa' : 'rsa-other'}>
      <p>
        <strong>{verb}ing</strong> the {input} {number(x)} gives the {output} {number(run?.result)}
      </p>
      <p className="rsa-sum">
        {number(x)} ^ {number(e)} mod {number(p)} = {number(run?.result)}
      </p>
      {isCurrent ? (
        <p>This is the run on show.</p>
      ) : (
        <ResultButton
          className="link-button"
          onPress={() => onChange({ x: formatNumber(x), e: formatNumber(e) })}
        >
          {verb} this {input}
        </ResultButton>
      )}
    </div>
  );
}

function shapeOf(exponent: bigint): string {
  const ones = exponent.toString(2).replaceAll('0', '').length;
  return `${quantity(bitLength(exponent), 'bit')}, ${ones} of them set`;
}

/** The run on show beside the one that undoes it, which the model runs too. */
const RoundTrip = memo(function RoundTrip({ rsaKey, config, run, onChange }: RoundTripProps): ReactElement {
  const encrypts = config.e === rsaKey.e;
  const back = useMemo(
    () => [{ ...config, x: run.result, e: encrypts ? rsaKey.d : rsaKey.e }] as const,
    [config, run, encrypts, rsaKey],
  );
  const {
    results: [loaded],
    failure,
  } = useRuns('exponent', back);
  const shown = { config, run, isCurrent: true };
  const other = { config: back[0], run: loaded?.ok ? loaded.run : undefined, isCurrent: false };
  const legs: Leg[] = [
    { words: ENCRYPTING, ...(encrypts ? shown : other) },
    { words: DECRYPTING, ...(encrypts ? other : shown) },
  ];

  return (
    <>
      {legs.map((leg) => (
        <LegCard key={leg.words.verb} {...leg} onChange={onChange} />
      ))}
      <RsaKeyFacts rsaKey={rsaKey} />
      <div>
        <CycleBars
          title="Cycles on this core"
          bars={legs.map(({ words, run: done, isCurrent }) => ({
            name: words.verb,
            cycles: done?.cycles,
            isCurrent,
          }))}
        />
        <p>
          {failure ??
            (loaded?.ok === false ? loaded.message : undefined) ??
            `The public exponent has ${shapeOf(rsaKey.e)}, and the private one ${shapeOf(rsaKey.d)}. A longer exponent takes more squarings, and each set bit calls for a multiplication.`}
        </p>
        <p className="note">A toy: real RSA pads its messages, and has a modulus of 2,048 bits or more.</p>
      </div>
    </>
  );
});

export function RsaTab({
  scene: { config, run },
  onChange,
}: TabProps<ExponentConfig, ExponentRun>): ReactElement {
  const { draft } = useControls();
  const found = useMemo(() => keyFor(config.p, config.e), [config.p, config.e]);
  // Decrypting makes d the exponent on show, and the key must stay the same one.
  const [kept, keep] = useState(found);
  const holds = 'd' in kept && kept.n === config.p && (config.e === kept.e || config.e === kept.d);
  if (!holds && kept !== found) keep(found);
  const key = holds ? kept : found;
  if ('d' in key) {
    return (
      <div className="tab-fill tab-words rsa-tab">
        <RoundTrip rsaKey={key} config={config} run={run} onChange={onChange} />
      </div>
    );
  }
  const e = key.key && formatNumber(key.key.e);
  return (
    <div className="tab-fill tab-words rsa-tab">
      <p className="rsa-neither">
        {key.reason}{' '}
        <button
          type="button"
          className="link-button"
          onClick={() => onChange(e === undefined ? withModulus(draft, RSA_KEYS[0].n) : { e })}
        >
          {e === undefined ? 'Load a toy key' : `Use e = ${shorten(e, 24)}`}
        </button>
      </p>
    </div>
  );
}
