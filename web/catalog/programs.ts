import { HAMBURG } from './coZ/hamburg';
import { CO_Z_PROGRAMS } from './coZ/withZ';
import { XY_ONLY_PROGRAMS } from './coZ/xyOnly';
import { XZ_ONLY_PROGRAMS } from './coZ/xzOnly';
import { affineStandard } from './formulas/affine';
import { edwardsDedicated, edwardsUnified, extendedDedicated, extendedUnified } from './formulas/edwards';
import { jacobianBaldwin } from './formulas/jacobian';
import type { GroupLaw, PointSystem } from './formulas/law';
import { withOwnFormulas, type OwnFormulas } from './formulas/own';
import { projectiveBaldwin, projectiveComplete, projectiveJaveed, projectiveLi } from './formulas/projective';
import { doubleAndAdd } from './methods/doubleAndAdd';
import { dummyAdd } from './methods/dummyAdd';
import { generalProgram, type GeneralMethod } from './methods/general';
import { joye, ladder } from './methods/ladders';
import { alwaysAdd, rightToLeft } from './methods/rightToLeft';
import type { Program, ProgramChoice } from './program';
import { publishedOrder } from './publishedOrders';

export const LAWS: readonly GroupLaw[] = [
  affineStandard,
  projectiveBaldwin,
  projectiveJaveed,
  projectiveLi,
  projectiveComplete,
  jacobianBaldwin,
  edwardsDedicated,
  edwardsUnified,
  extendedDedicated,
  extendedUnified,
];
export const POINT_SYSTEMS: readonly PointSystem[] = [...new Set(LAWS.map(({ system }) => system))];
export const METHODS: readonly GeneralMethod[] = [
  doubleAndAdd,
  rightToLeft,
  alwaysAdd,
  dummyAdd,
  ladder,
  joye,
];

/** Every program, in menu order: for each choice, the default comes first. */
export const PROGRAMS: readonly Program[] = [
  ...LAWS.flatMap((law) =>
    METHODS.map((method) => ({ ...generalProgram(law, method), published: publishedOrder(law, method) })),
  ),
  ...CO_Z_PROGRAMS,
  ...XZ_ONLY_PROGRAMS,
  ...XY_ONLY_PROGRAMS,
  HAMBURG,
];

export function choiceOf({ coords, formulas, method }: Program): ProgramChoice {
  return { coords: coords.id, formulas: formulas.id, method: method.id };
}

/** A choice of program, in which a user's formulas may stand in for the built-in ones. */
export interface OwnChoice extends ProgramChoice {
  readonly own?: OwnFormulas;
}

const MOST_REMEMBERED = 100;
// The same choice must give the same object, by which its compilation is remembered.
const ownPrograms = new Map<string, Program>();

function ownProgram({ coords, formulas, method }: ProgramChoice, own: OwnFormulas): Program {
  const key = JSON.stringify([coords, formulas, method, own]);
  const law = LAWS.find(({ system, id }) => system.id === coords && id === formulas);
  const general = METHODS.find(({ id }) => id === method);
  if (!law || !general)
    throw new Error(`${coords}, ${formulas}, ${method} has no doubling and addition to replace`);
  const program = ownPrograms.get(key) ?? generalProgram(withOwnFormulas(law, own), general);
  if (ownPrograms.size > MOST_REMEMBERED) ownPrograms.clear();
  ownPrograms.set(key, program);
  return program;
}

export function findProgram(choice: OwnChoice): Program {
  const { coords, formulas, method, own } = choice;
  if (own) return ownProgram(choice, own);
  const program = PROGRAMS.find(
    (candidate) =>
      candidate.coords.id === coords && candidate.formulas.id === formulas && candidate.method.id === method,
  );
  if (!program) throw new Error(`No program is ${coords}, ${formulas}, ${method}`);
  return program;
}
