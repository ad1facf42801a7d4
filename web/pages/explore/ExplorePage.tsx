import { type ReactElement, useMemo } from 'react';
import type { CostRecord } from '../../catalog/records';
import type { Fields } from '../../config/link';
import { Refusal } from '../../math/refusal';
import { useRecords } from '../cost/useRecords';
import { BrokenLink } from '../shell/BrokenLink';
import type { PageProps } from '../shell/pages';
import { navigate } from '../shell/router';
import { type Entry, entriesOf } from './entries';
import { Explorer } from './Explorer';
import { type ExploreState, readExploreState } from './state';

function stateOrRefusal(fields: Fields, entries: readonly Entry[]): ExploreState | Refusal {
  try {
    return readExploreState(fields, entries);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function Loaded({ fields, records }: PageProps & { readonly records: readonly CostRecord[] }): ReactElement {
  const entries = useMemo(() => entriesOf(records), [records]);
  const state = useMemo(() => stateOrRefusal(fields, entries), [fields, entries]);
  if (!(state instanceof Refusal)) return <Explorer entries={entries} state={state} />;
  const { field } = state.problem;
  const rest = Object.fromEntries(Object.entries(fields).filter(([key]) => key !== field));
  return (
    <BrokenLink problem={state.problem}>
      <button type="button" className="button primary" onClick={() => navigate('explore', rest)}>
        Open it without {field}
      </button>
    </BrokenLink>
  );
}

export default function ExplorePage({ fields }: PageProps): ReactElement {
  const { records, failure } = useRecords();
  if (records !== undefined) return <Loaded fields={fields} records={records} />;
  if (failure === undefined) return <main aria-busy="true" />;
  return (
    <main className="notice">
      <h1>There is nothing to chart</h1>
      <p role="alert">{failure}</p>
    </main>
  );
}
