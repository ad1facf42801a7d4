// A machine without its units, and a program's ROM alone: the parts that a core's cost is composed from.
import type { MachineKind } from '../../web/catalog/hardware';
import { SHELLS, shellWidths } from '../../web/catalog/shell';
import { romOf } from '../../web/export/rom';
import { type Build, CLOCK_PORT } from '../../web/export/synthesis';
import { SCALAR_SPARE_BITS } from '../../web/export/wholeCore';
import { indices, itemAt } from '../../web/math/lists';
import type { Job as CoreJob } from '../../web/sim/core/job';
import { energyOf } from '../asic/energy';
import { rounded } from '../../web/gates/size';
import { type Bench, cellJob, pointOf } from '../asic/flow';
import { GateSimulator, LANES } from '../asic/simulator';
import { ecp5MappedJob } from '../fpga/ecp5';
import { type Job, SynthesisError } from '../job';
import { shellBench, type ShellShape } from './shellBench';
import { coreAt, withFields } from './wholeCore';

type Target = 'asic' | 'ecp5';

const ANY_MULTIPLIER = 'mul_r2im';

function shellBuild(
  machine: MachineKind,
  { bits, muls, registers }: ShellShape,
  withRegisters: boolean,
): Build {
  const units = [
    'g_add.u_add',
    ...(machine === 'ideal' ? ['g_div.u_div'] : []),
    ...indices(muls).map(() => 'g_mul.u_mul'),
  ];
  return {
    module: machine === 'lean' ? 'lean_core' : 'core',
    parameters: {
      Width: bits,
      Muls: muls,
      Registers: registers,
      ScalarWidth: bits + SCALAR_SPARE_BITS,
      GateClocks: 0,
      Lazy: 0,
      Fermat: 0,
    },
    tied: { n_i: bits },
    macros: [`MULTIPLIER=${ANY_MULTIPLIER}`],
    detached: {
      store: 'u_program',
      ...Object.fromEntries(units.map((instance, slot) => [`unit${slot}`, `g_unit[${slot}].${instance}`])),
      ...(!withRegisters && { file: 'u_registers' }),
    },
    // The renaming that the lean sequencer holds is as large as the register file makes it, and counts there.
    ...(machine === 'lean' && !withRegisters && { dropped: ['file__order_i'] }),
  };
}

export function shellJobs(machine: MachineKind, target: Target): Job[] {
  const { whole, control, registers, muls } = SHELLS[machine];
  const jobOf = (design: string, shape: ShellShape): Job => {
    const name = { kind: 'shell', design, ...shape } as const;
    const build = shellBuild(machine, shape, design === whole);
    return target === 'asic'
      ? cellJob(name, build, shellBench(machine, shape, design === whole))
      : ecp5MappedJob(name, build);
  };
  return shellWidths(target).flatMap((bits) => [
    jobOf(control, { bits, muls: 1, registers: itemAt(registers, 0) }),
    ...registers.flatMap((count) =>
      muls.map((units) => jobOf(whole, { bits, muls: units, registers: count })),
    ),
  ]);
}

function romBench({ image: { code } }: CoreJob): Bench {
  return {
    settings: { revision: 1 },
    method: 'From the toggles of the gate-level netlist, as every word is read in order and checked.',
    measure(mapping) {
      const simulator = new GateSimulator(mapping.netlist, CLOCK_PORT);
      for (const [address, word] of code.entries()) {
        simulator.drive('pc_i', () => BigInt(address));
        simulator.tick();
        if (simulator.read('instruction_o', 0) !== word)
          throw new SynthesisError(`The netlist gives the wrong word at address ${address}.`);
      }
      const { dynamicPj } = energyOf(mapping.netlist, simulator.takeActivity(), pointOf(mapping));
      return { issuePj: rounded(dynamicPj / code.length / LANES) };
    },
  };
}

export function romJob(link: string, target: Target): Job {
  const { job, name: core } = coreAt(link);
  const { bits, muls, coords, formulas, method } = core;
  const design = SHELLS[job.program.machine.kind].rom;
  const name = { kind: 'shell', design, bits, muls, coords, formulas, method } as const;
  const { module, text } = romOf(job);
  const build = {
    module,
    parameters: {},
    tied: {},
    generated: { [module]: text },
    timedOutput: 'instruction_o',
  };
  const bare = target === 'asic' ? cellJob(name, build, romBench(job)) : ecp5MappedJob(name, build);
  return withFields(bare, { words: job.image.code.length, flipFlops: undefined, link });
}
