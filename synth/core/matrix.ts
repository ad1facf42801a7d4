import { MAX_MULTIPLIERS } from '../../web/catalog/hardware';
import { SHELL } from '../../web/catalog/shell';
import { indices } from '../../web/math/lists';
import { cellJob } from '../asic/flow';
import { ecp5MappedJob } from '../fpga/ecp5';
import type { Job } from '../job';
import { shellBuild, type CoreShape } from './builds';
import { shellBench } from './shellBench';
import { wholeCoreJob } from './wholeCore';

/** Between them these cover each kind of multiplier, from one to six of them, and few registers to many. */
const WHOLE_CORES = [
  'curve=teach8&k=173&coords=affine&method=da&design=r2im&muls=1',
  'curve=teach8&k=173&coords=projective&formulas=javeed&method=daa&design=r4pim&muls=4',
  'curve=teach16&k=43691&coords=jacobian&method=da&design=mmm-lazy&muls=2',
  'curve=teach16&k=43691&coords=hamburg&design=r8bpim&muls=3',
  'curve=edwards16&k=10923&coords=extended&method=ladder&design=ssmmcsa&muls=6',
  'curve=teach32&k=0xaaab&coords=co-z&method=ladder&design=mmm&muls=2',
  'curve=teach32&k=0xaaab&coords=projective&method=da&design=r4bim&muls=5',
  'curve=secp256r1&k=5&coords=jacobian&method=da&design=r2im&muls=1',
  'curve=secp256r1&k=5&coords=projective&formulas=javeed&method=da&design=r4pim&muls=4',
];

/** Mapping to LUTs is slow, so it has only these of the shell's register counts. */
const FPGA_REGISTERS = [4, 20];

function shellJobs(shape: CoreShape, design: string): Job[] {
  const withRegisters = design === SHELL.whole;
  const name = { kind: 'shell', design, ...shape } as const;
  const build = shellBuild(shape, withRegisters);
  const onFpga = FPGA_REGISTERS.includes(shape.registers) ? [ecp5MappedJob(name, build)] : [];
  return [cellJob(name, build, shellBench(shape, withRegisters)), ...onFpga];
}

export function coreJobs(): Job[] {
  const counts = indices(MAX_MULTIPLIERS).map((index) => index + 1);
  const shells = SHELL.widths.flatMap((bits) => [
    ...shellJobs({ bits, muls: 1, registers: SHELL.registers[0] }, SHELL.control),
    ...SHELL.registers.flatMap((registers) =>
      counts.flatMap((muls) => shellJobs({ bits, muls, registers }, SHELL.whole)),
    ),
  ]);
  return [...shells, ...WHOLE_CORES.map((query) => wholeCoreJob(`#/core?v=1&${query}&schedule=list`))];
}
