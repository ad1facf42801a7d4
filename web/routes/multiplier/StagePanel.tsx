import { lazy, type ReactElement, type ReactNode, Suspense, useMemo } from 'react';
import { Term } from '../../features/glossary/Term';
import type { Conversion } from '../../sim/unit/conversion';
import { criticalPathOf } from '../../trace/criticalPath';
import { type Marking, momentOf, type Reading } from '../../trace/reading';
import { Checkbox } from '../../ui/Checkbox';
import { type PanelTab, TabbedPanel } from '../../ui/Panel';
import { Picture } from '../../ui/Picture';
import { createWaveform } from '../../views/waveform';
import { ConversionView } from './ConversionView';
import { Datapath } from './Datapath';
import type { Changes } from './form';
import type { Outlook } from './link';
import { wavesOf } from './waves';
import { WordGrid } from './WordGrid';

const VerilogView = lazy(() => import('./VerilogView'));

interface StagePanelProps extends Marking {
  readonly reading: Reading;
  readonly conversion: Conversion | undefined;
  readonly cycle: number;
  readonly outlook: Outlook;
  readonly actions: ReactNode;
  readonly onLook: (change: Outlook) => void;
  readonly onSeek: (cycle: number) => void;
  readonly onChange: (changes: Changes) => void;
}

/** The hardware, in whichever form the open tab shows it. */
export function StagePanel(props: StagePanelProps): ReactElement {
  const { reading, conversion, cycle, outlook, actions, onLook, onSeek, onChange, ...marking } = props;
  const { design, operands, cycles } = reading.run;
  const waves = useMemo(() => wavesOf(reading), [reading]);

  const tabs: PanelTab<NonNullable<Outlook['tab']>>[] = [
    {
      id: 'datapath',
      title: 'Datapath',
      content: (
        <div className="stage">
          <Datapath reading={reading} cycle={cycle} outlook={outlook} onLook={onLook} {...marking} />
          {outlook.path === 'critical' && (
            <p className="path-note">
              <Term id="critical-path">Critical path</Term>: {criticalPathOf(design.diagram, operands).text}
            </p>
          )}
        </div>
      ),
    },
    {
      id: 'waveform',
      title: 'Waveform',
      content: <Picture create={createWaveform} props={{ waves, cycles, cycle, onSeek, ...marking }} />,
    },
    {
      id: 'verilog',
      title: 'Verilog',
      content: (
        <Suspense fallback={<p className="note">Loading…</p>}>
          <VerilogView
            design={design}
            module={outlook.module}
            onModule={(module) => onLook({ module })}
            {...marking}
          />
        </Suspense>
      ),
    },
  ];
  const moment = momentOf(reading, cycle);
  const grid = design.explanation.grid?.(moment);
  if (grid)
    tabs.splice(1, 0, { id: 'words', title: 'Words', content: <WordGrid grid={grid} show={moment.show} /> });
  if (conversion !== undefined) {
    const content = <ConversionView reading={reading} conversion={conversion} onChange={onChange} />;
    tabs.push({ id: 'conversion', title: 'Conversion', content });
  }
  const open = tabs.find(({ id }) => id === outlook.tab)?.id ?? 'datapath';

  return (
    <TabbedPanel
      title="Views of the hardware"
      className="stage-panel"
      tabs={tabs}
      open={open}
      onOpen={(tab) => onLook({ tab })}
      aside={
        <div className="panel-aside">
          {open === 'datapath' && (
            <Checkbox
              label="Show the critical path"
              isChecked={outlook.path === 'critical'}
              onChange={(isOn) => onLook({ path: isOn ? 'critical' : undefined })}
            />
          )}
          {actions}
        </div>
      }
    />
  );
}
