// Prints how closely the model's register toggles follow the gate-level energy, cycle by cycle.
import { deviation, mean, sum } from 'd3-array';
import { findDesign } from '../../web/catalog/designs';
import { readCoreConfig } from '../../web/config/core';
import { parseLink } from '../../web/config/link';
import { coreJob, runCore } from '../../web/sim/core/run';
import { Probe } from '../../web/sim/power/probe';
import { energyOf } from '../asic/energy';
import { pointOf } from '../asic/flow';
import { mapToCells } from '../asic/mapping';
import { CLOCK_PORT, sourcesOf } from '../asic/recipe';
import { GateSimulator } from '../asic/simulator';
import { coreBuild } from './builds';
import { localModels, replay, shapeOf } from './wholeCore';

const LINK = '#/core?curve=teach8&k=173&coords=projective&formulas=javeed&method=da&design=r4pim&muls=3';

function pearson(xs: readonly number[], ys: readonly number[]): number {
  const [meanX = NaN, meanY = NaN] = [mean(xs), mean(ys)];
  const covariance = sum(xs, (x, at) => (x - meanX) * ((ys[at] ?? NaN) - meanY)) / (xs.length - 1);
  return covariance / ((deviation(xs) ?? NaN) * (deviation(ys) ?? NaN));
}

const link = process.argv[2] ?? LINK;
const config = readCoreConfig(parseLink(link).fields);
const [job, models] = [coreJob(config), localModels()];
const run = await runCore(config, models);
const shape = shapeOf(job);
const build = coreBuild(shape, findDesign(config.design));
const mapping = mapToCells(build, sourcesOf(build), {});

const simulator = new GateSimulator(mapping.netlist, CLOCK_PORT);
const energies: number[] = [];
replay(simulator, job, run, () => {
  energies.push(energyOf(mapping.netlist, simulator.takeActivity(), pointOf(mapping)).dynamicPj);
});

// The edge that ends a cycle of the model flips the registers, and so spends the energy of the next cycle.
const toggles = new Probe(await models.open('core', job.design, shape.bits), job).count(0, run.cycles - 1);
console.log(link);
console.log(
  `${mapping.technology}: ${mapping.netlist.instances.length} cells, ${toggles.length} clock edges`,
);
console.log(
  `Pearson's r, toggles against dynamic energy: ${pearson([...toggles], energies.slice(1)).toFixed(2)}`,
);
