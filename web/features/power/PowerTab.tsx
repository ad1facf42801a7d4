import { type ReactElement, useMemo } from 'react';
import { parseChoice } from '../../config/fields';
import { keyTable, text } from '../../config/keys';
import { type Noise, NOISE_KEY, readNoise, SEED_KEY } from '../../config/power';
import { type Course, exerciseFields, openingFields } from '../../course/powerExercise';
import { orProblem } from '../../math/refusal';
import type { Target } from '../../sim/power/target';
import { Picture } from '../../ui/Picture';
import { ProblemText } from '../../ui/ProblemText';
import { Select } from '../../ui/Select';
import { createPowerTrace } from '../../views/powerTrace';
import { navigate } from '../page/router';
import type { LowerTab, TabProps } from '../workbench/workbench';
import { noiseOptions } from './noiseOptions';
import { stretchesOf } from './stretches';
import { Timing } from './Timing';
import { useEnvelopes } from './useEnvelopes';
import './power.css';

const PICTURE_KEY = 'power';
const TAB_KEYS = keyTable({
  [PICTURE_KEY]: ['Power picture', text],
  [NOISE_KEY]: ['Noise', text],
  [SEED_KEY]: ['Seed of the noise', text],
});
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
  course,
  ...props
}: TabProps<Config> & { readonly course: Course<Config> }): ReactElement {
  const { scene, view, onView } = props;
  const { config } = scene;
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
    navigate(course.page, exerciseFields(openingFields(course), noise.seed, 0));
  return (
    <div className="tab-fill power-tab">
      {picture === 'trace' ? <Trace {...props} noise={noise} /> : <Timing target={config} />}
      <div className="power-tools">
        <button type="button" className="button" onClick={startExercise}>
          Find a hidden {course.key}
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

export function powerTab<Config extends Target>(course: Course<Config>): LowerTab<Config> {
  return {
    id: 'power',
    title: 'Power',
    keys: TAB_KEYS,
    Content: (props) => <PowerTab {...props} course={course} />,
  };
}
