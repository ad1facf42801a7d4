import { type DragEvent, type ReactElement, useEffect } from 'react';
import { PageLayout } from '../../features/page/PageLayout';
import { navigate, record } from '../../features/page/router';
import { OWN_PREFIX } from '../../results/entries';
import { type Space, technologyOf } from '../../results/space';
import { type Change, exploreFields, type ExploreState } from '../../results/state';
import { TabbedPanel } from '../../ui/Panel';
import { Settings, SUBJECT_TITLES } from './Settings';
import { AccuracyTab } from './tabs/AccuracyTab';
import { BudgetTab } from './tabs/BudgetTab';
import { LinesTab } from './tabs/LinesTab';
import { OwnTab } from './tabs/OwnTab';
import { PapersTab } from './tabs/PapersTab';
import { PartsTab } from './tabs/PartsTab';
import { ScatterTab } from './tabs/ScatterTab';
import type { Own } from './useOwnResults';
import { useSelection } from './useSelection';
import './explore.css';

/** The other views have data of their own. */
const FILTERED_VIEWS: readonly ExploreState['view'][] = ['scatter', 'lines', 'parts', 'budget'];

interface ExplorerProps {
  readonly space: Space;
  readonly state: ExploreState;
  readonly own: Own;
}

export function Explorer({ space, state, own }: ExplorerProps): ReactElement {
  const isFiltered = FILTERED_VIEWS.includes(state.view);
  const selection = useSelection(space, state, isFiltered);

  // A typed link may leave keys out, but the one that is shared has them all.
  useEffect(() => record('explore', exploreFields(state)), [state]);
  const onChange: Change = (changed) => navigate('explore', exploreFields({ ...state, ...changed }));

  /** The file is about to change, so the link must not name anything in it. */
  const leaveOwn = (): void => {
    if (state.target.startsWith(OWN_PREFIX)) navigate('explore', { view: 'own' });
    else if (state.view !== 'own') onChange({ view: 'own' });
  };
  const open = (file: File | undefined): void => {
    if (file === undefined) return;
    leaveOwn();
    void own.open(file);
  };
  const forget = (): void => {
    leaveOwn();
    own.forget();
  };
  const takeFiles = (event: DragEvent): void => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') open(event.dataTransfer.files[0]);
  };

  const props = { space, state, selection, onChange };
  return (
    <PageLayout
      title="Explore"
      summary={`${SUBJECT_TITLES[state.of]}, ${technologyOf(space, state.target)}`}
      sidebar={<Settings space={space} state={state} isFiltered={isFiltered} onChange={onChange} />}
    >
      <div className="explore" onDragOver={takeFiles} onDrop={takeFiles}>
        <TabbedPanel
          title="Views"
          open={state.view}
          onOpen={(view) => onChange({ view })}
          tabs={[
            { id: 'scatter', title: 'Trade-offs', content: <ScatterTab {...props} /> },
            { id: 'lines', title: 'Trends', content: <LinesTab {...props} /> },
            { id: 'parts', title: 'Breakdown', content: <PartsTab {...props} /> },
            { id: 'budget', title: 'Budget', content: <BudgetTab {...props} /> },
            { id: 'papers', title: 'Beside the papers', content: <PapersTab {...props} /> },
            { id: 'accuracy', title: 'Accuracy', content: <AccuracyTab {...props} /> },
            {
              id: 'own',
              title: 'Your results',
              content: <OwnTab {...props} own={own} onOpen={open} onForget={forget} />,
            },
          ]}
        />
      </div>
    </PageLayout>
  );
}
