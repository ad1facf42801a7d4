// The flows, for a user's design that has passed its check.
import type { Build } from '../../web/export/synthesis';
import { portWith } from '../../web/sim/own/connection';
import { hasOneClock, identityOf, ownReadingScript } from '../../web/sim/own/cost';
import type { OpenDesign } from '../../web/sim/own/open';
import { energyOf } from '../asic/energy';
import { cellJob, energyPer, pointOf } from '../asic/flow';
import { ecp5DepthJob, ecp5Job } from '../fpga/ecp5';
import { xc6vJob } from '../fpga/xc6v';
import type { Job } from '../job';
import { exerciseDesign } from './bench';

export const OWN_TARGETS = ['asic', 'ecp5', 'xc6v'] as const;
export type OwnTarget = (typeof OWN_TARGETS)[number];

const ENERGY_METHOD =
  'The mean over checked operations on random operands, back to back and with any idle cycles that they need, ' +
  'from the toggles of the gate-level netlist. No wires, clock tree or glitches.';

/** `cycles` is the worst latency. A design with other clocks gets its area alone. */
export function ownJob(design: OpenDesign, cycles: number, target: OwnTarget): Job {
  const name = identityOf(design, cycles);
  const outside = {
    files: design.frontend.files,
    readingScript: ownReadingScript(design),
    clockPort: portWith(design.connection, 'clock') ?? '',
    hasOneClock: hasOneClock(design),
  };
  const build: Build = { module: design.netlist.top, parameters: {}, tied: {}, outside };
  if (target === 'xc6v') return xc6vJob(name, build, cycles);
  if (target === 'ecp5') return (outside.hasOneClock ? ecp5Job : ecp5DepthJob)(name, build, cycles);
  return cellJob(name, build, {
    settings: cycles,
    method: ENERGY_METHOD,
    measure(mapping) {
      if (!outside.hasOneClock) return { cycles };
      const { activity, operations } = exerciseDesign(design, mapping.netlist, cycles);
      return { cycles, ...energyPer(energyOf(mapping.netlist, activity, pointOf(mapping)), operations) };
    },
  });
}
