import { type ReactElement, type ReactNode, useMemo } from 'react';
import { radixText } from '../../catalog/design';
import { type Facet, FACET_IDS, type Subject, SUBJECTS } from '../../results/entries';
import { type Space, targetsOf, technologyOf, valuesOf } from '../../results/space';
import { type Change, type ExploreState, moveTo } from '../../results/state';
import { Checkbox } from '../../ui/Checkbox';
import { Segmented } from '../../ui/Segmented';
import { Select } from '../../ui/Select';
import { Filter } from './Filter';
import { Glyph } from './Glyph';
import { colouringOf, colourOf, radixShape } from './plot';

export const SUBJECT_TITLES: Readonly<Record<Subject, string>> = {
  multiplier: 'Prime-field multipliers',
  binary: 'Binary-field multipliers',
  divider: 'Dividers and inverters',
  adder: 'The adder',
  core: 'Whole cores',
};

const FACET_TITLES: Readonly<Record<Facet, string>> = {
  bits: 'Field size in bits',
  radix: 'Radix',
  digit: 'Digit size',
  coords: 'Coordinates',
  muls: 'Multipliers',
  method: 'Method',
};

const SCHEDULES = [
  { id: 'best', label: 'Best found' },
  { id: 'list', label: 'List' },
] as const;

/** A user's file could have thousands. */
const MOST_VALUES = 40;

interface SettingsProps {
  readonly space: Space;
  readonly state: ExploreState;
  /** Whether the open view heeds the settings. */
  readonly isFiltered: boolean;
  readonly onChange: Change;
}

function valueLabel(facet: Facet, value: string, state: ExploreState): ReactNode {
  const number = Number(value);
  return (
    <>
      {facet === 'radix' && <Glyph shape={radixShape(number)} />}
      {facet === colouringOf(state) && state.view === 'scatter' && (
        <span className="size-swatch" style={{ background: colourOf(facet, number) }} />
      )}
      {facet === 'radix' ? radixText(number) : value}
    </>
  );
}

export function Settings({ space, state, isFiltered, onChange }: SettingsProps): ReactElement {
  const { of, target } = state;
  const facets = useMemo(
    () =>
      FACET_IDS.map((facet) => ({ facet, values: valuesOf(space, of, target, facet).slice(0, MOST_VALUES) })),
    [space, of, target],
  );
  const view = isFiltered ? state.view : 'scatter';
  return (
    <>
      <Select
        label="Compare"
        value={of}
        options={SUBJECTS.filter((id) => targetsOf(space, id).length > 0).map((id) => ({
          id,
          label: SUBJECT_TITLES[id],
        }))}
        onChange={(subject) => onChange({ ...moveTo(space, state, subject, target), view })}
      />
      <Select
        label="Technology"
        value={target}
        options={targetsOf(space, of).map((id) => ({ id, label: technologyOf(space, id) }))}
        onChange={(chosen) => onChange({ ...moveTo(space, state, of, chosen), view })}
      />
      <hr />
      {!isFiltered && <p className="note">This view has data of its own, so it has no filters.</p>}
      {isFiltered &&
        facets
          .filter(({ facet, values }) => values.length > 1 || state[facet].length > 0)
          .map(({ facet, values }) => (
            <Filter
              key={facet}
              label={FACET_TITLES[facet]}
              values={values}
              chosen={state[facet]}
              show={(value) => valueLabel(facet, value, state)}
              onChange={(chosen) => onChange({ [facet]: chosen })}
            />
          ))}
      {isFiltered && of === 'core' && (
        <Checkbox
          label="Key-independent schedule only"
          isChecked={state.regular}
          onChange={(regular) => onChange({ regular })}
        />
      )}
      {isFiltered && of === 'core' && space.coreSizes.has(target) && (
        <>
          <Segmented
            label="Scheduler"
            value={state.schedule}
            options={SCHEDULES}
            onChange={(schedule) => onChange({ schedule })}
          />
          <p className="note">
            Cores are composed from synthesised parts, without instruction memory. Time and energy are for one
            k·P, with a full-length k that has half its bits set.
          </p>
        </>
      )}
      {isFiltered && of !== 'core' && <p className="note">Time and energy are for one field operation.</p>}
    </>
  );
}
