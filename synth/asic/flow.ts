import { sum } from 'd3-array';
import { rtlClosure, sourceHash } from '../../wasm/sources';
import type { Design } from '../../web/catalog/design';
import type { CostRecord } from '../../web/catalog/records';
import type { Job } from '../job';
import { MEASURED_PRODUCTS, exerciseMultiplier, type Contract } from './bench';
import { energyOf } from './energy';
import { mapToCells, type Mapping } from './mapping';
import { ABC_CONSTRAINTS, CLOCK_PORT, RECIPE, timingScript, yosysScript } from './recipe';
import { GateSimulator } from './simulator';

const METHOD = {
  area: 'The sum of the cells after mapping by Yosys, with Sklansky adders. No wires.',
  clock: 'The critical path by OpenSTA, with an ideal clock and no wire delay.',
  energy:
    `The mean over ${MEASURED_PRODUCTS} checked products of random operands, from the toggles of the ` +
    'gate-level netlist. No wires, clock tree or glitches.',
};

/** A Montgomery design returns x·y / 2^rBits. */
type Multiplier = Design & { readonly rBits?: (bits: number) => number };

const rounded = (value: number): number => Number(value.toPrecision(5));

function measure({ library, netlist, periodNs }: Mapping, contract: Contract): Partial<CostRecord> {
  const activity = exerciseMultiplier(new GateSimulator(netlist, CLOCK_PORT), contract);
  const { dynamicPj, leakagePj } = energyOf(netlist, activity, { ...RECIPE, volts: library.volts, periodNs });
  const area = sum(netlist.instances, ({ cell }) => cell.area);
  return {
    area,
    areaUnit: 'µm²',
    gateEquivalents: Math.round(area / library.cell(RECIPE.unitGate).area),
    cells: netlist.instances.length,
    flipFlops: netlist.instances.filter(({ cell }) => cell.isFlipFlop).length,
    mhz: rounded(1000 / periodNs),
    cycles: contract.latency,
    energyPj: rounded((dynamicPj + leakagePj) / MEASURED_PRODUCTS),
    dynamicPj: rounded(dynamicPj / MEASURED_PRODUCTS),
    leakagePj: rounded(leakagePj / MEASURED_PRODUCTS),
  };
}

/** The cell-library flow for one multiplier at one size. */
export function asicJob(design: Multiplier, bits: number): Job {
  const identity = {
    kind: 'multiplier',
    design: design.id,
    bits,
    target: 'asic',
    origin: 'synthesised',
  } as const;
  const sources = rtlClosure([design.module]);
  const contract = { bits, latency: design.latency(bits), rBits: design.rBits?.(bits) ?? 0 };
  const scripts = [ABC_CONSTRAINTS, yosysScript(design.module, sources, bits), timingScript(design.module)];
  const hash = sourceHash(sources, [RECIPE, scripts, contract]);
  const run = (): CostRecord => {
    const mapping = mapToCells(design.module, sources, bits);
    const provenance = {
      technology: RECIPE.technology,
      tools: mapping.tools,
      sourceHash: hash,
      command: `npm run synth -- --design ${design.id} --bits ${bits} --force`,
      method: METHOD,
    };
    return { ...identity, ...measure(mapping, contract), provenance };
  };
  return { identity, sourceHash: hash, run };
}
