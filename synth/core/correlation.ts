// Prints how closely the model's register toggles follow the gate-level energy, cycle by cycle.
import { multipliersOf } from '../../web/compiler/machine';
import { deviation, mean, sum } from 'd3-array';
import { localModels } from '../../scripts/localModels';
import { readCoreConfig } from '../../web/config/core';
import { parseLink } from '../../web/config/link';
import { coreJob, runCore } from '../../web/sim/core/run';
import { Probe } from '../../web/sim/power/probe';
import { energyOf } from '../asic/energy';
import { pointOf } from '../asic/flow';
import { mapToCells } from '../asic/mapping';
import { CLOCK_PORT } from '../../web/export/synthesis';
import { sourcesOf } from '../asic/recipe';
import { GateSimulator } from '../asic/simulator';
import { wholeCoreOf } from '../../web/export/wholeCore';
import { openModel } from '../../web/sim/core/workload';
import { replay } from './wholeCore';

const LINK = '#/core?curve=teach8&k=173&coords=projective&formulas=javeed&method=da&design=r4pim&muls=3';

function pearson(xs: readonly number[], ys: readonly number[]): number {
  const [meanX = NaN, meanY = NaN] = [mean(xs), mean(ys)];
  const covariance = sum(xs, (x, at) => (x - meanX) * ((ys[at] ?? NaN) - meanY)) / (xs.length - 1);
  return covariance / ((deviation(xs) ?? NaN) * (deviation(ys) ?? NaN));
}

function movingSums(values: readonly number[], span: number): number[] {
  return values.slice(span - 1).map((_, from) => sum(values.slice(from, from + span)));
}

const link = process.argv[2] ?? LINK;
const config = readCoreConfig(parseLink(link).fields);
const job = coreJob(config);
const run = await runCore(config, localModels);
const build = wholeCoreOf(job);
const mapping = mapToCells(build, sourcesOf(build), {});

const simulator = new GateSimulator(mapping.netlist, CLOCK_PORT);
const flipFlops = mapping.netlist.instances.flatMap(({ cell, outputs }) => (cell.isFlipFlop ? outputs : []));
const gateLevel: { readonly energy: number; readonly flips: number }[] = [];
replay(simulator, job, run, () => {
  const activity = simulator.takeActivity();
  gateLevel.push({
    energy: energyOf(mapping.netlist, activity, pointOf(mapping)).dynamicPj,
    flips: sum(flipFlops, (net) => activity.toggles[net]),
  });
});

// The edge that ends a cycle of the model flips the registers, and so spends the energy of the next cycle.
const probe = new Probe(await openModel(job, localModels), job);
const toggles = [...probe.count(0, run.cycles - 1)];
const energies = gateLevel.slice(1).map(({ energy }) => energy);
const flips = gateLevel.slice(1).map((cycle) => cycle.flips);
const mulCycles = multipliersOf(job.program.machine).latency;
const correlations = {
  'dynamic energy, cycle by cycle': pearson(toggles, energies),
  [`dynamic energy, both summed over ${mulCycles} cycles (one product)`]: pearson(
    movingSums(toggles, mulCycles),
    movingSums(energies, mulCycles),
  ),
  'the toggles of the netlist’s flip-flops, cycle by cycle': pearson(toggles, flips),
};

console.log(link);
console.log(
  `${mapping.technology}: ${mapping.netlist.instances.length} cells, ${toggles.length} clock edges`,
);
console.log('Pearson’s r of the model’s toggles with');
for (const [name, r] of Object.entries(correlations)) console.log(`  ${r.toFixed(2)}  ${name}`);
