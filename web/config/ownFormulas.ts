import type { PointSystem } from '../catalog/formulas/law';
import type { OwnFormula, OwnFormulas } from '../catalog/formulas/own';
import { POINT_SYSTEMS } from '../catalog/programs';
import type { Formula } from '../compiler/formula/analyse';
import {
  type Claim,
  type Counterexample,
  misfitsOf,
  type PointOperation,
  tryOnPoints,
} from '../compiler/formula/lawCheck';
import { curvesOf, type Fit, fitOf, usualCurve } from '../compiler/formula/lawFit';
import { proveClaim } from '../compiler/formula/lawProof';
import type { Curve, Point } from '../math/curve';
import { samePoint } from '../math/group';
import { itemAt } from '../math/lists';
import { Refusal } from '../math/refusal';
import { type Fields, listChoices } from './fields';
import { readFormulaText } from './formulaText';
import { formatNumber } from './numbers';
import { shorten } from './numberText';

export const OWN_KEYS = { double: 'op3.double', add: 'op3.add' } as const;
export const OPERATION_NOUNS = { double: 'doubling', add: 'addition' } as const;
export const POINT_OPERATIONS: readonly PointOperation[] = ['double', 'add'];

/** The coordinates with a Z, whose zero tells the core that a formula has given no point. */
const WITH_Z = POINT_SYSTEMS.filter(({ weight }) => weight === 'Z');

export function systemForOwn(coords: string): PointSystem | undefined {
  return WITH_Z.find(({ id }) => id === coords);
}

/** Seven whole numbers of a large field would bury the rest of the message. */
function brief(value: bigint): string {
  return shorten(formatNumber(value), 12);
}

function pointText(point: Point): string {
  return point === 'infinity' ? 'infinity' : `(${brief(point.x)}, ${brief(point.y)})`;
}

function blame(wrong: readonly string[]): string {
  return `${wrong.join(' and ')} ${wrong.length === 1 ? 'is' : 'are'} wrong`;
}

export function describeFailure(
  { points, inputs, got, expected }: Counterexample,
  wrong: readonly string[],
): string {
  const task = `${points.length === 1 ? 'Doubling' : 'Adding'} ${points.map(pointText).join(' and ')}`;
  const scales = [...inputs]
    .filter(([name]) => /^Z\d$/.test(name))
    .map(([name, z]) => `${name} = ${brief(z)}`);
  const given = scales.length === 0 ? task : `${task}, with ${scales.join(' and ')},`;
  return samePoint(got, expected)
    ? `${given} gives a T3 that is not X3·Y3/Z3.`
    : `${given} gives ${pointText(got)}, but the group law gives ${pointText(expected)}. ${blame(wrong)}.`;
}

/** Names the curves by their a where that sets them apart, as in `a = 0`. */
function describeCurves({ curves, curve: inHand }: Fit): string {
  const first = curves.find(({ name }) => name === inHand.name) ?? itemAt(curves, 0);
  const signedA = ({ a, p }: Curve): bigint => (2n * a > p ? a - p : a);
  const alike = curvesOf(first.form).filter((curve) => signedA(curve) === signedA(first));
  const names = curves.map(({ name = '' }) => name);
  if (alike.map(({ name }) => name).join() !== names.join()) return listChoices(names);
  return `curves with a = ${String(signedA(first)).replace('-', '−')}, such as ${first.name ?? ''}`;
}

/** Says where a formula that failed the claim does belong, unless that adds nothing. */
export function describeFit(fit: Fit, failed?: Claim): string | undefined {
  const { system, operation, curves, wrong } = fit;
  const where = `${system.title} coordinates`;
  const isElsewhere = system !== failed?.system || operation !== failed.operation;
  const noun = `${operation === 'add' ? 'an' : 'a'} ${OPERATION_NOUNS[operation]}`;
  if (curves.length === 0)
    return isElsewhere && wrong.length > 0
      ? `It comes closest to ${noun} in ${where}, where ${blame(wrong)}.`
      : undefined;
  if (curves.length < curvesOf(system.form).length)
    return `It does fit ${where}, as ${noun}, but only on ${describeCurves(fit)}.`;
  return isElsewhere ? `It does fit ${where}, as ${noun}.` : undefined;
}

function withFit(reason: string, formula: Formula, curve: Curve, failed?: Claim): string {
  const fit = describeFit(
    fitOf(formula, ({ form }) => (form === curve.form ? curve : usualCurve(form, curve.p))),
    failed,
  );
  return fit === undefined ? reason : `${reason} ${fit}`;
}

/** Lets a formula into the core's program only if no input can make it yield a wrong point. */
export function admit(claim: Claim, text: string): OwnFormula {
  const { formula, operation, system, curve } = claim;
  const refusal = (message: string): Refusal => new Refusal(OWN_KEYS[operation], message);
  const [misfit] = misfitsOf(claim);
  if (misfit !== undefined) throw refusal(withFit(misfit, formula, curve, claim));
  if (formula.count.divisions > 0 || !systemForOwn(system.id))
    throw refusal(
      'The core takes only formulas with a Z and no division: a zero Z is how it learns of a failure.',
    );
  const { failure, wrong } = tryOnPoints(claim);
  if (failure) throw refusal(withFit(describeFailure(failure, wrong), formula, curve, claim));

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
    const formula = readFormulaText(key, text);
    const system = systemForOwn(coords);
    if (system) return [[operation, admit({ formula, operation, system, curve }, text)] as const];
    const needs = `Your own formula needs ${listChoices(WITH_Z.map(({ id }) => id))} coordinates.`;
    throw new Refusal(key, withFit(needs, formula, curve));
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
