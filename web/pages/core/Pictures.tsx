import { type CSSProperties, type ReactElement, useState } from 'react';
import { createDependencyGraph } from '../../views/dependencyGraph';
import { Panel } from '../controls/Panel';
import { Picture } from '../controls/Picture';
import type { Focus } from './focus';
import { momentAt } from './moment';
import { OperationPanel } from './OperationPanel';
import { RegisterPanel } from './RegisterPanel';
import { ResultPanel } from './ResultPanel';
import { RunPanel } from './RunPanel';
import { SchedulePanel } from './SchedulePanel';
import type { Scene } from './session';
import type { TabId } from './viewFields';

interface PicturesProps extends Pick<Focus, 'selected' | 'onSelect'> {
  readonly scene: Scene;
  readonly tab: TabId;
  readonly onTab: (tab: TabId) => void;
  readonly onSeek: (cycle: number) => void;
}

const LEGEND = (
  <ul className="legend note">
    <li data-kind="mul">multiply</li>
    <li data-kind="add">add or subtract</li>
    <li data-kind="div">divide</li>
    <li data-kind="chain">longest chain</li>
  </ul>
);

export function Pictures({ scene, selected, onSelect, tab, onTab, onSeek }: PicturesProps): ReactElement {
  const { config, run, frame } = scene;
  const moment = momentAt(run, frame.cycle);
  const { block } = moment;
  const [pointedAt, setPointedAt] = useState<{ readonly block: string; readonly id?: number }>();
  const focus: Focus = {
    selected,
    onSelect,
    hovered: pointedAt?.block === block.name ? pointedAt.id : undefined,
    onHover: (id) => setPointedAt({ block: block.name, id }),
  };

  return (
    <div className="core" style={{ '--muls': config.muls } as CSSProperties}>
      <RunPanel scene={scene} moment={moment} onSeek={onSeek} />
      <SchedulePanel scene={scene} moment={moment} focus={focus} tab={tab} onTab={onTab} onSeek={onSeek} />
      <Panel title="Dependency graph" className="graph-panel" aside={LEGEND}>
        <Picture
          create={createDependencyGraph}
          props={{ block, operations: frame.operations, cycle: frame.cycle, ...focus }}
        />
      </Panel>
      <div className="inspector">
        <OperationPanel frame={frame} moment={moment} focus={focus} onSeek={onSeek} />
        <RegisterPanel scene={scene} moment={moment} focus={focus} />
        <ResultPanel run={run} />
      </div>
    </div>
  );
}
