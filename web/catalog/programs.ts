import { HAMBURG } from './coZ/hamburg';
import { CO_Z_PROGRAMS } from './coZ/withZ';
import { XY_ONLY_PROGRAMS } from './coZ/xyOnly';
import { XZ_ONLY_PROGRAMS } from './coZ/xzOnly';
import { affineStandard } from './formulas/affine';
import { edwardsDedicated, edwardsUnified, extendedDedicated, extendedUnified } from './formulas/edwards';
import { jacobianBaldwin } from './formulas/jacobian';
import type { GroupLaw } from './formulas/law';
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

export function findProgram({ coords, formulas, method }: ProgramChoice): Program {
  const program = PROGRAMS.find(
    (candidate) =>
      candidate.coords.id === coords && candidate.formulas.id === formulas && candidate.method.id === method,
  );
  if (!program) throw new Error(`No program is ${coords}, ${formulas}, ${method}`);
  return program;
}
