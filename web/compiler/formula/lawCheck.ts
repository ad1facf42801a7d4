import { greatest, group } from 'd3-array';
import type { PointSystem } from '../../catalog/formulas/law';
import { affineOf } from '../../catalog/methods/general';
import type { AffinePoint, Curve, Point } from '../../math/curve';
import { modPow } from '../../math/field';
import { addPoints } from '../../math/group';
import { itemAt } from '../../math/lists';
import { Refusal } from '../../math/refusal';
import { sampleNonZero, samplePoint, seededSampler } from '../../math/sample';
import type { Formula } from './analyse';
import { DivisionError, evaluate, residues } from './evaluate';
import { parametersOf } from './parameters';

export type PointOperation = 'double' | 'add';

/** That a formula doubles or adds points of this curve, in these coordinates. */
export interface Claim {
  readonly formula: Formula;
  readonly operation: PointOperation;
  readonly system: PointSystem;
  readonly curve: Curve;
}

export interface Counterexample {
  readonly points: readonly AffinePoint[];
  /** The values that the formula read. */
  readonly inputs: ReadonlyMap<string, bigint>;
  readonly got: Point;
  readonly expected: Point;
}

export interface Trials {
  readonly passed: number;
  /** Trials that met Z3 = 0 or a division by zero, and so gave no point. */
  readonly unanswered: number;
  /** The first trial that gave a wrong point. */
  readonly failure?: Counterexample;
  /** The outputs at fault. */
  readonly wrong: readonly string[];
}

const TRIALS = 24;

/** An affine formula has no weight: only the core needs a flag for infinity. */
function coordinatesOf({ names, weight, powers }: PointSystem): readonly string[] {
  return powers[0] === 0n ? names.filter((name) => name !== weight) : names;
}

function pointNumbers(operation: PointOperation): readonly (1 | 2)[] {
  return operation === 'double' ? [1] : [1, 2];
}

/** A sentence for each of the formula's names that does not fit the claim. */
export function misfitsOf({ formula, operation, system, curve }: Claim): string[] {
  const point = (number: number): string[] => coordinatesOf(system).map((name) => name + String(number));
  const known = [...pointNumbers(operation).flatMap(point), ...parametersOf(curve).keys()];
  const unknown = formula.inputs.filter((name) => !known.includes(name));
  const missing = point(3).filter((name) => !formula.statements.some((statement) => statement.name === name));
  return [
    ...unknown.map((name) => `The formula reads ${name}, and here it is given only ${known.join(', ')}.`),
    ...missing.map(
      (name) => `The formula never assigns ${name}: its result must be (${point(3).join(', ')}).`,
    ),
  ];
}

function sumOf(curve: Curve, first: AffinePoint, second: AffinePoint): Point {
  try {
    return addPoints(curve, first, second);
  } catch (error) {
    // An incomplete Edwards curve has sums with no x and y.
    if (error instanceof Refusal) return 'infinity';
    throw error;
  }
}

type Outputs = (coordinate: string) => bigint;

/** Nothing, if the formula divides by zero. */
function outputsOf(
  { formula, system, curve }: Claim,
  inputs: ReadonlyMap<string, bigint>,
): Outputs | undefined {
  try {
    const value = evaluate(formula.statements, residues(curve.p), inputs);
    return (name) => (coordinatesOf(system).includes(name) ? value(`${name}3`) : 1n);
  } catch (error) {
    if (error instanceof DivisionError) return undefined;
    throw error;
  }
}

/** A point has many spellings, so X and Y are judged against the formula's own Z, unless another Z would mend both. */
function wrongOutputs(
  { system, curve: { p } }: Claim,
  read: Outputs,
  got: AffinePoint,
  expected: Point,
): string[] {
  const { names, powers } = system;
  const [X, Y] = [itemAt(names, 0), itemAt(names, 1)];
  if (expected === 'infinity') return coordinatesOf(system).slice(-1);
  const wrong = [...(got.x === expected.x ? [] : [X]), ...(got.y === expected.y ? [] : [Y])];
  const skew = got.x ** powers[1] * expected.y ** powers[0] - got.y ** powers[0] * expected.x ** powers[1];
  if (wrong.length === 2 && names.includes('Z') && skew % p === 0n) return ['Z'];
  const hasWrongT = names.includes('T') && (read('T') * read('Z') - read('X') * read('Y')) % p !== 0n;
  return wrong.length === 0 && hasWrongT ? ['T'] : wrong;
}

/** Tries a claim whose names fit on seeded random points, each scaled by a random Z. */
export function tryOnPoints(claim: Claim, count = TRIALS): Trials {
  const { operation, system, curve, formula } = claim;
  const { p } = curve;
  const sample = seededSampler(1);
  const parameters = parametersOf(curve);
  const tally = { passed: 0, unanswered: 0 };
  const verdicts: string[][] = [];
  let failure: Counterexample | undefined;
  for (let trial = 0; trial < count; trial++) {
    const points = pointNumbers(operation).flatMap(() => samplePoint(curve, sample) ?? []);
    const [first, second = first] = points;
    if (!first || !second || points.length < pointNumbers(operation).length) break;
    const inputs = new Map(parameters);
    for (const [index, { x, y }] of points.entries()) {
      const z = sampleNonZero(p, sample);
      const [X, Y] = [x * modPow(z, system.powers[0], p), y * modPow(z, system.powers[1], p)];
      for (const [name, value] of Object.entries({ x, y, X, Y, Z: z, T: x * y * z }))
        inputs.set(`${name}${index + 1}`, value % p);
    }
    const read = outputsOf(claim, inputs);
    const got = read ? affineOf(system, read, p) : 'infinity';
    if (!read || got === 'infinity') {
      tally.unanswered++;
      continue;
    }
    const expected = sumOf(curve, first, second);
    const wrong = wrongOutputs(claim, read, got, expected);
    if (wrong.length === 0) {
      tally.passed++;
      continue;
    }
    verdicts.push(wrong.map((name) => `${name}3`));
    const used = new Map([...inputs].filter(([name]) => formula.inputs.includes(name)));
    failure ??= { points, inputs: used, got, expected };
  }
  // In a small field an output is often right by chance, so the commonest verdict counts.
  const wrong = greatest(group(verdicts, String).values(), ({ length }) => length)?.[0] ?? [];
  return { ...tally, failure, wrong };
}
