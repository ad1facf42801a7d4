// The design with its width parameter at 4: every operation by simulation, and then every power-up state by SAT.
import type { Choices, Role } from '../../config/ownDesign';
import { modPow } from '../../math/field';
import { indices } from '../../math/lists';
import { Refusal } from '../../math/refusal';
import { FLATTEN_SCRIPT, readScript, refusalOf } from '../../netlist/elaborate';
import type { Yosys } from '../../netlist/yosys';
import { allOperations } from './cases';
import { inputValue, judge, modulusFault, portWith } from './connection';
import { Driver, RESET_CYCLES, type Trial, WAKING_CYCLES } from './driver';
import { type Failure, failureOf, fails, isRight } from './failure';
import { type OpenDesign, openDesign } from './open';

/** The search grows about tenfold with each further bit. */
export const PROOF_BITS = 4;
const MOST_PROVED_CYCLES = 48;
const MOST_SECONDS = 60;
const MOST_WORK = 3e7;
/** With more wrong than this, the design was never meant for that width. */
const MOST_WRONG_SHARE = 1 / 4;
const POWER_UPS = 500;

export type Proof =
  | { readonly kind: 'proved'; readonly withinCycles: number }
  | { readonly kind: 'refuted'; readonly failure: Failure }
  | { readonly kind: 'skipped'; readonly reason: string };

function skipped(reason: string): Proof {
  return { kind: 'skipped', reason };
}

function moduliOf({ connection }: OpenDesign): bigint[] {
  return indices(2 ** connection.bits)
    .map(BigInt)
    .filter((p) => modulusFault(connection, p) === undefined);
}

/** Drives the design as `Driver` does. `ok` falls if done is late, or comes with a wrong result. */
function harnessOf(design: OpenDesign, withinCycles: number): { text: string; cycles: number } {
  const { netlist, connection, widthParameter = '' } = design;
  const { bits, rBits, lazy, resultBits, startStyle, doneStyle } = connection;
  const hasStart = portWith(connection, 'start') !== undefined;
  const first = RESET_CYCLES + (hasStart ? WAKING_CYCLES : 0);
  const moduli = moduliOf(design);
  const table = (valueOf: (p: bigint) => bigint): string =>
    `(${moduli.map((p) => `p == ${p} ? 1024'd${valueOf(p)} : `).join('')}1024'd0)`;
  const resetting = `(cycle < ${hasStart ? RESET_CYCLES : first + 1})`;
  const wires: Readonly<Record<string, string>> = {
    clock: 'clk',
    reset: resetting,
    'reset-low': `!${resetting}`,
    start: `(cycle ${startStyle === 'held' ? '>=' : '=='} ${first})`,
    ...Object.fromEntries(['p', 'x', 'y'].map((name) => [name, `(begun ? ${name} : 0)`])),
    done: 'done',
    result: 'result',
    unused: '',
  };
  const wireOf = (role: Role, width: number): string => {
    const valueOf = (p: bigint): bigint => inputValue(role, bits, width, { p, x: 0n, y: 0n }) ?? 0n;
    return wires[String(role)] ?? `(begun ? ${table(valueOf)} : 1024'd${valueOf(0n)})`;
  };
  const ports = netlist.ports.map(
    ({ name, bus }) => `.\\${name} (${wireOf(connection.roles.get(name) ?? 'unused', bus.bits)})`,
  );
  const resultPort = netlist.ports.find(({ name }) => connection.roles.get(name) === 'result');
  const text = `module fieldscope_proof (input clk, output ok);
  reg [7:0] cycle = 0;
  reg fallen = ${Number(doneStyle === 'pulse')}, seen = 0;
  reg [${bits - 1}:0] p;
  reg [${bits}:0] x, y;
  reg [${resultBits - 1}:0] got;
  wire [${(resultPort?.bus.bits ?? 1) - 1}:0] result;
  wire done;
  wire begun = cycle >= ${first};
  ${netlist.top} #(.${widthParameter}(${PROOF_BITS})) unit (${ports.join(', ')});
  wire is_done = done != ${Number(doneStyle === 'busy')};
  wire finishing = cycle > ${first} && fallen && is_done && !seen;
  wire [${resultBits - 1}:0] z = result;
  wire [${bits}:0] limit = p << ${Number(lazy)};
  wire legal = ${table(() => 1n)} && x < limit && y < limit;
  wire [${bits - 1}:0] r = ${table((p) => modPow(2n, BigInt(rBits), p))};
  wire [${bits}:0] z_low = z;
  wire [${2 * bits + 1}:0] left = z_low * r, right = x * y;
  assign ok = !legal || seen || (finishing ? z < limit && left % p == right % p : cycle < ${first + withinCycles});
  always @(posedge clk) begin
    cycle <= cycle + 1;
    {p, x, y} <= {p, x, y};
    if (begun && !is_done) fallen <= 1;
    if (finishing) {seen, got} <= {1'b1, z};
  end
endmodule
`;
  return { text, cycles: first + withinCycles + 2 };
}

