import { sum } from 'd3-array';
import { rtlClosure, sourceHash } from '../../wasm/sources';
import type { CostRecord } from '../../web/catalog/records';
import type { Job, RunOptions } from '../job';
import { MEASURED_OPERATIONS, exerciseUnit, idleUnit } from './bench';
import type { Contract } from './contract';
import { energyOf, leakageNw } from './energy';
import { mapToCells, type Mapping } from './mapping';
import { CLOCK_PORT, RECIPE, scriptsFor } from './recipe';
import { GateSimulator } from './simulator';
import type { Subject } from './subjects';

const METHOD = {
  area: 'The sum of the cells after mapping by Yosys, with Sklansky adders. No wires.',
  clock: 'The critical path by OpenSTA, with an ideal clock and no wire delay.',
  energy:
    `The mean over ${MEASURED_OPERATIONS} checked operations on random operands, from the toggles of the ` +
    'gate-level netlist. No wires, clock tree or glitches.',
};

const rounded = (value: number): number => Number(value.toPrecision(5));

function measure({ library, netlist, periodNs }: Mapping, contract: Contract): Partial<CostRecord> {
  const simulator = new GateSimulator(netlist, CLOCK_PORT);
  const point = { ...RECIPE, volts: library.volts, periodNs };
  const { dynamicPj, leakagePj } = energyOf(netlist, exerciseUnit(simulator, contract), point);
  const idle = idleUnit(simulator, contract);
  const area = sum(netlist.instances, ({ cell }) => cell.area);
  return {
    area,
    areaUnit: 'µm²',
    gateEquivalents: Math.round(area / library.cell(RECIPE.unitGate).area),
    cells: netlist.instances.length,
    flipFlops: netlist.instances.filter(({ cell }) => cell.isFlipFlop).length,
    mhz: rounded(1000 / periodNs),
    cycles: contract.latency,
    energyPj: rounded((dynamicPj + leakagePj) / MEASURED_OPERATIONS),
    dynamicPj: rounded(dynamicPj / MEASURED_OPERATIONS),
    leakagePj: rounded(leakagePj / MEASURED_OPERATIONS),
    idlePj: rounded(energyOf(netlist, idle, point).dynamicPj / idle.cycles),
    leakageNw: rounded(leakageNw(netlist)),
  };
}

/** The cell-library flow for one unit at one size. */
export function asicJob({ name, build, contract }: Subject): Job {
  const identity = { ...name, target: 'asic', origin: 'synthesised' } as const;
  const sources = rtlClosure([build.module]);
  const hash = sourceHash(sources, [RECIPE, scriptsFor(build, sources), contract]);
  const run = (options: RunOptions = {}): CostRecord => {
    const mapping = mapToCells(build, sources, options);
    const provenance = {
      technology: RECIPE.technology,
      tools: mapping.tools,
      sourceHash: hash,
      command: `npm run synth -- --design ${name.design} --bits ${name.bits} --force`,
      method: METHOD,
    };
    return { ...identity, ...measure(mapping, contract), provenance };
  };
  return { identity, sourceHash: hash, run };
}
