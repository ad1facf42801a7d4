import { max } from 'd3-array';
import { type ReactElement, useMemo } from 'react';
import { quantity } from '../../config/numberText';
import { itemAt } from '../../math/lists';
import { unbinned } from '../../sim/power/envelope';
import { loopBlocksOf } from '../../sim/power/moves';
import type { Capture } from '../../sim/power/service';
import { fittedTemplates } from '../../sim/power/templates';
import { Panel } from '../../ui/Panel';
import { Picture } from '../../ui/Picture';
import { useShortcuts } from '../../ui/shortcuts';
import { createPowerTrace } from '../../views/powerTrace';
import { endOf, markingError, type Marks, pathOf, pressedAt, stretchesOf, withMark } from './marks';

interface MarkingPanelProps {
  readonly capture: Capture;
  readonly marks: Marks;
  readonly isRevealed: boolean;
  readonly onMarks: (marks: Marks) => void;
}

/** The first view holds about a block for each so many pixels of the window. */
const PIXELS_A_BLOCK = 200;
/** Shorter blocks are given the room of this many cycles. */
const SHORTEST_BLOCK = 30;

function Shape({ template, peak }: { readonly template: Float32Array; readonly peak: number }): ReactElement {
  const steps = Array.from(template, (level) => `V${(1 - level / peak).toFixed(3)}h1`);
  return (
    <svg viewBox={`0 0 ${template.length} 1`} preserveAspectRatio="none" aria-hidden>
      <path d={`M0,1${steps.join('')}V1Z`} />
    </svg>
  );
}

interface TraceMarkerProps
  extends Pick<Capture, 'program' | 'trace'>, Pick<MarkingPanelProps, 'marks' | 'onMarks'> {
  /** The mean shape of each block, and nothing of their order. */
  readonly templates: readonly Float32Array[];
  /** Paths of blocks to draw below the student's, by name. */
  readonly answers?: Readonly<Record<string, readonly number[]>>;
}

/** The trace and its marks. It needs nothing that holds the key. */
export function TraceMarker({
  program,
  trace,
  templates,
  answers,
  marks,
  onMarks,
}: TraceMarkerProps): ReactElement {
  const kinds = loopBlocksOf(program);
  const overview = useMemo(() => unbinned(trace), [trace]);
  const { bands, expected } = useMemo(() => {
    const path = pathOf(program, marks);
    return {
      bands: Object.entries({ you: path, ...answers }).map(([name, blocks]) => ({
        name,
        stretches: stretchesOf(program, blocks),
      })),
      expected: unbinned(Float32Array.from(path.flatMap((block) => [...itemAt(templates, block)]))),
    };
  }, [program, marks, answers, templates]);
  const range = useMemo(() => {
    const longest = max(loopBlocksOf(program), (block) => itemAt(program.blocks, block).length) ?? 1;
    return [0, Math.ceil(innerWidth / PIXELS_A_BLOCK) * Math.max(longest, SHORTEST_BLOCK)] as const;
  }, [program]);

  const add = (block: number): void => onMarks(withMark(program, marks, block, trace.length));
  const undo = (): void => onMarks(marks.slice(0, -1));
  useShortcuts({
    ...Object.fromEntries(kinds.map((block, place) => [place + 1, () => add(block)])),
    Backspace: undo,
  });
  const peak = max(kinds, (block) => max(itemAt(templates, block))) ?? 1;

  return (
    <Panel
      title="Power trace"
      className="marking-panel"
      aside={<p className="note">A model of power: the register bits that flip in each cycle</p>}
    >
      <div className="marking-trace">
        <Picture
          create={createPowerTrace}
          props={{
            overview,
            expected,
            bands,
            range,
            cycles: trace.length,
            cycle: endOf(program, marks),
            onSeek: (cycle) => onMarks(pressedAt(program, marks, cycle, trace.length)),
          }}
        />
      </div>
      <div className="power-buttons" role="group" aria-label="Mark the next operation">
        {kinds.map((block, place) => (
          <button key={block} type="button" className="button mark-button" onClick={() => add(block)}>
            <Shape template={itemAt(templates, block)} peak={peak} />
            <span>
              Mark “{itemAt(program.blocks, block).name}” <kbd>{place + 1}</kbd>
              <span className="note">{quantity(itemAt(templates, block).length, 'cycle')}</span>
            </span>
          </button>
        ))}
        <button type="button" className="button" onClick={undo}>
          Undo
        </button>
        <button type="button" className="button" onClick={() => onMarks([])}>
          Clear
        </button>
        <p className="note" role="status">
          {markingError(program, marks) ??
            (marks.length === 0
              ? 'Which shape comes first? You can also press the trace where it ends.'
              : `${quantity(marks.length, 'mark')}. The bold line is what your marking predicts.`)}
        </p>
      </div>
    </Panel>
  );
}

export function MarkingPanel({ capture, isRevealed, ...marking }: MarkingPanelProps): ReactElement {
  const { program, trace, reading, visits } = capture;
  const templates = useMemo(() => fittedTemplates(program, trace, reading.path), [program, trace, reading]);
  const answers = useMemo(
    () => ({ reader: reading.path, core: visits.map(({ block }) => block) }),
    [reading, visits],
  );
  return (
    <TraceMarker
      program={program}
      trace={trace}
      templates={templates}
      answers={isRevealed ? answers : undefined}
      {...marking}
    />
  );
}