async function solve(design: OpenDesign, driver: Driver, withinCycles: number, yosys: Yosys): Promise<Proof> {
  const { frontend, connection } = design;
  const { text, cycles } = harnessOf(design, withinCycles);
  const script = [
    readScript({ ...frontend, roots: [...frontend.roots, 'proof.sv'] }, 'fieldscope_proof'),
    FLATTEN_SCRIPT,
    'async2sync',
    'dffunmap',
    'setundef -zero -undriven',
    `tee -q -o report.txt sat -seq ${cycles} -prove ok 1 -show p -show x -show y -show seen -show got`,
  ];
  const run = await yosys(script.join('\n'), { ...frontend.files, 'proof.sv': text }, MOST_SECONDS);
  const report = run.files['report.txt'] ?? '';
  if (report.includes('no model found: SUCCESS!')) return { kind: 'proved', withinCycles };
  if (!report.includes('model found: FAIL!')) throw refusalOf(run);

  const last = (name: string): bigint =>
    BigInt(`0b0${new RegExp(`^\\s*${cycles}\\s+\\\\${name}\\s.*?([01]+)$`, 'm').exec(report)?.[1] ?? ''}`);
  const operation = { p: last('p'), x: last('x'), y: last('y') };
  const trials = indices(POWER_UPS).map((seed): Trial => ({ ...operation, powerUp: seed + 1 }));
  const trial = trials.find((candidate) => fails(driver, candidate));
  const failure: Failure = trial
    ? failureOf(design, driver, trial)
    : {
        trial: operation,
        got: last('seen') === 1n ? last('got') : undefined,
        want: judge(connection, operation, 0n).expected,
        message:
          'The prover found a power-up state from which it fails, too rare to be met at random. Reset every register that is read before it is written.',
      };
  return { kind: 'refuted', failure: { ...failure, width: PROOF_BITS } };
}

/** The same connection, but for what follows the width. */
function choicesAtAnyWidth({ own, connection }: OpenDesign): Choices {
  const { roles, startStyle, doneStyle, gap, moduli, operator, rBits, lazy } = connection;
  const exponent = rBits === 0 ? { followsLength: false, offset: 0 } : undefined;
  return {
    ...own.choices,
    roles,
    startStyle,
    doneStyle,
    gap,
    moduli,
    operator,
    below: lazy ? '2p' : 'p',
    rBits: exponent,
  };
}

async function attempt(design: OpenDesign, yosys: Yosys): Promise<Proof> {
  const setting = `${design.widthParameter ?? ''} = ${PROOF_BITS}`;
  const small = await openDesign({ ...design.own, choices: choicesAtAnyWidth(design) }, yosys, PROOF_BITS);
  const { netlist, connection } = small;
  if (connection.bits > PROOF_BITS + 1)
    return skipped(`With ${setting}, the operands still have ${connection.bits} bits.`);

  const driver = new Driver(netlist, { ...connection, cycleLimit: Math.min(connection.cycleLimit, 1000) });
  const operations = moduliOf(small).flatMap((p) => [...allOperations(connection, p)]);
  const wrong: Trial[] = [];
  let slowest = 0;
  for (const operation of operations) {
    const outcome = driver.run(operation);
    slowest = Math.max(slowest, outcome.cycles);
    if (!isRight(driver, operation, outcome)) wrong.push(operation);
    if (wrong.length > operations.length * MOST_WRONG_SHARE || driver.work > MOST_WORK)
      return skipped(
        `It does not work with ${setting}, or is too slow there, so something in it is fixed to another width.`,
      );
  }
  if (wrong[0])
    return { kind: 'refuted', failure: { ...failureOf(small, driver, wrong[0]), width: PROOF_BITS } };

  const passed = `Every operation passes with ${setting}`;
  const clock = netlist.ports.find(({ name }) => connection.roles.get(name) === 'clock')?.bus.slices[0]?.net;
  const isSynchronous = netlist.registers.every(
    ({ inputs: { CLK }, parameters }) =>
      !CLK || (CLK.slices[0]?.net === clock && parameters.CLK_POLARITY === 1n),
  );
  if (!isSynchronous)
    return skipped(`${passed}, but the prover needs all registers on the clock's rising edge.`);
  if (slowest > MOST_PROVED_CYCLES)
    return skipped(`${passed}, but the prover follows at most ${MOST_PROVED_CYCLES} cycles.`);
  return solve(small, driver, slowest, yosys);
}

/** For a design that has passed its check. Yosys is loaded only if it is needed. */
export async function proveDesign(design: OpenDesign, loadYosys: () => Promise<Yosys>): Promise<Proof> {
  if (design.widthParameter === undefined) return skipped('It has no width parameter.');
  if (design.connection.operator !== 'multiply') return skipped('Only products modulo a number are proved.');
  try {
    return await attempt(design, await loadYosys());
  } catch (error) {
    if (error instanceof Refusal)
      return skipped(`With ${design.widthParameter} = ${PROOF_BITS}: ${error.message}`);
    throw error;
  }
}
