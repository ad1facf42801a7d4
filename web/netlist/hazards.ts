// Faults that a Verilog simulator lets pass: second drivers, missing drivers and latches.
import { least } from 'd3-array';
import { listAll } from '../config/fields';
import { type Finding, Refusal } from '../math/refusal';
import type { SignalFinder } from './source';
import { coneOf, type Netlist } from './types';

export const MOST_FINDINGS = 20;

/** The signals that the report of Yosys's `check` names in this way, each with its bits. */
function reported(report: string, pattern: RegExp): Map<string, Set<number>> {
  const signals = new Map<string, Set<number>>();
  for (const [, name = '', bit = '0'] of report.matchAll(pattern))
    signals.set(name, (signals.get(name) ?? new Set<number>()).add(Number(bit)));
  return signals;
}

export function refuseSecondDrivers(report: string, finder: SignalFinder): void {
  const names = reported(report, /multiple conflicting drivers for \w+\.\\(\S+?)(?: \[(\d+)\])?:/g).keys();
  // Several blocks may share the integer that counts their loops.
  const name = [...names].slice(0, MOST_FINDINGS).find((signal) => !finder.isLoopVariable(signal));
  if (name === undefined) return;
  const places = finder.drivers(name);
  const lines = [...new Set(places.map(({ line }) => String(line)))];
  const where = lines.length > 1 ? ` It is assigned at lines ${listAll(lines.slice(0, 8))}.` : '';
  const isInput = report.includes(`module input ${name}[`);
  const message = isInput
    ? `${name} is an input, so the design cannot give it a value. Copy it to a register, and change that.`
    : `${name} has two drivers.${where} Give it its value in one always block, or in one assign.`;
  throw new Refusal('verilog', message, undefined, places.at(-1));
}

export function undrivenOf(report: string, netlist: Netlist, finder: SignalFinder): Finding[] {
  const undriven = reported(report, /Wire \w+\.\\(\S+?)(?: \[(\d+)\])? is used but has no driver/g);
  return [...undriven].slice(0, MOST_FINDINGS).map(([name, { size }]) => {
    const bits = netlist.signals.find((signal) => signal.name === name)?.bus.bits ?? size;
    const what = size < bits ? `${size} of the ${bits} bits of ${name}` : name;
    return {
      message: `Nothing drives ${what}. Assign or connect it: an unknown value is taken as 0 here.`,
      place: finder.declaration(name),
    };
  });
}

/** Those that can reach an output. */
export function latchesOf(netlist: Netlist, finder: SignalFinder): Finding[] {
  const outputs = netlist.ports.filter(({ direction }) => direction === 'output').map(({ bus }) => bus);
  const cone = coneOf(netlist, outputs);
  const latches = netlist.registers.filter(({ type, output }) => type.includes('latch') && cone.has(output));
  // A word may have a latch for each bit, so one look serves all that have the same names.
  const seen = new Set<string>();
  const findings = new Map<string, Finding>();
  for (const { output, place } of latches) {
    const names = netlist.signals
      .filter(({ bus }) => bus.slices.some(({ net }) => net === output))
      .map(({ name }) => name)
      .slice(0, MOST_FINDINGS);
    if (seen.has(names.join())) continue;
    if (seen.add(names.join()).size > MOST_FINDINGS) break;
    // Of a value's several names, the one that is assigned soonest within the latch's own block.
    const named = least(
      names
        .flatMap((name) => finder.drivers(name).map((at) => ({ name, at })))
        .filter(({ at }) => at.line >= (place?.line ?? 0)),
      ({ at }) => at.line,
    );
    const name = named?.name ?? names[0] ?? 'A value';
    const message = `${name} is a latch: some path through its always block gives it no value. Give it a default at the top of the block.`;
    if (!findings.has(name)) findings.set(name, { message, place: named?.at ?? place });
  }
  return [...findings.values()];
}
