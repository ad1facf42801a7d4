import { sourceHash } from '../../wasm/sources';
import type { CostRecord } from '../../web/catalog/records';
import { CELL_AREA_METHOD } from '../../web/gates/scripts';
import { rounded, sizeOf } from '../../web/gates/size';
import { commandFor, type Job, type Name, type RunOptions } from '../job';
import { MEASURED_OPERATIONS, exerciseUnit, idleUnit } from './bench';
import type { Contract } from './contract';
import { type Energy, energyOf, leakageNw, type OperatingPoint } from './energy';
import { mapToCells, type Mapping } from './mapping';
import { CLOCK_PORT, scriptsFor, type Build } from '../../web/export/synthesis';
import { generatedCode, RECIPE, sourcesOf } from './recipe';
import { GateSimulator } from './simulator';
import type { Subject } from './subjects';

const METHOD = {
  area: CELL_AREA_METHOD,
  clock: 'The critical path by OpenSTA, with an ideal clock and no wire delay.',
  energy:
    `The mean over ${MEASURED_OPERATIONS} checked operations on random operands, from the toggles of the ` +
    'gate-level netlist. No wires, clock tree or glitches.',
};

export function pointOf({ library, periodNs }: Mapping): OperatingPoint {
  return { ...RECIPE, volts: library.volts, periodNs };
}

function sizeAndClock(mapping: Mapping, { outside }: Build): Partial<CostRecord> {
  const size = sizeOf(mapping.module, mapping.library, mapping.unitGate);
  if (outside?.hasOneClock === false) return size;
  return { ...size, mhz: rounded(1000 / mapping.periodNs), leakageNw: rounded(leakageNw(mapping.netlist)) };
}

/** The energy of one operation, from that of several. */
export function energyPer({ dynamicPj, leakagePj }: Energy, operations: number): Partial<CostRecord> {
  return {
    energyPj: rounded((dynamicPj + leakagePj) / operations),
    dynamicPj: rounded(dynamicPj / operations),
    leakagePj: rounded(leakagePj / operations),
  };
}

function measureUnit(mapping: Mapping, contract: Contract): Partial<CostRecord> {
  const { netlist } = mapping;
  const simulator = new GateSimulator(netlist, CLOCK_PORT);
  const point = pointOf(mapping);
  const energy = energyOf(netlist, exerciseUnit(simulator, contract), point);
  const idle = idleUnit(simulator, contract);
  return {
    cycles: contract.latency,
    ...energyPer(energy, MEASURED_OPERATIONS),
    idlePj: rounded(energyOf(netlist, idle, point).dynamicPj / idle.cycles),
  };
}

/** How the energy of a mapped netlist is measured. */
export interface Bench {
  /** Whatever decides the figures, for the source hash. */
  readonly settings: unknown;
  readonly method: string;
  readonly measure: (mapping: Mapping) => Partial<CostRecord> | Promise<Partial<CostRecord>>;
}

/** The cell-library flow for any hardware. */
export function cellJob(name: Name, build: Build, bench: Bench): Job {
  const identity = { ...name, target: 'asic', origin: 'synthesised' } as const;
  const sources = sourcesOf(build);
  const hash = sourceHash(sources, [
    RECIPE,
    scriptsFor(build, sources),
    bench.settings,
    ...generatedCode(build),
  ]);
  const run = async (options: RunOptions = {}): Promise<CostRecord> => {
    const mapping = mapToCells(build, sources, options);
    const provenance = {
      technology: mapping.technology,
      tools: mapping.tools,
      sourceHash: hash,
      command: commandFor(identity),
      method: { ...METHOD, energy: bench.method },
    };
    return { ...identity, ...sizeAndClock(mapping, build), ...(await bench.measure(mapping)), provenance };
  };
  return { identity, sourceHash: hash, run };
}

export function asicJob({ name, build, contract }: Subject): Job {
  return cellJob(name, build, {
    settings: contract,
    method: METHOD.energy,
    measure: (mapping) => measureUnit(mapping, contract),
  });
}
