// A recorded operation of a user's design, in the form that the trace, the waveform and the exports read.
import { sort, sum } from 'd3-array';
import { LRUCache } from 'lru-cache';
import type { Design } from '../../catalog/design';
import type { Moment, Operands, Signals, Step } from '../../catalog/explanation';
import { listAll } from '../../config/fields';
import { OWN } from '../../config/ownDesign';
import { itemAt } from '../../math/lists';
import { Simulator, type Snapshot } from '../../netlist/simulator';
import type { Bus, Netlist, Signal } from '../../netlist/types';
import type { SteppedRun } from '../unit/run';
import { arithmeticOf, portWith } from './connection';
import { lateness } from './failure';
import type { Recording } from './trial';

const USUAL_COLUMNS = 6;
const MOST_TOLD = 4;
/** The values of this many nets are remembered, over however many cycles that is. */
const REMEMBERED_VALUES = 500_000;

/** One name for each value: the outermost, and of those one that is not a port. */
export function distinctSignals({ signals, ports }: Netlist): Signal[] {
  const rank = ({ name }: Signal): number =>
    2 * name.split('.').length + Number(ports.some((port) => port.name === name));
  const byValue = new Map<string, Signal>();
  for (const signal of signals.toSorted((one, other) => rank(one) - rank(other))) {
    const key = JSON.stringify(signal.bus.slices) + String(signal.bus.constant);
    if (signal.bus.slices.length > 0 && !byValue.has(key)) byValue.set(key, signal);
  }
  return [...byValue.values()];
}

/** The widest first, since those hold the arithmetic. */
function registersOf(netlist: Netlist): string[] {
  const named = new Set<number>();
  // A wire that only shifts or slices a register holds nothing of its own, so the name with the most stored bits wins.
  const stored = ({ bus }: Signal): number =>
    sum(bus.slices, ({ bits, isRepeated }) => (isRepeated ? 0 : bits));
  const candidates = distinctSignals(netlist).filter(({ isRegister }) => isRegister);
  const registers = sort(
    candidates,
    ({ bus }) => bus.slices.length,
    (signal) => -stored(signal),
    ({ bus }) => bus.bits,
  ).filter(({ bus }) => {
    const isNew = bus.slices.some(({ net }) => !named.has(net));
    for (const { net } of bus.slices) named.add(net);
    return isNew;
  });
  return sort(registers, ({ bus }) => -bus.bits).map(({ name }) => name);
}

export class OwnRun implements SteppedRun {
  readonly design: Design;
  readonly operands: Operands;
  readonly cycles: number;
  /** 0 where done did not come. */
  readonly result: bigint;
  private readonly simulator: Simulator;
  private readonly states: LRUCache<number, Snapshot>;
  private readonly registers: readonly string[];
  private shown: number | undefined;

  /** `chosen` are the signals to trace. By default they are the first few registers. */
  constructor(
    readonly recording: Recording,
    chosen: readonly string[] = [],
  ) {
    const { design, trial, outcome } = recording;
    const { netlist, connection } = design;
    this.simulator = new Simulator(netlist, portWith(connection, 'clock') ?? '');
    this.states = new LRUCache({ max: Math.ceil(REMEMBERED_VALUES / netlist.nets.length) });
    this.registers = registersOf(netlist);
    this.operands = { bits: connection.bits, p: trial.p, x: trial.x, y: trial.y };
    this.cycles = outcome.cycles;
    this.result = outcome.result ?? 0n;

    const known = chosen.filter((name) => netlist.signals.some((signal) => signal.name === name));
    const traced = known.length > 0 ? known : this.registers.slice(0, USUAL_COLUMNS);
    const columns = traced.map((name) => {
      const isRegister = netlist.signals.some((signal) => signal.name === name && signal.isRegister);
      return { label: name, signal: name, kind: isRegister ? ('register' as const) : ('wire' as const) };
    });
    this.design = {
      ...arithmeticOf(connection),
      id: OWN,
      title: netlist.top,
      summary: 'Your own design.',
      family: 'interleaved',
      radix: 2,
      module: netlist.top,
      source: '',
      latency: () => outcome.cycles,
      latencyText: String(outcome.cycles),
      explanation: {
        algorithm: [],
        columns,
        step: (moment) => this.step(moment),
        invariant: () => {
          throw new Error('No invariant is known for a user’s design');
        },
      },
      diagram: { parts: [], wires: [], criticalPath: [] },
    };
  }

  signals(cycle: number): Signals {
    return (name) => this.at(cycle).read(name);
  }

  read(bus: Bus, cycle: number): bigint {
    return this.at(cycle).reader(bus)();
  }

  moment(cycle: number, show: Moment['show'] = String): Moment {
    const { cycles } = this;
    return {
      ...this.operands,
      cycle,
      cycles,
      now: this.signals(cycle),
      next: this.signals(Math.min(cycle + 1, cycles)),
      show,
    };
  }

  private at(cycle: number): Simulator {
    const { simulator, states, recording } = this;
    if (this.shown === cycle) return simulator;
    const known = cycle === 0 ? recording.snapshots[0] : states.get(cycle);
    if (known) simulator.restore(known);
    else {
      const index = Math.floor((cycle - 1) / recording.interval);
      const saved = 1 + index * recording.interval;
      const isOnTheWay = this.shown !== undefined && this.shown >= saved && this.shown < cycle;
      if (!isOnTheWay) simulator.restore(itemAt(recording.snapshots, index + 1));
      simulator.clock(cycle - (isOnTheWay ? (this.shown ?? saved) : saved));
      states.set(cycle, simulator.save());
    }
    this.shown = cycle;
    return simulator;
  }

  private step(moment: Moment): Step {
    const sentence = moment.cycle === moment.cycles ? this.ending(moment) : this.changes(moment);
    return { lines: [], sentence, prompt: sentence, questions: [] };
  }

  private ending({ show }: Moment): string {
    const { design, outcome } = this.recording;
    const [done = '', result = ''] = [
      portWith(design.connection, 'done'),
      portWith(design.connection, 'result'),
    ];
    if (outcome.result === undefined) return lateness(outcome, done);
    return `${done} is ${design.connection.doneStyle === 'busy' ? 'low' : 'high'}, and ${result} is ${show(outcome.result)}.`;
  }

  private changes({ cycle, now, next, show, p, x, y }: Moment): string {
    const [before, after] = [
      this.registers.map((name) => now(name)),
      this.registers.map((name) => next(name)),
    ];
    const changes = this.registers.flatMap((name, index) => {
      const [from, to] = [itemAt(before, index), itemAt(after, index)];
      return from === to ? [] : `${name} from ${show(from)} to ${show(to)}`;
    });
    const told =
      changes.length > MOST_TOLD
        ? [...changes.slice(0, MOST_TOLD - 1), `${changes.length - MOST_TOLD + 1} more`]
        : changes;
    const start = cycle === 0 ? `It starts, with p = ${show(p)}, x = ${show(x)} and y = ${show(y)}. ` : '';
    return `${start}The coming edge changes ${told.length > 0 ? listAll(told) : 'no register'}.`;
  }
}
