import { CURVES } from '../../catalog/curves';
import type { PointSystem } from '../../catalog/formulas/law';
import { POINT_SYSTEMS } from '../../catalog/programs';
import type { Formula } from '../../compiler/formula/analyse';
import { type Claim, misfitOf, tryOnPoints } from '../../compiler/formula/lawCheck';
import { readCurveAndPoint } from '../../config/curve';
import { type Fields, parseChoice } from '../../config/fields';
import type { Curve } from '../../math/curve';
import { itemAt } from '../../math/lists';

export const COORDS_KEY = 'law.coords';
export const CURVE_KEY = 'law.curve';

function curveFor({ form }: PointSystem, p: bigint, name: string | undefined): Curve {
  const chosen = name === undefined ? undefined : readCurveAndPoint({ curve: name }).curve;
  if (chosen?.form === form) return chosen;
  const suitable = CURVES.map(({ curve }) => curve).filter((curve) => curve.form === form);
  return suitable.find((curve) => curve.p === p) ?? itemAt(suitable, 0);
}

function holds(claim: Claim): boolean {
  const { passed, failure } = tryOnPoints(claim);
  return passed > 0 && !failure;
}

/** What the link says to check. Unless it names the coordinates, they are the first that the formula suits. */
export function claimOf(formula: Formula, p: bigint, view: Fields): Claim {
  const operation = formula.inputs.some((name) => /^[XYZT]2$/i.test(name)) ? 'add' : 'double';
  const ids = POINT_SYSTEMS.map(({ id }) => id);
  const coords = view[COORDS_KEY] ? parseChoice(COORDS_KEY, view[COORDS_KEY], ids) : undefined;
  const name = view[CURVE_KEY] === '' ? undefined : view[CURVE_KEY];
  const claims = POINT_SYSTEMS.filter(({ id }) => id === (coords ?? id)).map((system): Claim => ({
    formula,
    operation,
    system,
    curve: curveFor(system, p, name),
  }));
  const fitting = claims.filter((claim) => misfitOf(claim) === undefined);
  if (coords !== undefined) return itemAt(claims, 0);
  return fitting.find(holds) ?? fitting[0] ?? itemAt(claims, ids.indexOf('projective'));
}
