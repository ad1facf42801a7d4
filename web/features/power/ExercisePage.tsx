import { type ReactElement, useCallback, useMemo } from 'react';
import { type Fields, without } from '../../config/fields';
import { EXERCISE_KEYS, nextSeed, type Noise, NOISE_KEY, readNoise, SECRET_KEY } from '../../config/power';
import {
  exerciseFields,
  type PowerExercise,
  presetFields,
  presetOf,
  publicFields,
  SIZES,
} from '../../course/powerExercise';
import type { Capture } from '../../sim/power/service';
import { fieldBitsOf, type Target } from '../../sim/power/target';
import { Panel } from '../../ui/Panel';
import { Segmented } from '../../ui/Segmented';
import { withWorker } from '../../workers/start';
import { hardwareSummary } from '../hardware/HardwareFields';
import { SettingSelect } from '../page/controls';
import { LinkedPage } from '../page/LinkedPage';
import { PageLayout } from '../page/PageLayout';
import { navigate, type PageProps } from '../page/router';
import { type OpenedLink, openLink, type PageDefinition } from '../page/state';
import { useAddressBar, usePageState } from '../page/usePageState';
import { useTask, type Work } from '../tasks/useTask';
import { Attempt } from './Attempt';
import { noiseOptions, Timing } from './PowerTab';
import './power.css';

/** The target's own scalar or exponent is a default, and is never used: the seed of the noise gives the hidden one. */
interface ExerciseConfig<Config> {
  readonly target: Config;
  readonly noise: Noise;
}

function definitionOf<Config extends Target>(
  exercise: PowerExercise<Config>,
): PageDefinition<ExerciseConfig<Config>> {
  const read = (fields: Fields): ExerciseConfig<Config> => ({
    target: exercise.readConfig(without(fields, [exercise.key])),
    noise: readNoise(fields, SECRET_KEY),
  });
  const textOf = ({ target }: ExerciseConfig<Config>): string =>
    JSON.stringify(publicFields(exercise, target));
  return {
    page: exercise.page,
    settingKeys: EXERCISE_KEYS,
    viewKeys: {},
    read,
    write: ({ target, noise }) => exerciseFields(publicFields(exercise, target), noise.seed, noise.deviation),
    // Another key or noise keeps the target object, so the running times are not counted again.
    readDraft(draft, before) {
      const next = read(draft);
      return textOf(next) === textOf(before) ? { ...next, target: before.target } : next;
    },
  };
}

interface ExerciseProps<Config extends Target> {
  readonly exercise: PowerExercise<Config>;
  readonly definition: PageDefinition<ExerciseConfig<Config>>;
  readonly link: OpenedLink<ExerciseConfig<Config>>;
}

function Exercise<Config extends Target>({
  exercise,
  definition,
  link,
}: ExerciseProps<Config>): ReactElement {
  const { page, key, noun, presets } = exercise;
  const state = usePageState(definition, link);
  const { config, view, controls } = state;
  const { target, noise } = config;
  useAddressBar(definition, config, view);
  const fields = publicFields(exercise, target);
  // The noise is left out: it changes neither the key nor the operations.
  const id = JSON.stringify([page, noise.seed, fields]);

  const task = useTask(
    useCallback<Work<{ readonly id: string; readonly capture: Capture }>>(
      ({ signal }) =>
        withWorker('power', signal, async (power) => ({ id, capture: await power.capture(target, noise) })),
      [id, target, noise],
    ),
  );
  // Another exercise's trace is not shown, even as out of date, because it would take this one's marks.
  const capture = task.latest?.id === id ? task.latest.capture : undefined;

  // The last key may have been revealed, so each program gets a new one.
  function start(next: Fields): void {
    const removed = Object.fromEntries(Object.keys(fields).map((name) => [name, undefined]));
    controls.change({ ...removed, ...exerciseFields(next, nextSeed(noise.seed), noise.deviation) });
  }
  const preset = presetOf(exercise, target);
  const bits = fieldBitsOf(target);
  const summary = hardwareSummary(bits, target);

  const sidebar = (
    <>
      <h2>Find the hidden {noun}</h2>
      <ol className="power-steps">
        <li>Mark the operations on the trace, from the left. Press a mark to change it.</li>
        <li>Read off {key}, and check it.</li>
        <li>Try the other programs. Back returns to your work on this one.</li>
      </ol>
      <Segmented
        label="Field size, in bits"
        value={String(bits)}
        options={SIZES.map((size) => ({ id: String(size), label: String(size) }))}
        onChange={(chosen) => {
          const size = SIZES.find((each) => String(each) === chosen);
          start(presetFields(exercise, target, preset ?? presets[0], size));
        }}
      />
      <SettingSelect name={NOISE_KEY} options={noiseOptions(target, noise.deviation)} />
      <button type="button" className="button" onClick={() => start(fields)}>
        New key
      </button>
      <button type="button" className="button" onClick={() => navigate(page, { ...fields, panel: 'power' })}>
        Leave the exercise
      </button>
      <hr />
      <p className="note">
        The core: {summary}. This is simple power analysis of one simulated trace. It says nothing of
        differential analysis, or of real silicon.
      </p>
    </>
  );

  return (
    <PageLayout
      title={`Find the hidden ${noun}`}
      state={state}
      task={{ ...task, latest: capture }}
      activity="Running the model"
      summary={summary}
      sidebar={sidebar}
    >
      <div className="power-exercise">
        <section className="panel inputs-panel preset-panel" aria-label="Program">
          <div className="power-buttons">
            {presets.map((each) => (
              <button
                key={each.title}
                type="button"
                className={each === preset ? 'button primary' : 'button'}
                aria-pressed={each === preset}
                onClick={() => each !== preset && start(presetFields(exercise, target, each))}
              >
                {each.title}
              </button>
            ))}
          </div>
          <p data-testid="lesson">
            {preset?.explanation ??
              `This link names a program of its own, with the method “${target.method}”. The reference reader says what its timing shows.`}
          </p>
        </section>
        {capture && (
          <Attempt key={id} id={id} exercise={exercise} fields={fields} capture={capture} seed={noise.seed} />
        )}
        {task.status.kind !== 'refused' && (
          <Panel title="Running time" className="timing-panel">
            <Timing target={target} />
          </Panel>
        )}
      </div>
    </PageLayout>
  );
}

/** Takes the place of the workbench, so that no view of the key is even mounted. */
export function ExercisePage<Config extends Target>({
  exercise,
  fields,
}: PageProps & { readonly exercise: PowerExercise<Config> }): ReactElement {
  const definition = useMemo(() => definitionOf(exercise), [exercise]);
  return (
    <LinkedPage definition={definition} fields={fields}>
      {(link) => <Exercise exercise={exercise} definition={definition} link={link} />}
    </LinkedPage>
  );
}

export function checkExerciseLink<Config extends Target>(
  exercise: PowerExercise<Config>,
  fields: Fields,
): void {
  openLink(definitionOf(exercise), fields);
}
