import { type ReactElement, useMemo } from 'react';
import type { CostRecord } from '../../catalog/records';
import { without } from '../../config/fields';
import { useRecords } from '../../features/cost/useRecords';
import { BrokenLink } from '../../features/page/LinkedPage';
import { navigate, type PageProps } from '../../features/page/router';
import { orProblem } from '../../math/refusal';
import type { OwnResults } from '../../results/own/read';
import { type Space, spaceOf } from '../../results/space';
import { readExploreState } from '../../results/state';
import { Explorer } from './Explorer';
import { useOwnResults } from './useOwnResults';

// Composed cores are remembered by their list of records, so a later visit must get the same list.
const spaces = new WeakMap<object, Space>();

function spaceWith(records: readonly CostRecord[], own: OwnResults | undefined): Space {
  const space = spaces.get(own ?? records) ?? spaceOf([...records, ...(own?.records ?? [])]);
  spaces.set(own ?? records, space);
  return space;
}

function Loaded({ fields, records }: PageProps & { readonly records: readonly CostRecord[] }): ReactElement {
  const own = useOwnResults();
  const space = spaceWith(records, own.results);
  const state = useMemo(() => orProblem(() => readExploreState(fields, space)), [fields, space]);
  if ('view' in state) return <Explorer space={space} state={state} own={own} />;
  return (
    <BrokenLink problem={state}>
      <button
        type="button"
        className="button primary"
        onClick={() => navigate('explore', without(fields, [state.field]))}
      >
        Open it without {state.field}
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
