import { type ReactElement, useEffect, useMemo } from 'react';
import { type Fields, without } from '../../config/fields';
import { quantity } from '../../config/numberText';
import { nextSeed, type Noise, readNoise, SECRET_KEY } from '../../config/power';
import {
  type Course,
  exerciseFields,
  publicFields,
  SIZES,
  trialFields,
  trialOf,
} from '../../course/powerExercise';
import { orProblem } from '../../math/refusal';
import { fieldBitsOf, type Target } from '../../sim/power/target';
import { Panel } from '../../ui/Panel';
import { Segmented } from '../../ui/Segmented';
import { Select } from '../../ui/Select';
import { MendableLink } from '../page/LinkedPage';
import { PageLayout } from '../page/PageLayout';
import { navigate, record } from '../page/router';
import { Attempt } from './Attempt';
import { noiseOptions } from './noiseOptions';
import { Timing } from './Timing';
import './power.css';

interface ExerciseProps<Config extends Target> {
  readonly course: Course<Config>;
  /** The public configuration keys, as JSON. */
  readonly identity: string;
  readonly noise: Noise;
}

function Exercise<Config extends Target>({ course, identity, noise }: ExerciseProps<Config>): ReactElement {
  const { page, key, noun, trials } = course;
  const { deviation, seed } = noise;
  const config = useMemo(() => course.readConfig(JSON.parse(identity) as Fields), [course, identity]);
  const fields = useMemo(() => publicFields(course, config), [course, config]);
  useEffect(() => record(page, exerciseFields(fields, noise.seed, noise.deviation)), [page, fields, noise]);
  const trial = trialOf(course, config);
  // The last key may be out by now, so each program gets a new one.
  const start = (next: Fields): void => navigate(page, exerciseFields(next, nextSeed(seed), deviation));
  const summary = [`${fieldBitsOf(config)} bits`, config.design, quantity(config.muls, 'multiplier')].join(
    ' · ',
  );

  const sidebar = (
    <>
      <h2>Find the hidden {noun}</h2>
      <ol className="power-steps">
        <li>Mark the operations on the trace, from the left. Press a mark to change it.</li>
        <li>Read off {key}, and check it.</li>
        <li>Try the other programs.</li>
      </ol>
      <Segmented
        label="Field size, in bits"
        value={String(fieldBitsOf(config))}
        options={SIZES.map((size) => ({ id: String(size), label: String(size) }))}
        onChange={(id) =>
          start(
            trialFields(
              course,
              config,
              trial ?? trials[0],
              SIZES.find((size) => String(size) === id),
            ),
          )
        }
      />
      <Select
        label="Noise"
        value={String(deviation)}
        options={noiseOptions(config, deviation)}
        onChange={(id) => navigate(page, exerciseFields(fields, seed, Number(id)))}
      />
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
    <PageLayout title={`Find the hidden ${noun}`} summary={summary} sidebar={sidebar}>
      <div className="power-exercise">
        <section className="panel trial-panel" aria-label="Program">
          <div className="power-buttons">
            {trials.map((each) => (
              <button
                key={each.title}
                type="button"
                className={each === trial ? 'button primary' : 'button'}
                aria-pressed={each === trial}
                onClick={() => each !== trial && start(trialFields(course, config, each))}
              >
                {each.title}
              </button>
            ))}
          </div>
          <p data-testid="lesson">
            {trial?.lesson ??
              `This link names a program of its own, with the method “${config.method}”. The reference reader says what its timing shows.`}
          </p>
        </section>
        <Attempt key={`${identity} ${seed}`} course={course} config={config} noise={noise} />
        <Panel title="Running time" className="timing-panel">
          <Timing target={config} />
        </Panel>
      </div>
    </PageLayout>
  );
}

/** Takes the place of the bench, so that no view of the key is even mounted. */
export function ExercisePage<Config extends Target>({
  course,
  fields,
}: Pick<ExerciseProps<Config>, 'course'> & { readonly fields: Fields }): ReactElement {
  const link = useMemo(
    () =>
      orProblem(() => ({
        identity: JSON.stringify(publicFields(course, course.readConfig(without(fields, [course.key])))),
        noise: readNoise(fields, SECRET_KEY),
      })),
    [course, fields],
  );
  if ('identity' in link) return <Exercise course={course} {...link} />;
  return <MendableLink page={course.page} fields={fields} problem={link} />;
}
