import { CURVES } from '../catalog/curves';
import { INVERSIONS_OF, type MachineKind } from '../catalog/hardware';
import type { ProgramChoice } from '../catalog/program';
import { findProgram } from '../catalog/programs';
import type { CostRecord } from '../catalog/records';
import type { SchedulerName } from '../compiler/types';
import type { Fields } from '../config/fields';
import { formatLink } from '../config/link';
import type { CurveForm } from '../math/curve';
import { bitLength, isPrime } from '../math/field';

/** One point of the space of cores, on any technology. */
export interface CoreSpec extends ProgramChoice {
  readonly design: string;
  readonly bits: number;
  readonly muls: number;
  /** `ideal` if absent, as in a link. It inverts in that machine's usual way. */
  readonly machine?: MachineKind;
}

/** Its name in links, such as `core.r4pim.256.3.projective.baldwin.da`. A lean core's ends in `.lean`. */
export function coreId({ design, bits, muls, coords, formulas, method, machine }: CoreSpec): string {
  return `core.${design}.${bits}.${muls}.${coords}.${formulas}.${method}${machine === 'lean' ? '.lean' : ''}`;
}

/** The parts of a name, which may not all exist. */
export function parseCoreId(id: string): CoreSpec | undefined {
  const [, design = '', bits, muls, coords = '', formulas = '', method = '', last] = id.split('.');
  const machine = last === 'lean' ? last : 'ideal';
  const spec = { design, bits: Number(bits), muls: Number(muls), coords, formulas, method, machine } as const;
  return coreId(spec) === id ? spec : undefined;
}

/** Each of these curves has the point (2, 3) modulo any prime. */
const COEFFICIENTS: Readonly<Record<CurveForm, Fields>> = {
  weierstrass: { a: '-3', b: '7' },
  'twisted-edwards': { a: '16', d: '2' },
};

const primes = new Map<number, string>();

/** The largest of this many bits. */
export function primeOf(bits: number): string {
  let prime = primes.get(bits);
  for (let offset = 1n; prime === undefined; offset += 2n) {
    if (isPrime(2n ** BigInt(bits) - offset)) prime = `2^${bits}-${offset}`;
  }
  primes.set(bits, prime);
  return prime;
}

/** A named curve of exactly this size, where there is one. */
export function curveFields(bits: number, form: CurveForm): Fields {
  const named = CURVES.find(({ curve }) => curve.form === form && bitLength(curve.p) === bits)?.curve.name;
  return named ? { curve: named } : { p: primeOf(bits), ...COEFFICIENTS[form], px: '2', py: '3' };
}

/** 1001 1001 … in binary: as long as the field, with half its bits set. */
function scalarOf(bits: number): string {
  return `0x${BigInt(`0b${''.padEnd(bits, '1001')}`).toString(16)}`;
}

/** The Core page's keys for the run that stands for a core. */
export function exampleFields(spec: CoreSpec, schedule: SchedulerName): Fields {
  const { design, bits, muls, coords, formulas, method, machine = 'ideal' } = spec;
  const curve = curveFields(bits, findProgram(spec).coords.form);
  const hardware = { machine, design, muls: String(muls), schedule, inversion: INVERSIONS_OF[machine][0] };
  return { ...curve, k: scalarOf(bits), coords, formulas, method, ...hardware };
}

/** Opens the core with this record's multiplier, at its field size. */
export function coreLink({ design, bits }: Pick<CostRecord, 'design' | 'bits'>): string {
  return formatLink('core', { ...curveFields(bits, 'weierstrass'), design });
}
