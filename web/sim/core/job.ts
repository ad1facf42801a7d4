import type { BlockSource } from '../../catalog/blocks';
import type { Design } from '../../catalog/design';
import { findDesign } from '../../catalog/designs';
import { dividerLatency } from '../../catalog/hardware';
import type { PublishedOrder, ScalarPlan } from '../../catalog/program';
import { CapacityError, compileProgram } from '../../compiler/compile';
import { encodeProgram, type Image } from '../../compiler/encode';
import { constantOf, R_SQUARED } from '../../compiler/graph';
import { PLAIN_ONE } from '../../compiler/montgomery';
import type { Plan } from '../../compiler/schedule';
import type { CompiledProgram, Domain, Machine } from '../../compiler/types';
import type { Hardware } from '../../config/core';
import { bitLength } from '../../math/field';
import { Refusal } from '../../math/refusal';

/** A program to be run on some numbers. */
export interface Work {
  readonly blocks: readonly BlockSource[];
  readonly p: bigint;
  /** The program's inputs, but for constants. */
  readonly inputs: Readonly<Record<string, bigint>>;
  readonly scalar: ScalarPlan;
  readonly published?: PublishedOrder;
  /** The link key to blame if the program does not fit the core. */
  readonly field?: string;
}

interface Binary {
  readonly program: CompiledProgram;
  readonly image: Image;
}

/** All that the host loads into the core. */
export interface Job extends Binary {
  readonly design: string;
  readonly p: bigint;
  /** The multiplier's constant for this modulus, if it needs one. */
  readonly precomputed?: bigint;
  /** By variable, for each of the program's inputs. */
  readonly inputs: ReadonlyMap<string, bigint>;
  readonly scalar: ScalarPlan;
}

function domainOf({ rBits, lazy }: Design): Domain {
  if (rBits === undefined) return 'plain';
  return lazy ? 'lazy' : 'montgomery';
}

export function machineOf({ design: id, muls }: Pick<Hardware, 'design' | 'muls'>, bits: number): Machine {
  const design = findDesign(id);
  return { domain: domainOf(design), muls, mulCycles: design.latency(bits), divCycles: dividerLatency(bits) };
}

/** What a register holds for the number 1: R mod p on a Montgomery core. */
export function montgomeryFactor(design: string, p: bigint): bigint {
  return (1n << BigInt(findDesign(design).rBits?.(bitLength(p)) ?? 0)) % p;
}

function compileOrRefuse(
  blocks: Work['blocks'],
  machine: Machine,
  plan: Plan,
  field: string,
): CompiledProgram {
  try {
    return compileProgram(blocks, machine, plan);
  } catch (error) {
    if (!(error instanceof CapacityError)) throw error;
    throw new Refusal(Object.keys(plan.edits ?? {})[0] ?? field, error.message);
  }
}

// A change of k or of P leaves the microcode as it is, so each program keeps its last compilation.
const lastBinaries = new WeakMap<Work['blocks'], Binary & { readonly key: string }>();

function binaryOf(blocks: Work['blocks'], machine: Machine, plan: Plan, field: string): Binary {
  const key = JSON.stringify([machine, plan]);
  let binary = lastBinaries.get(blocks);
  if (binary?.key !== key) {
    const program = compileOrRefuse(blocks, machine, plan, field);
    binary = { key, program, image: encodeProgram(program) };
    lastBinaries.set(blocks, binary);
  }
  return binary;
}

/** Compiles the program for this hardware, and gathers what the host loads beside it. */
export function prepareJob(
  { blocks, p, inputs, scalar, published, field = 'formulas' }: Work,
  hardware: Hardware,
): Job {
  const { design, muls, schedule, edits } = hardware;
  const plan = { scheduler: schedule, edits, ...(published?.muls === muls && { published }) };
  const { program, image } = binaryOf(blocks, machineOf(hardware, bitLength(p)), plan, field);
  const known = new Map(
    Object.entries({ ...inputs, [R_SQUARED]: montgomeryFactor(design, p) ** 2n, [PLAIN_ONE]: 1n }),
  );
  const valueOf = (name: string): bigint => {
    const value = known.get(name) ?? constantOf(name);
    if (value === undefined) throw new Error(`The program reads ${name}, which has no value`);
    return value % p;
  };
  const loaded = new Map(program.inputs.map((name) => [name, valueOf(name)]));
  const precomputed = findDesign(design).precomputed?.(p, bitLength(p));
  return { program, image, design, p, precomputed, inputs: loaded, scalar };
}
