import { type CSSProperties, type ReactElement, use, useMemo, useState } from 'react';
import type { Hardware } from '../../config/core';
import type { Fields } from '../../config/fields';
import type { Run } from '../../sim/core/types';
import { momentAt } from '../../trace/moment';
import type { Phrase } from '../../trace/sentence';
import { IconButton } from '../../ui/IconButton';
import { TabbedPanel } from '../../ui/Panel';
import { IsFocused } from '../page/panels';
import { DroppedNotice } from './editing/DroppedNotice';
import { useEditor } from './editing/useEditor';
import type { Focus } from './focus';
import { OperationPanel } from './OperationPanel';
import { RegisterPanel } from './RegisterPanel';
import { RunPanel } from './RunPanel';
import { SchedulePanel } from './SchedulePanel';
import type { Scene } from './session';
import type { LiveOutlook } from './useWorkbench';
import { idIn, type Outlook } from './viewFields';
import type { Workbench } from './workbench';

interface PicturesProps<Config extends Hardware, Done extends Run> {
  readonly bench: Workbench<Config, Done>;
  readonly scene: Scene<Config, Done>;
  readonly sentence: Phrase;
  readonly outlook: LiveOutlook;
  readonly onLook: (change: Outlook) => void;
  readonly onSeek: (cycle: number) => void;
  readonly onChange: (changes: Fields) => void;
}

const PANEL_NAMES = { schedule: 'schedule', graph: 'lower panel' } as const;

export function Pictures<Config extends Hardware, Done extends Run>({
  bench,
  scene,
  sentence,
  outlook,
  onLook,
  onSeek,
  onChange,
}: PicturesProps<Config, Done>): ReactElement {
  const { config, run, frame } = scene;
  const { tab = 'schedule', view = {} } = outlook;
  const enlarge = use(IsFocused) ? undefined : outlook.enlarge;
  const isChallenge = outlook.mode === 'challenge';
  const actual = momentAt(run, frame.cycle);
  // The longest chain is a lower bound, so a challenge leaves it to be found.
  const block = useMemo(
    () => (isChallenge ? { ...actual.block, longestChain: [] } : actual.block),
    [actual.block, isChallenge],
  );
  const moment = { ...actual, block };
  const editor = useEditor(run.program, moment, outlook, onLook);
  const [pointedAt, setPointedAt] = useState<Outlook['selection']>();
  const inBlock = (id: number | undefined): Outlook['selection'] =>
    id === undefined ? undefined : { block: block.name, id };
  const focus: Focus = {
    selected: idIn(block, outlook.selection),
    hovered: idIn(block, pointedAt),
    onSelect: (id) => onLook({ selection: inBlock(id) }),
    onHover: (id) => setPointedAt(inBlock(id)),
  };
  const tabs = bench.tabs.filter(({ suitsChallenge }) => !isChallenge || suitsChallenge);
  const lower = tabs.find(({ id }) => id === outlook.panel) ?? bench.tabs[0];
  const onView = (changes: Fields): void => onLook({ view: { ...view, ...changes } });
  const tabProps = { scene, moment, focus, onSeek, onChange, view, onView };
  const sizeButton = (panel: NonNullable<Outlook['enlarge']>): ReactElement => (
    <IconButton
      className="quiet size-button"
      icon={enlarge === panel ? 'shrink' : 'enlarge'}
      label={enlarge === panel ? 'Show both pictures' : `Enlarge the ${PANEL_NAMES[panel]}`}
      onPress={() => onLook({ enlarge: enlarge === panel ? undefined : panel })}
    />
  );

  return (
    <>
      <DroppedNotice editor={editor} />
      <div className="core" data-enlarged={enlarge} style={{ '--muls': config.muls } as CSSProperties}>
        <RunPanel
          scene={scene}
          moment={moment}
          sentence={sentence}
          scalar={bench.scalarOf?.(config)}
          onSeek={onSeek}
        />
        {enlarge !== 'graph' && (
          <SchedulePanel
            scene={scene}
            moment={moment}
            focus={focus}
            editor={editor}
            actions={sizeButton('schedule')}
            tab={tab}
            onTab={(opened) => onLook({ tab: opened })}
            onSeek={onSeek}
          />
        )}
        {enlarge !== 'schedule' && (
          <TabbedPanel
            title="More views"
            className="lower-panel"
            aside={
              <div className="panel-aside">
                {lower.Aside && <lower.Aside {...tabProps} />}
                {sizeButton('graph')}
              </div>
            }
            tabs={tabs.map(({ id, title, Content }) => ({
              id,
              title,
              content: <Content {...tabProps} />,
            }))}
            open={lower.id}
            onOpen={(panel) => onLook({ panel })}
          />
        )}
        <div className="inspector">
          <OperationPanel
            scene={scene}
            moment={moment}
            focus={focus}
            isChallenge={isChallenge}
            onSeek={onSeek}
          />
          <RegisterPanel scene={scene} moment={moment} focus={focus} />
          <bench.Result config={config} run={run} />
        </div>
      </div>
    </>
  );
}
