import { affineStandard } from './formulas/affine';
import { jacobianBaldwin } from './formulas/jacobian';
import type { GroupLaw } from './formulas/law';
import { projectiveBaldwin, projectiveJaveed } from './formulas/projective';
import { alwaysAdd } from './methods/alwaysAdd';
import { doubleAndAdd } from './methods/doubleAndAdd';
import type { GeneralMethod } from './methods/general';
import type { Program, ProgramChoice } from './program';

const LAWS: readonly GroupLaw[] = [affineStandard, projectiveBaldwin, projectiveJaveed, jacobianBaldwin];
const METHODS: readonly GeneralMethod[] = [doubleAndAdd, alwaysAdd];

/** Every program, in menu order: for each choice, the default comes first. */
export const PROGRAMS: readonly Program[] = LAWS.flatMap((law) =>
  METHODS.map((method) => ({
    coords: law.system,
    formulas: law,
    method,
    blocks: method.blocks(law),
    planScalar: (task) => method.planScalar(task),
  })),
);

export function findProgram({ coords, formulas, method }: ProgramChoice): Program {
  const program = PROGRAMS.find(
    (candidate) =>
      candidate.coords.id === coords && candidate.formulas.id === formulas && candidate.method.id === method,
  );
  if (!program) throw new Error(`No program is ${coords}, ${formulas}, ${method}`);
  return program;
}
