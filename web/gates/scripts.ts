// The steps of synthesis that every design goes through, a user's as well as the project's.

export const CONSTRAINTS = {
  /** Drives every input. Without a driver, ABC leaves flip-flop outputs unbuffered. */
  drivingCell: 'BUFX2',
  outputLoadPf: 0.01,
  /** Any period longer than the critical path will do: the clock is this less the slack. */
  trialPeriodNs: 100,
} as const;

/** Where Debian installs the cell library. */
export const DEBIAN_LIBERTY = '/usr/share/qflow/tech/osu018/osu018_stdcells.lib';

/** The names that the scripts use, in a run's own directory. */
export const FILES = {
  liberty: 'cells.lib',
  constraints: 'abc.constr',
  json: 'netlist.json',
  verilog: 'netlist.v',
  mapping: 'map.ys',
  timing: 'time.tcl',
} as const;

/** Left to join LUTs into wider ones, Yosys spends up to three times as many, and unevenly. */
export const ECP5_COMMAND = 'synth_ecp5 -nowidelut';

export const CELL_AREA_METHOD =
  'The sum of the cells after mapping by Yosys, with Sklansky adders. No wires.';

/** Turns inputs of the current module into constants. */
export function tyingScript(tied: Readonly<Record<string, number | string>>): string[] {
  return Object.entries(tied).flatMap(([port, value]) => [
    `delete -port ${port}`,
    `connect -nomap -nounset -set ${port} ${value}`,
  ]);
}

/** Maps a module that has been read to the library's cells, and writes its JSON. `joining` runs once all is mapped. */
export function cellScript(module: string, joining: readonly string[] = []): string[] {
  return [
    // The adder's style decides how designs rank, so every design gets the same one.
    `synth -top ${module} -flatten -noabc -extra-map +/choices/sklansky.v`,
    `dfflibmap -liberty ${FILES.liberty}`,
    `abc -liberty ${FILES.liberty} -constr ${FILES.constraints} ` +
      '-script +strash;&get,-n;&nf,-R,0;&put;buffer,-p,-N,10;topo;upsize;dnsize',
    ...joining,
    'splitnets',
    'opt_clean -purge',
    `write_json ${FILES.json}`,
  ];
}

export function abcConstraints(drivingCell: string): string {
  return `set_driving_cell ${drivingCell}\nset_load ${CONSTRAINTS.outputLoadPf}\n`;
}
