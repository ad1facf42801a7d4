import { seededSampler } from '../../math/sample';
import type { Read } from '../../netlist/cells';
import { Simulator, type Snapshot, workPerCycle } from '../../netlist/simulator';
import type { Netlist } from '../../netlist/types';
import { type Connection, inputValue, type Operation, portWith } from './connection';

export const RESET_CYCLES = 2;
/** After the reset, for a design that passes through a state or two before it waits. */
export const WAKING_CYCLES = 2;

export interface Outcome {
  /** Clock edges from the one that samples start, inclusive, until done, or until the wait was given up. */
  readonly cycles: number;
  /** Absent if done did not come. */
  readonly result?: bigint;
  /** The design came back to an earlier state, so done will never come. */
  readonly isStuck?: boolean;
}

/** One operation, and all that came before it. */
export interface Trial extends Operation {
  /** The operations since the reset. */
  readonly after?: readonly Operation[];
  /** The seed of the registers' random contents at power-up. Without it they are 0. */
  readonly powerUp?: number;
}

const NOTHING: Operation = { p: 0n, x: 0n, y: 0n };

/** The test bench round a user's design. It holds the operands from the start until done. */
export class Driver {
  readonly simulator: Simulator;
  /** The work of all cycles so far, in the units of `workPerCycle`. */
  work = 0;
  private readonly cycleWork: number;
  private readonly done: Read;
  private readonly result: Read;
  private readonly fresh: Snapshot;

  /** Give it a simulator of the same netlist and clock, to save building another. */
  constructor(
    readonly netlist: Netlist,
    readonly connection: Connection,
    simulator?: Simulator,
  ) {
    const own = (this.simulator = simulator ?? new Simulator(netlist, portWith(connection, 'clock') ?? ''));
    const reader = (role: 'done' | 'result'): Read => {
      const port = netlist.ports.find(({ name }) => connection.roles.get(name) === role);
      if (port === undefined) throw new Error(`No port is the ${role}`);
      return own.reader(port.bus);
    };
    [this.done, this.result] = [reader('done'), reader('result')];
    this.cycleWork = workPerCycle(netlist);
    this.powerUp(undefined);
    this.fresh = own.save();
  }

  get isDone(): boolean {
    return (this.done() !== 0n) !== (this.connection.doneStyle === 'busy');
  }

  readResult(): bigint {
    return BigInt.asUintN(this.connection.resultBits, this.result());
  }

  /** Powers up and resets. */
  reset(seed?: number): void {
    if (seed === undefined) this.simulator.restore(this.fresh);
    else this.powerUp(seed);
  }

  /** Goes to cycle 0 of an operation. */
  begin(operation: Operation): void {
    this.simulator.drive({ ...this.data(operation), ...this.start(true) });
  }

  /** From cycle 0 to cycle 1. No input changes after that. */
  firstCycle(): void {
    this.clock();
    if (this.connection.startStyle === 'pulse') this.simulator.drive(this.start(false));
  }

  /** Runs an operation to the cycle in which it is done. */
  operate(operation: Operation, limit = this.connection.cycleLimit): Outcome {
    const { simulator } = this;
    this.begin(operation);
    // A done that is still high from before says nothing of this operation.
    let hasFallen = this.connection.doneStyle === 'pulse' || !this.isDone;
    this.firstCycle();
    // Brent's method: a loop of states comes back to the one that was saved at a power of two.
    let saved: Snapshot | undefined;
    for (let cycles = 1; ; cycles++) {
      if (!this.isDone) hasFallen = true;
      else if (hasFallen) return { cycles, result: this.readResult() };
      if (cycles >= limit) return { cycles };
      if (saved && simulator.isAt(saved)) return { cycles, isStuck: true };
      if ((cycles & (cycles - 1)) === 0) saved = simulator.save();
      this.clock();
    }
  }

  /** From the cycle in which an operation is done to the first in which the next may start. */
  rest(cycles = this.connection.gap): void {
    if (this.connection.startStyle === 'held') this.simulator.drive(this.start(false));
    this.clock(cycles);
  }

  /** Goes from power-up to just before the trial's own operation. */
  prepare({ after = [], powerUp }: Trial): void {
    this.reset(powerUp);
    for (const earlier of after) {
      this.operate(earlier);
      this.rest();
    }
  }

  run(trial: Trial): Outcome {
    this.prepare(trial);
    return this.operate(trial);
  }

  private clock(cycles = 1): void {
    this.work += cycles * this.cycleWork;
    this.simulator.clock(cycles);
  }

  private powerUp(seed: number | undefined): void {
    this.simulator.powerUp(
      { ...this.data(NOTHING), ...this.resetTo(true) },
      seed === undefined ? undefined : seededSampler(seed),
    );
    this.clock(RESET_CYCLES);
    if (portWith(this.connection, 'start') === undefined) return;
    this.simulator.drive(this.resetTo(false));
    this.clock(WAKING_CYCLES);
  }

  private data(operation: Operation): Record<string, bigint> {
    const { roles, bits } = this.connection;
    const inputs: Record<string, bigint> = {};
    for (const { name, bus } of this.netlist.ports) {
      const value = inputValue(roles.get(name) ?? 'unused', bits, bus.bits, operation);
      if (value !== undefined) inputs[name] = value;
    }
    return inputs;
  }

  private resetTo(isActive: boolean): Record<string, bigint> {
    const port = portWith(this.connection, 'reset', 'reset-low');
    if (port === undefined) return {};
    return { [port]: BigInt(isActive === (this.connection.roles.get(port) === 'reset')) };
  }

  private start(isActive: boolean): Record<string, bigint> {
    const port = portWith(this.connection, 'start');
    return port === undefined ? this.resetTo(isActive) : { [port]: BigInt(isActive) };
  }
}
