import { choiceOf, PROGRAMS } from '../../web/catalog/programs';

/** The keys of every program that can run on a curve. */
export const programsFor = (curve) =>
  PROGRAMS.filter(({ coords, formulas }) => coords.form === curve.form && !formulas.objection?.(curve)).map(
    choiceOf,
  );
