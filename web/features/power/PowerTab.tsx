import { extent } from 'd3-array';
import { type ReactElement, useCallback, useMemo } from 'react';
import { parseChoice } from '../../config/fields';
import { countText, quantity } from '../../config/numberText';
import {
  type Noise,
  NOISE_KEY,
  OWN_HAS_NO_TRACE,
  PICTURE_KEY,
  POWER_TAB_KEYS,
  readNoise,
  SEED_KEY,
} from '../../config/power';
import { exerciseFields, openingFields, type PowerExercise } from '../../course/powerExercise';
import { orProblem } from '../../math/refusal';
import type { Envelope } from '../../sim/power/envelope';
import { TIMED_KEYS } from '../../sim/power/limits';
import { fieldBitsOf, keyBitsOf, type Target } from '../../sim/power/target';
import type { Option } from '../../ui/choice';
import { Picture } from '../../ui/Picture';
import { ProblemText } from '../../ui/ProblemText';
import { Select } from '../../ui/Select';
import { createHistogram } from '../../views/histogram';
import { createPowerTrace } from '../../views/powerTrace';
import type { CycleRange } from '../../views/zoomAxis';
import { startWorker, withWorker } from '../../workers/start';
import { navigate } from '../page/router';
import { TaskProgress } from '../tasks/TaskProgress';
import { faultOf, useTask, type Work } from '../tasks/useTask';
import type { LowerTab, TabProps } from '../workbench/workbench';
import { stretchesOf } from './marks';
import './power.css';

/** A trace's height grows with the field, so the choices do too. */
const MULTIPLES = [0, 0.5, 1, 2, 4, 8, 16];

export function noiseOptions(target: Target, chosen: number): Option[] {
  const deviations = new Set([...MULTIPLES.map((times) => Math.round(times * fieldBitsOf(target))), chosen]);
  return [...deviations]
    .sort((a, b) => a - b)
    .map((deviation) => ({
      id: String(deviation),
      label: deviation === 0 ? 'None' : `σ = ${countText(deviation)} toggles`,
    }));
}

interface Overview {
  readonly envelope?: Envelope;
  /** Once the whole run is counted: replays a part of it, in the same worker. */
  readonly countPart?: (range: CycleRange) => Promise<Envelope | undefined>;
}

interface Envelopes {
  readonly overview?: Envelope;
  readonly detail?: Envelope;
  readonly failure?: string;
}

/** Detail is counted this far beyond each side of the view, as a share of it, so that a pan finds it ready. */
const MARGIN = 0.5;

/** The whole run in coarse bins, and then the part in view in fine ones. */
function useEnvelopes(
  target: Target,
  cycles: number,
  { deviation, seed }: Noise,
  [from, to]: CycleRange = [0, cycles],
): Envelopes {
  const whole = useTask(
    useCallback<Work<Overview>>(
      async ({ signal, report }) => {
        const [power, noise] = [startWorker('power', signal), { deviation, seed }];
        await power.open(target);
        const envelope = await power.envelope([0, cycles], noise, (part) =>
          report(part.to / cycles, { envelope: part }),
        );
        return { envelope, countPart: (range) => power.envelope(range, noise) };
      },
      [target, cycles, deviation, seed],
    ),
  );
  const { envelope, countPart } = whole.value ?? {};
  const needsDetail = envelope?.step !== 1 && to - from <= cycles / 4 && from < cycles;
  const part = useTask(
    useMemo(() => {
      if (!countPart || !needsDetail) return undefined;
      const margin = Math.ceil(MARGIN * (to - from));
      const range = [Math.max(0, from - margin), Math.min(cycles, to + margin)] as const;
      return async () => ({ countPart, detail: await countPart(range) });
    }, [countPart, needsDetail, from, to, cycles]),
  );
  // The last detail stays during a pan, but not for another run or noise.
  const detail = part.latest?.countPart === countPart ? part.latest?.detail : undefined;
  return { overview: envelope, detail, failure: faultOf(whole) ?? faultOf(part) };
}

function timingText(counts: readonly number[], bits: number): string {
  const [least, most] = extent(counts);
  if (least === undefined) return 'This program refuses every key that was tried.';
  const refused = counts.length < TIMED_KEYS ? ` It refuses ${TIMED_KEYS - counts.length} more.` : '';
  const keys = `${counts.length} seeded keys of ${bits} bits`;
  return least === most
    ? `All ${keys} take ${quantity(least, 'cycle')} on the model: the time does not tell them apart.${refused}`
    : `${keys} take ${countText(least)} to ${countText(most)} cycles on the model: the time alone leaks.${refused}`;
}

