import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { seededSampler } from '../../web/math/sample';
import { LOGIC_TYPES, REGISTER_TYPES } from '../../web/netlist/cells';
import { FLATTEN_SCRIPT, readScript } from '../../web/netlist/elaborate';
import { readNetlist } from '../../web/netlist/read';
import { Simulator } from '../../web/netlist/simulator';
import { modulesOf } from '../../web/netlist/source';
import { yosys } from '../support/yosys';
import { OPERATORS } from './operators';

const CIRCUITS = modulesOf(readFileSync(new URL('circuits.v', import.meta.url), 'utf8') + OPERATORS);
/** Slang does not support these, so the product reads them with the classic front end. */
const ONLY_CLASSIC = ['set_and_reset'];
const IDLE = { high1: 0n, high2: 0n, low1: 1n, low2: 1n };
const CLOCK = 'clock';

const folder = mkdtempSync(path.join(tmpdir(), 'fieldscope-icarus-'));
afterAll(() => rmSync(folder, { recursive: true }));

/**
 * Each step is a clock cycle, new data, or a change of one control, so that nothing races. No data changes during an
 * asynchronous pulse, and the pulse with priority ends last: Verilog would miss those changes, and hardware would not.
 */
function stimulus(inputs, rounds) {
  const sample = seededSampler(inputs.length);
  const pick = (choices) => choices[Number(sample(BigInt(choices.length)))];
  const word = (bits) => {
    const limit = 1n << BigInt(bits);
    return sample(3n) ? sample(limit) : pick([0n, 1n, limit - 1n, limit / 2n, sample(80n) % limit]);
  };
  const free = inputs.filter(({ name }) => !(name in IDLE));
  const pulse = (names, inner) => {
    const present = names.filter((name) => inputs.some((input) => input.name === name));
    return [
      ...present.map((name) => ({ [name]: 1n - IDLE[name] })),
      ...inner,
      ...present.map((name) => ({ [name]: IDLE[name] })),
    ];
  };
  return Array.from({ length: rounds }, () => {
    const level = pick(['high', 'low']);
    return [
      Object.fromEntries(
        free.filter(({ bus }) => bus.bits > 1).map(({ name, bus }) => [name, word(bus.bits)]),
      ),
      ...free.filter(({ bus }) => bus.bits === 1).map(({ name }) => ({ [name]: sample(2n) })),
      ...pulse(
        pick([[], [], [1], [2], [2, 1]]).map((order) => level + order),
        pick([[], [CLOCK]]),
      ),
      CLOCK,
    ];
  }).flat();
}

/** For each step, each output in binary, which may hold x. */
function runIcarus({ name: top, code }, inputs, outputs, steps) {
  const bench = `module bench;
    reg clk = 0;
    ${inputs.map(({ name, bus }) => `reg [${bus.bits - 1}:0] ${name} = ${IDLE[name] ?? 0};`).join('\n')}
    ${top} dut (.clk(clk), ${inputs.map(({ name }) => `.${name}(${name})`).join(', ')});
    task show; #1 $display("${outputs.map(() => '%b').join(' ')}", ${outputs.map(({ name }) => `dut.${name}`).join(', ')}); endtask
    initial begin
      #1;
      ${steps
        .map((step) =>
          step === CLOCK
            ? 'clk = 1; #1 clk = 0; show;'
            : `${Object.entries(step)
                .map(([name, value]) => `${name} = 80'd${value};`)
                .join(' ')} show;`,
        )
        .join('\n')}
    end
  endmodule`;
  writeFileSync(path.join(folder, 'bench.v'), `${code}\n${bench}\n`);
  const options = { cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 26 };
  execFileSync('iverilog', ['-g2005', '-o', 'bench.vvp', 'bench.v'], options);
  const lines = execFileSync('vvp', ['-n', 'bench.vvp'], options).trim().split('\n');
  return lines.map((line) => line.split(' '));
}

const cells = [];
const cases = CIRCUITS.flatMap((circuit) =>
  (ONLY_CLASSIC.includes(circuit.name) ? ['classic'] : ['systemverilog', 'classic']).map((kind) => [
    circuit.name,
    kind,
    circuit,
  ]),
);

it.each(cases)('runs %s as Icarus does, read as %s', async (top, kind, circuit) => {
  const frontend = { kind, files: { 'part0.sv': circuit.code }, roots: ['part0.sv'] };
  const run = await yosys(
    `${readScript(frontend, top)}\n${FLATTEN_SCRIPT}\nwrite_json o.json`,
    frontend.files,
    60,
  );
  expect(run.ok, run.log.slice(-1500)).toBe(true);
  const netlist = readNetlist(run.files['o.json'], top);
  cells.push(...netlist.logic, ...netlist.registers);

  const inputs = netlist.ports.filter(({ name, direction }) => direction === 'input' && name !== 'clk');
  const outputs = netlist.ports.filter(({ direction }) => direction === 'output');
  const steps = stimulus(inputs, netlist.registers.length > 0 ? 300 : 100);
  const expected = runIcarus(circuit, inputs, outputs, steps);
  expect(expected).toHaveLength(steps.length);

  const simulator = new Simulator(netlist, 'clk');
  simulator.powerUp(Object.fromEntries(inputs.map(({ name }) => [name, IDLE[name] ?? 0n])));
  const differences = new Map();
  const timesKnown = outputs.map(() => 0);
  const driven = {};
  steps.forEach((step, time) => {
    if (step === CLOCK) simulator.clock();
    else simulator.drive(Object.assign(driven, step));
    outputs.forEach(({ name, bus }, index) => {
      const [ours, theirs] = [
        simulator.read(name).toString(2).padStart(bus.bits, '0'),
        expected[time][index],
      ];
      if (!/[xz]/.test(theirs)) timesKnown[index]++;
      if (
        ours === theirs ||
        differences.has(name) ||
        new RegExp(`^${theirs.replace(/[xz]/g, '.')}$`).test(ours)
      )
        return;
      const source = new RegExp(`\\b${name} = [^;]*`).exec(circuit.code)?.[0] ?? name;
      differences.set(
        name,
        `${source} is ${ours}, not ${theirs}, at step ${time} of ${Object.entries(driven).join(' ')}`,
      );
    });
  });
  expect([...differences.values()]).toEqual([]);
  // An x agrees with anything, so it must not be the rule.
  expect(outputs.filter((_, index) => timesKnown[index] < steps.length / 5).map(({ name }) => name)).toEqual(
    [],
  );
});

it('has met every type of cell', () => {
  expect(new Set(cells.map(({ type }) => type))).toEqual(new Set([...LOGIC_TYPES, ...REGISTER_TYPES]));
});

it.each(['CLK', 'EN', 'ARST', 'ALOAD'])('has met both polarities of %s', (port) => {
  expect(new Set(cells.flatMap(({ parameters }) => parameters[`${port}_POLARITY`] ?? []))).toEqual(
    new Set([0n, 1n]),
  );
});
