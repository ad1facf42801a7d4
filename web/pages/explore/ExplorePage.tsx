import { type ReactElement, useMemo } from 'react';
import type { CostRecord } from '../../catalog/records';
import { without } from '../../config/fields';
import { useRecords } from '../cost/useRecords';
import { BrokenLink } from '../shell/BrokenLink';
import { orProblem } from '../shell/orProblem';
import type { PageProps } from '../shell/pages';
import { navigate } from '../shell/router';
import { Explorer } from './Explorer';
import type { OwnResults } from './own/read';
import { useOwnResults } from './own/useOwnResults';
import { type Space, spaceOf } from './space';
import { readExploreState } from './state';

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
