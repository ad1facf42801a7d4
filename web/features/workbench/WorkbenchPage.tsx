import { type ReactElement, useCallback, useMemo } from 'react';
import type { Hardware } from '../../config/core';
import { baseFor, countText, type NumberBase, numberText, shorten } from '../../config/numberText';
import { bitLength } from '../../math/field';
import { orProblem } from '../../math/refusal';
import type { Run } from '../../sim/core/types';
import { ascending, BREAK_KEY, describeHits, parseBreakpoints, trapOf } from '../../trace/breakpoints';
import { momentAt } from '../../trace/moment';
import { describeCycle, type Phrase, VALUE_LENGTH } from '../../trace/sentence';
import { Banner } from '../../ui/Banner';
import { NumberBaseContext } from '../../ui/BigNumber';
import { MendableLink } from '../page/LinkedPage';
import { PageLayout } from '../page/PlainLayout';
import type { PageProps } from '../page/router';
import { Transport } from '../playback/Transport';
import { BreakpointMenu } from './BreakpointMenu';
import { Pictures } from './Pictures';
import { StatusMessage } from './StatusMessage';
import { stepUnits } from './units';
import { type BenchLink, useWorkbench } from './useWorkbench';
import { idIn, readOutlook, readPosition } from './viewFields';
import type { Workbench } from './workbench';
import { parseZoom, ZOOM_KEY } from './zoomRange';
import './microcode.css';
import './inspector.css';
// Last, because its rules for small screens override the others.
import './workbench.css';

/** The link keys that belong to no one tab. */
const SHARED_KEYS = [BREAK_KEY, ZOOM_KEY];

interface BenchProps<Config extends Hardware, Done extends Run> {
  readonly bench: Workbench<Config, Done>;
  readonly link: BenchLink<Config>;
}

function spoken(cycle: number, sentence: Phrase, base: NumberBase): string {
  const parts = sentence.map((part) =>
    typeof part === 'string' ? part : shorten(numberText(part, base), VALUE_LENGTH),
  );
  return `Cycle ${cycle}. ${parts.join('')}`;
}

function Bench<Config extends Hardware, Done extends Run>({
  bench,
  link,
}: BenchProps<Config, Done>): ReactElement {
  const { config, position } = link;
  const { session, scene, status, form: typed, outlook, look, change, retry } = useWorkbench(bench, link);
  const configuration = useMemo(() => bench.fieldsOf(config), [bench, config]);
  const changeOne = useCallback((key: string, text: string) => change({ [key]: text }), [change]);
  // The core's own refusal stands beside its field too, unless there is no picture to keep.
  const refusal =
    scene && !typed.problem && status.kind === 'refused' && bench.isTyped(status.problem.field)
      ? status.problem
      : undefined;
  const form = useMemo(() => (refusal ? { ...typed, problem: refusal } : typed), [typed, refusal]);
  const base = outlook.base ?? baseFor(bitLength(bench.modulusOf(config)));
  const onBase = useCallback((chosen: NumberBase) => look({ base: chosen }), [look]);

  const run = scene?.run;
  const breaks = outlook.view?.[BREAK_KEY];
  const traps = useMemo(
    () => (run ? parseBreakpoints(breaks).map((point) => trapOf(run, point)) : []),
    [run, breaks],
  );
  const timeline = useMemo(
    () =>
      run && {
        lastCycle: run.cycles,
        units: stepUnits(run, bench.scalarOf ? bench.stepNames : { block: 'Block' }),
        stops: traps.length > 0 ? ascending(traps.flatMap(({ hits }) => hits)) : undefined,
        now: session.now,
        seek: session.seek,
      },
    [bench, run, traps, session],
  );
  const sentence = scene ? describeCycle(scene.run, scene.frame, bench.outcomeOf(scene.run)) : [];
  const asked = position.block === undefined ? position.t : undefined;
  const isPastEnd =
    scene?.config === config && scene.frame.cycle === scene.run.cycles && (asked ?? 0) > scene.run.cycles;

  return (
    <PageLayout
      title={bench.title}
      configuration={configuration}
      summary={bench.summaryOf(config)}
      sidebar={
        <bench.Sidebar
          run={scene?.config === config ? run : undefined}
          form={form}
          config={config}
          base={base}
          onBase={onBase}
          onChange={change}
        />
      }
      needsAttention={form.problem !== undefined}
      transport={
        scene &&
        timeline && (
          <Transport
            timeline={timeline}
            cycle={scene.frame.cycle}
            announcement={spoken(scene.frame.cycle, sentence, base)}
            hit={describeHits(scene.run, traps, scene.frame.cycle)}
            breakpoints={
              <BreakpointMenu
                run={scene.run}
                cycle={scene.frame.cycle}
                selected={idIn(momentAt(scene.run, scene.frame.cycle).block, outlook.selection)}
                traps={traps}
                onChange={(text) => look({ view: { ...outlook.view, [BREAK_KEY]: text } })}
              />
            }
          />
        )
      }
    >
      <StatusMessage
        status={status}
        isToldBesideField={refusal !== undefined}
        scene={scene}
        onCancel={session.cancel}
        onRetry={retry}
        onChange={changeOne}
      />
      {isPastEnd && (
        <Banner>
          The link asks for cycle t = {countText(asked ?? 0)}, but the run ends at the cycle on show.
        </Banner>
      )}
      {scene && (
        <NumberBaseContext value={base}>
          <Pictures
            bench={bench}
            scene={scene}
            sentence={sentence}
            outlook={outlook}
            onLook={look}
            onSeek={session.seek}
            onChange={change}
          />
        </NumberBaseContext>
      )}
    </PageLayout>
  );
}

/** A page that runs a program on the core, and steps through it. */
export function WorkbenchPage<Config extends Hardware, Done extends Run>({
  bench,
  fields,
}: PageProps & Pick<BenchProps<Config, Done>, 'bench'>): ReactElement {
  const link = useMemo(() => {
    const given = Object.keys(fields).length === 0 ? bench.firstExample : fields;
    return orProblem(() => {
      parseBreakpoints(given[BREAK_KEY]);
      parseZoom(given[ZOOM_KEY]);
      const [first, ...others] = bench.tabs;
      const tabs = [{ ...first, keys: [...(first.keys ?? []), ...SHARED_KEYS] }, ...others];
      return {
        config: bench.readConfig(given),
        position: readPosition(given),
        outlook: readOutlook(given, tabs),
      };
    });
  }, [bench, fields]);
  if ('config' in link) return <Bench bench={bench} link={link} />;
  return <MendableLink page={bench.page} fields={fields} problem={link} />;
}
