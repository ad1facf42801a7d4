import type { PointSystem } from '../catalog/formulas/law';
import type { OwnFormula, OwnFormulas } from '../catalog/formulas/own';
import { POINT_SYSTEMS } from '../catalog/programs';
import {
  type Claim,
  type Counterexample,
  misfitOf,
  type PointOperation,
  tryOnPoints,
} from '../compiler/formula/lawCheck';
import { proveClaim } from '../compiler/formula/lawProof';
import type { Curve, Point } from '../math/curve';
import { Refusal } from '../math/refusal';
import { listChoices, type Fields } from './fields';
import { readFormulaText } from './formulaText';
import { formatNumber } from './numbers';

export const OWN_KEYS = { double: 'op3.double', add: 'op3.add' } as const;
export const POINT_OPERATIONS: readonly PointOperation[] = ['double', 'add'];

/** The coordinates with a Z, whose zero tells the core that a formula has given no point. */
const WITH_Z = POINT_SYSTEMS.filter(({ weight }) => weight === 'Z');

export function systemForOwn(coords: string): PointSystem | undefined {
  return WITH_Z.find(({ id }) => id === coords);
}

function pointText(point: Point): string {
  return point === 'infinity' ? 'infinity' : `(${formatNumber(point.x)}, ${formatNumber(point.y)})`;
}

export function describeCounterexample({ points, inputs, got, expected, isOnlyT }: Counterexample): string {
  const task =
    points.length === 1
      ? `Doubling ${points.map(pointText).join()}`
      : `Adding ${points.map(pointText).join(' and ')}`;
  const scales = [...inputs]
    .filter(([name]) => /^Z\d$/.test(name))
    .map(([name, z]) => `${name} = ${formatNumber(z)}`);
  const given = scales.length === 0 ? task : `${task}, with ${scales.join(' and ')},`;
  return isOnlyT
    ? `${given} gives a T3 that is not X3·Y3/Z3.`
    : `${given} gives ${pointText(got)}, but the group law gives ${pointText(expected)}.`;
}

/** Lets a formula into the core's program only if no input can make it yield a wrong point. */
export function admit(claim: Claim, text: string): OwnFormula {
  const { formula, operation, system, curve } = claim;
  const refusal = (message: string): Refusal => new Refusal(OWN_KEYS[operation], message);
  const misfit = misfitOf(claim);
  if (misfit !== undefined) throw refusal(misfit);
  if (formula.count.divisions > 0 || !systemForOwn(system.id))
    throw refusal(
      'The core takes only formulas with a Z and no division: a zero Z is how it learns of a failure.',
    );
  const { failure } = tryOnPoints(claim);
  if (failure) throw refusal(describeCounterexample(failure));

  const proof = proveClaim(claim);
  if (proof === 'too intricate') throw refusal('The formula’s degree is too high for it to be proved right.');
  if (proof === 'wrong') throw refusal('Multiplied out, the formula is not the group law of this curve.');
  if (proof === 'right' && operation === 'double' && curve.form === 'weierstrass')
    throw refusal('This doubling’s Z3 has a factor other than Y1 and Z1, so it can fail on ordinary points.');
  return { text, inputs: formula.inputs, isTight: proof === 'tight' };
}

/** Reads `op3.double` and `op3.add`, and checks them on this curve. */
export function readOwnFormulas(fields: Fields, coords: string, curve: Curve): OwnFormulas | undefined {
  const entries = POINT_OPERATIONS.flatMap((operation) => {
    const key = OWN_KEYS[operation];
    const text = fields[key];
    if (text === undefined) return [];
    const system = systemForOwn(coords);
    if (!system)
      throw new Refusal(
        key,
        `Your own formula needs ${listChoices(WITH_Z.map(({ id }) => id))} coordinates.`,
      );
    return [
      [operation, admit({ formula: readFormulaText(key, text), operation, system, curve }, text)] as const,
    ];
  });
  return entries.length === 0 ? undefined : Object.fromEntries(entries);
}

export function ownFields(own: OwnFormulas = {}): Fields {
  return Object.fromEntries(
    POINT_OPERATIONS.flatMap((operation) => {
      const formula = own[operation];
      return formula ? [[OWN_KEYS[operation], formula.text]] : [];
    }),
  );
}
