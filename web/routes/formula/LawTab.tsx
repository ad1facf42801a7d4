import { memo, type ReactElement, useMemo } from 'react';
import { CURVES } from '../../catalog/curves';
import { POINT_SYSTEMS } from '../../catalog/programs';
import { analyseFormula } from '../../compiler/formula/analyse';
import { type Claim, misfitOf, tryOnPoints } from '../../compiler/formula/lawCheck';
import type { Fields } from '../../config/fields';
import { type FormulaConfig, inputFields } from '../../config/formula';
import { formatLink } from '../../config/link';
import { formatNumber } from '../../config/numbers';
import { quantity } from '../../config/numberText';
import { admit, describeCounterexample, OWN_KEYS } from '../../config/ownFormulas';
import type { TabProps } from '../../features/workbench/workbench';
import { orProblem } from '../../math/refusal';
import { Icon } from '../../ui/Icon';
import { Select } from '../../ui/Select';
import { claimOf, COORDS_KEY, CURVE_KEY } from './lawChoice';

const SYSTEM_OPTIONS = POINT_SYSTEMS.map(({ id, title, summary }) => ({
  id,
  label: title,
  description: summary,
}));

interface FindingProps {
  readonly claim: Claim;
  readonly config: FormulaConfig;
  readonly onChange: (changes: Fields) => void;
}

function Headline({
  agrees,
  children,
}: {
  readonly agrees: boolean;
  readonly children: string;
}): ReactElement {
  return (
    <p className="verdict" data-agrees={agrees}>
      <Icon name={agrees ? 'tick' : 'cross'} />
      {children}
    </p>
  );
}

const Finding = memo(function Finding({ claim, config, onChange }: FindingProps): ReactElement {
  const { operation, system, curve } = claim;
  const noun = operation === 'double' ? 'doubling' : 'addition';
  const misfit = misfitOf(claim);
  if (misfit !== undefined)
    return <p>This is not a doubling or an addition in these coordinates. {misfit}</p>;

  const { passed, unanswered, failure } = tryOnPoints(claim);
  if (failure) {
    const load = (): void => onChange({ p: formatNumber(curve.p), ...inputFields(failure.inputs) });
    return (
      <>
        <Headline agrees={false}>{`This ${noun} breaks the group law`}</Headline>
        <p>{describeCounterexample(failure)}</p>
        <p>
          <button type="button" className="link-button" onClick={load}>
            Run these inputs
          </button>
        </p>
      </>
    );
  }
  if (passed === 0)
    return <Headline agrees={false}>No trial gave a point: Z3 or a divisor was always zero</Headline>;

  const { op3, design, muls } = config;
  const admitted = orProblem(() => admit(claim, op3));
  const coreKeys = { curve: curve.name ?? '', coords: system.id, design, muls: String(muls) };
  return (
    <>
      <Headline agrees>{`This ${noun} passes ${quantity(passed, 'random trial')}`}</Headline>
      {unanswered > 0 && <p>In {unanswered} more, Z3 or a divisor was zero, so it gave no point.</p>}
      {'field' in admitted ? (
        <p>{admitted.message}</p>
      ) : (
        <>
          <p>Multiplied out, it is this curve’s group law, so it is right wherever Z3 is not zero.</p>
          <p>
            <a
              className="button primary"
              href={formatLink('core', { ...coreKeys, [OWN_KEYS[operation]]: op3, block: operation })}
            >
              Use this {noun} on the Core page
            </a>
          </p>
        </>
      )}
    </>
  );
});

export function LawTab({ scene: { config }, view, onView, onChange }: TabProps<FormulaConfig>): ReactElement {
  const { op3, p } = config;
  const { [COORDS_KEY]: coords = '', [CURVE_KEY]: name = '' } = view;
  const claim = useMemo(
    () => orProblem(() => claimOf(analyseFormula(op3), p, { [COORDS_KEY]: coords, [CURVE_KEY]: name })),
    [op3, p, coords, name],
  );
  if ('field' in claim) {
    return (
      <p className="field-error" role="alert">
        {claim.message}{' '}
        <button
          type="button"
          className="link-button"
          onClick={() => onView({ [COORDS_KEY]: '', [CURVE_KEY]: '' })}
        >
          Choose for me
        </button>
      </p>
    );
  }
  const curves = CURVES.filter(({ curve }) => curve.form === claim.system.form);
  return (
    <div className="tab-fill tab-words law-tab">
      <div className="law-choices">
        <Select
          label="Coordinates"
          value={claim.system.id}
          options={SYSTEM_OPTIONS}
          onChange={(id) => onView({ [COORDS_KEY]: id })}
        />
        <Select
          label="Curve"
          value={claim.curve.name ?? ''}
          options={curves.map(({ curve, title, group }) => ({ id: curve.name, label: title, group }))}
          onChange={(id) => onView({ [COORDS_KEY]: claim.system.id, [CURVE_KEY]: id })}
        />
      </div>
      <div className="law-finding" data-testid="law">
        <Finding claim={claim} config={config} onChange={onChange} />
      </div>
    </div>
  );
}
