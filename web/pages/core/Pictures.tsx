import { type CSSProperties, type ReactElement, useState } from 'react';
import { createDependencyGraph } from '../../views/dependencyGraph';
import { IconButton } from '../controls/IconButton';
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
import { idIn, type Outlook } from './viewFields';

interface PicturesProps {
  readonly scene: Scene;
  readonly outlook: Outlook;
  readonly onLook: (change: Outlook) => void;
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

export function Pictures({ scene, outlook, onLook, onSeek }: PicturesProps): ReactElement {
  const { config, run, frame } = scene;
  const { tab = 'schedule', enlarge } = outlook;
  const moment = momentAt(run, frame.cycle);
  const { block } = moment;
  const [pointedAt, setPointedAt] = useState<Outlook['selection']>();
  const inBlock = (id: number | undefined): Outlook['selection'] =>
    id === undefined ? undefined : { block: block.name, id };
  const focus: Focus = {
    selected: idIn(block, outlook.selection),
    hovered: idIn(block, pointedAt),
    onSelect: (id) => onLook({ selection: inBlock(id) }),
    onHover: (id) => setPointedAt(inBlock(id)),
  };
  const sizeButton = (panel: NonNullable<Outlook['enlarge']>): ReactElement => (
    <IconButton
      className="quiet"
      icon={enlarge === panel ? 'shrink' : 'enlarge'}
      label={enlarge === panel ? 'Show both pictures' : `Enlarge the ${panel}`}
      onPress={() => onLook({ enlarge: enlarge === panel ? undefined : panel })}
    />
  );

  return (
    <div className="core" data-enlarged={enlarge} style={{ '--muls': config.muls } as CSSProperties}>
      <RunPanel scene={scene} moment={moment} onSeek={onSeek} />
      {enlarge !== 'graph' && (
        <SchedulePanel
          scene={scene}
          moment={moment}
          focus={focus}
          actions={sizeButton('schedule')}
          tab={tab}
          onTab={(opened) => onLook({ tab: opened })}
          onSeek={onSeek}
        />
      )}
      {enlarge !== 'schedule' && (
        <Panel
          title="Dependency graph"
          className="graph-panel"
          aside={
            <div className="panel-aside">
              {LEGEND}
              {sizeButton('graph')}
            </div>
          }
        >
          <Picture
            create={createDependencyGraph}
            props={{ block, operations: frame.operations, cycle: frame.cycle, ...focus }}
          />
        </Panel>
      )}
      <div className="inspector">
        <OperationPanel scene={scene} moment={moment} focus={focus} onSeek={onSeek} />
        <RegisterPanel scene={scene} moment={moment} focus={focus} />
        <ResultPanel run={run} />
      </div>
    </div>
  );
}
