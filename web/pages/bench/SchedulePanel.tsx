import type { ReactElement, ReactNode } from 'react';
import { multiplierUse, productsOf } from '../../compiler/figures';
import type { CompiledBlock } from '../../compiler/types';
import { createGantt } from '../../views/gantt';
import { countText, quantity } from '../controls/numberText';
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

function standing({ optimal, lowerBound, length, cycles }: CompiledBlock): string {
  // The bound and the proof are about the last finish, after which the exit may wait for its test.
  const test = length > cycles ? ` + ${length - cycles} to exit` : '';
  return `${quantity(cycles, 'cycle')} (${optimal ? 'optimal' : `lower bound ${countText(lowerBound)}`})${test}`;
}

function figures(block: CompiledBlock, muls: number): string {
  const products = productsOf(block);
  const use = Math.round(100 * multiplierUse(block, muls));
  const work = products.length > 0 ? [quantity(products.length, 'product'), `multipliers ${use} % busy`] : [];
  return [standing(block), ...work].join(' · ');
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
