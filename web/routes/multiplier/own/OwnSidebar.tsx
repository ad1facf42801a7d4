import { memo, type ReactElement } from 'react';
import { ALL_DESIGNS, DESIGNS } from '../../../catalog/designs';
import { only } from '../../../config/fields';
import { readMultiplierConfig } from '../../../config/multiplier';
import { formatNumber, MAX_FIELD_BITS, parseNatural } from '../../../config/numbers';
import { quantity } from '../../../config/numberText';
import { OWN } from '../../../config/ownDesign';
import type { OwnUnit } from '../../../config/ownUnit';
import { designOptions, OWN_OPTION, PRIME_SIZES, withOwnSize } from '../../../features/hardware/options';
import { BaseField, type BaseFieldProps, SettingField, SettingSelect } from '../../../features/page/controls';
import { navigate } from '../../../features/page/router';
import { useControls } from '../../../features/page/usePageState';
import { bitLength } from '../../../math/field';
import { isProblem, orProblem } from '../../../math/refusal';
import type { Recording } from '../../../sim/own/trial';
import type { Option } from '../../../ui/choice';
import { Select } from '../../../ui/Select';

const NO_RIVAL = 'none';
/** Operands longer than this each get a whole line. */
const MOST_PAIRED_BITS = 32;

function lengthOf(modulus: string): number {
  return bitLength(parseNatural('p', modulus, MAX_FIELD_BITS));
}

function sizeOptions({ design, trial }: Recording): readonly Option[] {
  const { widthParameter, connection } = design;
  const fixed = `The design has no width parameter, and takes ${connection.bits} bits.`;
  const sizes = PRIME_SIZES.map((size) =>
    widthParameter === undefined && lengthOf(size.id) > connection.bits
      ? { ...size, disabledReason: fixed }
      : size,
  );
  return withOwnSize(sizes, formatNumber(trial.p), bitLength(trial.p));
}

/** Memoised, because it is costly to render on every cycle. */
export const OwnSidebar = memo(function OwnSidebar({
  recording,
  ...baseProps
}: BaseFieldProps & { readonly recording: Recording | undefined }): ReactElement {
  const { draft, config, problem, change } = useControls();
  const { after, powerUp } = config as OwnUnit;
  const { design, trial } = recording ?? {};
  const operator = design?.connection.operator ?? 'multiply';
  const rivals =
    operator === 'multiply'
      ? DESIGNS
      : ALL_DESIGNS.filter((rival) => rival.operator === operator && operator !== 'multiply-polynomials');
  const usual = (key: 'p' | 'x' | 'y'): string =>
    trial && draft[key] === undefined ? formatNumber(trial[key]) : '';
  const isSound = (...keys: string[]): boolean => !keys.includes(problem?.field ?? '');
  const isFixed = design !== undefined && design.widthParameter === undefined;

  /** The work stays in the browser, and the operands go along if that design takes them. */
  function leaveFor(id: string): void {
    const fields = { ...only(draft, (key) => ['p', 'x', 'y'].includes(key)), design: id };
    navigate(
      'multiplier',
      isProblem(orProblem(() => readMultiplierConfig(fields))) ? { design: id } : fields,
    );
  }

  return (
    <>
      {recording && operator !== 'multiply-polynomials' && (
        <Select
          label="Field size"
          value={formatNumber(recording.trial.p)}
          options={sizeOptions(recording)}
          onChange={(p) =>
            change({ p, bits: isFixed ? undefined : String(lengthOf(p)), x: undefined, y: undefined })
          }
        />
      )}
      <Select
        name="design"
        label="Design"
        value={OWN}
        options={[...designOptions(DESIGNS), OWN_OPTION]}
        onChange={leaveFor}
      />
      <p className="note">
        Write or paste a multiplier, or drop its files here. It runs in this browser, and is sent nowhere.
      </p>
      <hr />
      <div className={isSound('p', 'bits') && !isFixed ? 'field-pair modulus-pair' : 'field-stack'}>
        <SettingField name="p" placeholder={usual('p')} />
        {(!isFixed || !isSound('bits')) && (
          <SettingField name="bits" placeholder={String(design?.connection.bits ?? '')} />
        )}
      </div>
      <div
        className={
          bitLength(trial?.p ?? 0n) <= MOST_PAIRED_BITS && isSound('x', 'y') ? 'field-pair' : 'field-stack'
        }
      >
        <SettingField name="x" placeholder={usual('x')} />
        <SettingField name="y" placeholder={usual('y')} />
      </div>
      {(after !== undefined || powerUp !== undefined) && (
        <p className="note">
          {powerUp !== undefined && 'The registers power up with random contents. '}
          {after && `This follows ${quantity(after.length, 'earlier operation')}, with no reset between. `}
          <button
            type="button"
            className="link-button"
            onClick={() => change({ after: undefined, powerUp: undefined })}
          >
            Clear
          </button>
        </p>
      )}
      <BaseField {...baseProps} />
      <SettingSelect
        name="versus"
        value={draft.versus ?? NO_RIVAL}
        options={[
          { id: NO_RIVAL, label: 'Nothing' },
          ...designOptions(rivals).map((option) => ({ ...option, description: undefined })),
        ]}
        onChange={(id) => change({ versus: id === NO_RIVAL ? undefined : id })}
      />
    </>
  );
});
