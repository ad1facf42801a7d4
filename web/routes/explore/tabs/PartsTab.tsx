import { greatest, sort } from 'd3-array';
import type { ReactElement } from 'react';
import { METRICS } from '../../../catalog/metrics';
import type { ComposedCore } from '../../../compiler/cost';
import { type Entry, shortName } from '../../../results/entries';
import { type Row, rowOf } from '../../../results/rows';
import { moveTo } from '../../../results/state';
import { nameInSentence } from '../../../results/survey';
import { Picture } from '../../../ui/Picture';
import { Select } from '../../../ui/Select';
import { createStacks } from '../../../views/charts/stacks';
import { Toolbar } from '../Toolbar';
import { useSweep } from '../useSweep';
import { Frame } from './Frame';
import type { TabProps } from './types';
import { useAnchor } from './useAnchor';

const FIGURES = [
  { metric: 'area', key: 'area' },
  { metric: 'energy', key: 'energyPj' },
] as const;

function figuresOf(core: ComposedCore): (typeof FIGURES)[number][] {
  return FIGURES.filter(({ key }) => core[key] !== undefined);
}

function largestShares(entry: Entry, core: ComposedCore): string {
  const shares = figuresOf(core).map(({ metric, key }) => {
    const part = greatest(core.parts, (each) => each[key]);
    return `of the ${metric} is in the ${part?.name} (${Math.round((100 * (part?.[key] ?? 0)) / (core[key] ?? 1))}\u00a0%)`;
  });
  return `In ${nameInSentence(entry)}, the largest share ${shares.join(', and ')}.`;
}

function rowWithParts({ record, core }: Entry): Row {
  const cells = FIGURES.flatMap(
    ({ key }) => core?.parts.map((part) => [`${part.name} ${key}`, part[key]] as const) ?? [],
  );
  return rowOf(record, Object.fromEntries(cells));
}

function PartsTable({ core }: { readonly core: ComposedCore }): ReactElement {
  return (
    <table className="figure-table explore-parts" aria-label="Parts of the selected core">
      <thead>
        <tr>
          <th scope="col">{shortName(core)}</th>
          {figuresOf(core).map(({ metric }) => (
            <th key={metric} scope="col">
              {METRICS[metric].title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {core.parts.map((part) => (
          <tr key={part.name}>
            <th scope="row">{part.name}</th>
            {figuresOf(core).map(({ metric, key }) => (
              <td key={key}>{METRICS[metric].text(part[key] ?? 0, core.areaUnit)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function PartsTab(props: TabProps): ReactElement {
  const { space, state, onChange } = props;
  const anchor = useAnchor(props, 'muls');
  const kin = sort(
    useSweep(space, state, anchor, 'muls', true).entries.filter(({ core }) => core),
    ({ record }) => record.muls,
  );
  const selected = kin.find(({ id }) => id === state.point) ?? anchor;
  const core = selected?.core;

  if (state.of !== 'core' || !space.coreSizes.has(state.target)) {
    const [target] = space.coreSizes.has(state.target) ? [state.target] : space.coreSizes.keys();
    return (
      <div className="explore-prose">
        <p>
          This view splits a composed core’s area and energy among its multipliers, adder, divider, register
          file and control.
        </p>
        {target !== undefined && (
          <button
            type="button"
            className="button primary"
            onClick={() => onChange(moveTo(space, state, 'core', target))}
          >
            Show whole cores
          </button>
        )}
      </div>
    );
  }
  const toolbar = (
    <Toolbar name="breakdown" rows={core && (() => kin.map(rowWithParts))}>
      {selected && kin.length > 0 && (
        <Select
          label="Core"
          value={selected.id}
          options={kin.map(({ id, record }) => ({ id, label: shortName(record) }))}
          onChange={(point) => onChange({ point })}
        />
      )}
    </Toolbar>
  );
  return (
    <Frame
      {...props}
      toolbar={toolbar}
      verdict={selected && core && largestShares(selected, core)}
      selected={selected}
    >
      {core &&
        figuresOf(core).map(({ metric, key }) => (
          <div key={key} className="explore-stacks">
            <Picture
              create={createStacks}
              props={{
                title: `${METRICS[metric].title} by unit`,
                stacks: kin.map((entry) => ({
                  id: entry.id,
                  name: shortName(entry.record),
                  parts: entry.core?.parts.map((part) => ({ name: part.name, value: part[key] ?? 0 })) ?? [],
                })),
                selected: selected.id,
                text: (value) => METRICS[metric].text(value, core.areaUnit),
                onSelect: (point) => onChange({ point }),
              }}
            />
          </div>
        ))}
      {core && <PartsTable core={core} />}
    </Frame>
  );
}
