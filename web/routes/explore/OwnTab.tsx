import { groups } from 'd3-array';
import type { ReactElement } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { countText, quantity, shorten } from '../../config/numberText';
import { OWN_PREFIX, type Subject } from '../../results/entries';
import type { OwnResults } from '../../results/own/read';
import { rowOf } from '../../results/rows';
import { type Space, technologyOf } from '../../results/space';
import { EXPLORE_KEYS, moveTo } from '../../results/state';
import { Checkbox } from '../../ui/Checkbox';
import { type TabProps, Toolbar } from './Frame';
import { SUBJECT_TITLES } from './Sidebar';

const MOST_LISTED = 30;
const EXAMPLE = 'design,bits,technology,area (µm²),clock (MHz),cycles,energy (nJ)';

interface OwnTabProps extends TabProps {
  readonly results?: OwnResults;
  /** Why the last file was refused. The one before it stays. */
  readonly failure?: string;
  readonly onOpen: (file: File | undefined) => void;
  readonly onForget: () => void;
}

/** Each kind of thing on each technology. A file with shells has cores too. */
function chartsOf({ entries, coreSizes }: Space): { of: Subject; target: string }[] {
  const all = [
    ...entries.map(({ subject, record }) => ({ of: subject, target: record.target })),
    ...[...coreSizes.keys()].map((target) => ({ of: 'core' as const, target })),
  ].filter(({ target }) => target.startsWith(OWN_PREFIX));
  return groups(all, ({ of, target }) => of + target).flatMap(([, [first]]) => first ?? []);
}

function Faults({ results: { faults, ignored } }: { readonly results: OwnResults }): ReactElement {
  return (
    <>
      {faults.length > 0 && (
        <ul className="field-error" aria-label="Rows left out">
          {faults.slice(0, MOST_LISTED).map((fault) => (
            <li key={fault}>{fault}</li>
          ))}
          {faults.length > MOST_LISTED && <li>And {countText(faults.length - MOST_LISTED)} more.</li>}
        </ul>
      )}
      {ignored.length > 0 && (
        <p className="note">
          Columns not read: {shorten(ignored.join(', '), 300)}. A time, energy or clock needs its unit in the
          heading.
        </p>
      )}
    </>
  );
}

export function OwnTab({
  space,
  state,
  results,
  failure,
  onOpen,
  onForget,
  onChange,
}: OwnTabProps): ReactElement {
  return (
    <div className="explore-main explore-wide">
      <Toolbar name="own-results" rows={results && (() => results.records.map((record) => rowOf(record)))}>
        <FileTrigger onSelect={(files) => onOpen(files?.[0])}>
          <Button className="button primary">Open a CSV or JSON file</Button>
        </FileTrigger>
        {results && (
          <button type="button" className="button" onClick={onForget}>
            Forget it
          </button>
        )}
      </Toolbar>
      {failure !== undefined && (
        <p className="field-error" role="alert">
          {failure}
        </p>
      )}
      <p className="explore-verdict" role="status">
        {results
          ? `${results.name}: ${quantity(results.records.length, 'row')} kept, ${countText(results.faults.length)} left out.`
          : 'Drop a file of your own results on any view. It stays in this browser tab, and out of the link.'}
      </p>
      <div className="explore-prose">
        {results && <Faults results={results} />}
        {chartsOf(space)
          .slice(0, MOST_LISTED)
          .map(({ of, target }) => (
            <button
              key={of + target}
              type="button"
              className="link-button"
              onClick={() =>
                onChange({ ...moveTo(space, state, of, target), view: 'scatter', beside: false })
              }
            >
              Chart: {SUBJECT_TITLES[of]}, {technologyOf(space, target)}
            </button>
          ))}
        {results && (
          <Checkbox
            label={EXPLORE_KEYS.beside.label}
            isChecked={state.beside}
            onChange={(beside) => onChange({ beside })}
          />
        )}
        <h2>What the file needs</h2>
        <p>
          A row for each design, with its name, its size in bits, and any of area, clock, cycles, time and
          energy. Units go in the headings:
        </p>
        <code className="command">{EXAMPLE}</code>
        <p>
          For a core, add <code>muls</code>, <code>coords</code> and <code>method</code>. Semicolons, decimal
          commas, a title row and any letter case all work. So does any file that this page saves, or that{' '}
          <code>npm run synth -- --liberty LIB --out FILE</code> writes.
        </p>
      </div>
    </div>
  );
}