/** How long a program takes for many keys. `target` must be memoised. */
export function Timing({ target }: { readonly target: Target }): ReactElement {
  const task = useTask(
    useCallback<Work<readonly number[]>>(
      ({ signal, report }) =>
        withWorker('power', signal, (power) =>
          power.time(target, (part) => report(part.length / TIMED_KEYS, part)),
        ),
      [target],
    ),
  );
  const counts = task.value ?? [];
  const summary =
    task.status.kind === 'done' ? timingText(counts, keyBitsOf(target)) : 'Not all keys are counted.';
  return (
    <div className="power-figure">
      <div data-testid="timing">
        <TaskProgress task={task} activity="Timing the keys" done={counts.length} total={TIMED_KEYS}>
          {summary}
        </TaskProgress>
      </div>
      <div>
        <Picture create={createHistogram} props={{ counts, label: `Histogram. ${summary}` }} />
      </div>
    </div>
  );
}

const PICTURES = ['trace', 'timing'] as const;

function Trace({ noise, ...props }: TabProps<Target> & { readonly noise: Noise }): ReactElement {
  const { config, run, frame } = props.scene;
  const { zoom } = props;
  const { overview, detail, failure } = useEnvelopes(config, run.cycles, noise, zoom.range);
  const bands = useMemo(() => {
    const path = run.visits.map(({ block }) => block);
    return [{ name: 'block', stretches: stretchesOf(run.program, path) }];
  }, [run]);
  const done = Math.floor((100 * (overview?.to ?? 0)) / run.cycles);
  return (
    <div className="power-figure">
      <p className="note" data-testid="power-note">
        {failure ??
          `A model of power, not a measurement: the register bits that flip in each cycle.${done < 100 ? ` Counting: ${done}%.` : ''}`}
      </p>
      <div>
        <Picture
          create={createPowerTrace}
          props={{
            ...zoom,
            overview,
            detail,
            bands,
            cycles: run.cycles,
            cycle: frame.cycle,
            onSeek: props.onSeek,
          }}
        />
      </div>
    </div>
  );
}

function PowerTab<Config extends Target>({
  exercise,
  ...props
}: TabProps<Config> & { readonly exercise: PowerExercise<Config> }): ReactElement {
  const { scene, view, onView } = props;
  const { config } = scene;
  if (config.ownDesign) return <p className="tab-fill tab-words">{OWN_HAS_NO_TRACE}</p>;
  const settings = orProblem(() => ({
    noise: readNoise(view, SEED_KEY),
    picture: parseChoice(PICTURE_KEY, view[PICTURE_KEY] || 'trace', PICTURES),
  }));
  if ('message' in settings) {
    const problem = { ...settings, fix: settings.fix ?? '0' };
    return (
      <p className="field-error" role="alert">
        <ProblemText problem={problem} onFix={(fix) => onView({ [settings.field]: fix })} />
      </p>
    );
  }

  const { noise, picture } = settings;
  const startExercise = (): void =>
    navigate(exercise.page, exerciseFields(openingFields(exercise), noise.seed, 0));
  return (
    <div className="tab-fill power-tab">
      {picture === 'trace' ? <Trace {...props} noise={noise} /> : <Timing target={config} />}
      <div className="power-tools">
        <button type="button" className="button" onClick={startExercise}>
          Find a hidden {exercise.key}
        </button>
        <button
          type="button"
          className="button"
          onClick={() => onView({ [PICTURE_KEY]: picture === 'trace' ? 'timing' : '' })}
        >
          {picture === 'trace' ? 'Time many keys' : 'Show the trace'}
        </button>
        {picture === 'trace' && (
          <Select
            label="Noise"
            value={String(noise.deviation)}
            options={noiseOptions(config, noise.deviation)}
            onChange={(deviation) => onView({ [NOISE_KEY]: deviation === '0' ? '' : deviation })}
          />
        )}
      </div>
    </div>
  );
}

export function powerTab<Config extends Target>(exercise: PowerExercise<Config>): LowerTab<Config> {
  return {
    id: 'power',
    title: 'Power',
    keys: POWER_TAB_KEYS,
    Content: (props) => <PowerTab {...props} exercise={exercise} />,
  };
}
