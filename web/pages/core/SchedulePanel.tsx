import { sum } from 'd3-array';
import type { ReactElement, ReactNode } from 'react';
import type { CompiledBlock } from '../../compiler/types';
import { createGantt } from '../../views/gantt';
import { quantity } from '../controls/numberText';
import { TabbedPanel } from '../controls/Panel';
import { Picture } from '../controls/Picture';
import type { Focus } from './focus';
import { Microcode } from './Microcode';
import type { Moment } from './moment';
import type { Scene } from './session';
import type { TabId } from './viewFields';

interface SchedulePanelProps {
  readonly scene: Scene;
  readonly moment: Moment;
  readonly focus: Focus;
  /** Buttons for the heading. */
  readonly actions: ReactNode;
  readonly tab: TabId;
  readonly onTab: (tab: TabId) => void;
  readonly onSeek: (cycle: number) => void;
}

function figures({ ops, length }: CompiledBlock, muls: number): string {
  const products = ops.filter(({ op }) => op === 'mul');
  const use = Math.round((100 * sum(products, ({ cycles }) => cycles)) / (muls * length));
  const work = products.length > 0 ? [quantity(products.length, 'product'), `multipliers ${use} % busy`] : [];
  return [quantity(length, 'cycle'), ...work].join(' · ');
}

export function SchedulePanel({
  scene,
  moment,
  focus,
  actions,
  tab,
  onTab,
  onSeek,
}: SchedulePanelProps): ReactElement {
  const { block, visit } = moment;
  const { operations, cycle } = scene.frame;
  const { muls } = scene.config;
  const gantt = (
    <Picture
      create={createGantt}
      props={{ block, operations, start: visit.start, muls, cycle, ...focus, onSeek }}
    />
  );
  const microcode = <Microcode scene={scene} moment={moment} focus={focus} onSeek={onSeek} />;
  return (
    <TabbedPanel
      title="The block on show"
      className="schedule-panel"
      aside={
        <div className="panel-aside">
          <p className="note">{figures(block, muls)}</p>
          {actions}
        </div>
      }
      tabs={[
        { id: 'schedule', title: 'Schedule', content: gantt },
        { id: 'microcode', title: 'Microcode', content: microcode },
      ]}
      open={tab}
      onOpen={onTab}
    />
  );
}
