// What a page shows in place of its usual run, when its link sets a challenge or hides the key.
import type { Hardware } from '../../web/config/core';
import type { Fields } from '../../web/config/link';
import { type Noise, readNoise, SECRET_KEY } from '../../web/config/power';
import { challengeEdits, meetsPar, standing } from '../../web/course/challenge';
import { isChallenge } from '../../web/export/exercise';
import { bitLength } from '../../web/math/field';
import { type Problem, Refusal } from '../../web/math/refusal';
import type { Run } from '../../web/sim/core/types';
import { runWorkload, type Workload } from '../../web/sim/core/workload';
import type { ModelStore } from '../../web/sim/models';
import { readerGuess, scoreOf } from '../../web/sim/power/score';
import { PowerService } from '../../web/sim/power/service';
import { exerciseTarget, type PowerPage } from '../../web/sim/power/target';

interface BlockScore {
  readonly name: string;
  readonly cycles: number;
  readonly best?: number;
  readonly solved: boolean;
  /** As the page words it once the challenge is ended. */
  readonly score: string;
}

interface ChallengeReport {
  /** The whole run, on the schedules as they stand. */
  readonly cycles: number;
  readonly solved: boolean;
  readonly blocks: readonly BlockScore[];
}

/** It holds no more than the page shows before the key is revealed. */
interface ExerciseReport {
  readonly secret: Noise['seed'];
  readonly noise: Noise['deviation'];
  readonly keyBits: number;
  readonly cycles: number;
  readonly reader: { readonly right: number; readonly of: number };
}

export interface Exercises {
  readonly challenge?: ChallengeReport;
  readonly exercise?: ExerciseReport;
  readonly notices?: readonly Problem[];
}

/** A refusal is only a notice, since the link's usual run has an answer all the same. */
async function orNotice(report: () => Promise<Exercises>): Promise<Exercises> {
  try {
    return await report();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return {
      notices: [{ ...error.problem, message: `The page cannot open this exercise. ${error.message}` }],
    };
  }
}

export function runChallenge<Config extends Hardware>(
  workload: Workload<Config, Run>,
  config: Config,
  fields: Fields,
  models: ModelStore,
): Promise<Exercises> {
  return orNotice(async () => {
    if (!isChallenge(fields)) return {};
    const edits = challengeEdits(workload.job(config).program, config.edits);
    const { cycles, program } = await runWorkload(workload, { ...config, edits }, models);
    const blocks = program.blocks
      .filter(({ ops }) => ops.length > 0)
      .map((block) => ({
        name: block.name,
        cycles: block.cycles,
        best: block.par,
        solved: meetsPar(block),
        score: standing(block, false),
      }));
    return { challenge: { cycles, solved: blocks.every(({ solved }) => solved), blocks } };
  });
}

export function runHiddenKey(page: PowerPage, fields: Fields, models: ModelStore): Promise<Exercises> {
  return orNotice(async () => {
    const noise = readNoise(fields, SECRET_KEY);
    const capture = await new PowerService(models).capture(exerciseTarget(page, fields), noise);
    const keyBits = bitLength(capture.key);
    const reader = { right: scoreOf(readerGuess(capture, noise.seed), capture.key), of: keyBits - 1 };
    const message =
      'The hidden key’s run is in exercise. The other fields are those of the link without secret.';
    return {
      exercise: { secret: noise.seed, noise: noise.deviation, keyBits, cycles: capture.trace.length, reader },
      notices: [{ field: SECRET_KEY, message }],
    };
  });
}
