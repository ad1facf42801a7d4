import type { Ending } from '../../catalog/blocks';
import { UNITS, type Image } from '../../compiler/encode';
import { bitLength } from '../../math/field';
import { indices, itemAt } from '../../math/lists';
import type { Model } from '../model';
import { Timeline } from '../timeline';
import type { Job } from './job';
import type { CoreFrame, ExecutedOperation, RegisterState, Visit } from './types';

const programmed = new WeakMap<Model, { readonly image: Image; readonly state: Uint8Array }>();

/** Resets the core and writes its microcode, or returns it to where it was when it last had that done. */
function writeProgram(model: Model, image: Image): void {
  const last = programmed.get(model);
  if (last?.image === image) {
    model.restore(last.state);
    return;
  }
  model.reset();
  for (const [address, word] of image.code.entries())
    model.pulse('write_code_i', { address_i: address, code_i: word });
  for (const [address, word] of image.exits.entries())
    model.pulse('write_exit_i', { address_i: address, exit_i: word });
  programmed.set(model, { image, state: model.save() });
}

/** Leaves the core in cycle 0 of the job. */
export function loadJob(model: Model, { program, image, p, precomputed, inputs, scalar }: Job): void {
  writeProgram(model, image);
  if (precomputed !== undefined) model.drive({ precomputed_i: precomputed });
  model.pulse('write_field_i', { n_i: bitLength(p), p_i: p });
  for (const [name, value] of inputs)
    model.pulse('write_register_i', { register_i: program.variables.indexOf(name), value_i: value });
  model.pulse('start_i', {
    scalar_i: scalar.value,
    first_bit_i: scalar.firstBit,
    last_bit_i: scalar.lastBit,
  });
}

/** One job on one model of the core. It only loads, clocks and watches: all that it reports, it read. */
export class Execution {
  readonly visits: Visit[] = [];
  private readonly timeline: Timeline;
  private traced: { visit: number; operations: ExecutedOperation[] } | undefined;
  private endedBy: Ending | undefined;

  constructor(
    private readonly model: Model,
    readonly job: Job,
  ) {
    loadJob(model, job);
    this.timeline = new Timeline(model);
  }

  /** Absent until the core has halted. */
  get ending(): Ending | undefined {
    return this.endedBy;
  }

  get cycles(): number {
    return this.visits.at(-1)?.end ?? 0;
  }

  /** The share of the scalar's bits that are done. */
  get progress(): number {
    const { firstBit, lastBit } = this.job.scalar;
    return (
      Math.abs((this.visits.at(-1)?.bitIndex ?? firstBit) - firstBit) / (Math.abs(lastBit - firstBit) + 1)
    );
  }

  /** Runs the next block to its end. */
  runBlock(): void {
    const { model, timeline } = this;
    const { blocks } = this.job.program;
    const start = this.cycles;
    timeline.seek(start);
    const block = blocks.findIndex(({ instructions }) => instructions[0]?.address === model.readSmall('pc'));
    const { exits, length, name } = itemAt(blocks, block);
    const [bitIndex, bit] = [model.readSmall('bit_index_o'), model.readSmall('this_bit') === 1];
    if (!model.readSmall('leave_o')) timeline.advance(length, 'leave_o');
    if (!model.readSmall('leave_o')) throw new Error(`The core did not leave the block ${name}`);
    timeline.advance(1);
    const exit = model.readSmall('row_o') - itemAt(exits, 0).address;
    this.visits.push({ block, start, end: timeline.cycle, bitIndex, bit, exit });
    const { to } = itemAt(exits, exit);
    if (!model.readSmall('busy_o') && typeof to !== 'number') this.endedBy = to;
  }

  /** A variable's value between two blocks, or after the last. */
  variable(name: string, cycle = this.cycles): bigint {
    this.timeline.seek(cycle);
    return itemAt(this.readRegisters([this.job.program.variables.indexOf(name)]), 0).value;
  }

  /** Puts the model in this cycle, for whoever holds it to read. */
  seek(cycle: number): void {
    this.timeline.seek(cycle);
  }

  frame(wanted: number): CoreFrame {
    const cycle = Math.max(0, Math.min(wanted, this.cycles));
    const visit = this.visits.findLastIndex(({ start }) => start <= cycle);
    if (this.traced?.visit !== visit)
      this.traced = { visit, operations: this.trace(itemAt(this.visits, visit)) };
    this.timeline.seek(cycle);
    return {
      cycle,
      visit,
      operations: this.traced.operations,
      ...(this.model.readSmall('busy_o') === 1 && { address: this.model.readSmall('pc') }),
      registers: this.readRegisters(indices(this.job.program.registerCount)),
    };
  }

  private readRegisters(registers: readonly number[]): RegisterState[] {
    const { model } = this;
    // Looking must leave no mark, or a replay would not reach the very same state.
    const before = model.save();
    const states = registers.map((register) => {
      model.drive({ read_register_i: 1, register_i: register });
      return { value: model.read('value_o'), fresh: model.readSmall('forwarded_o') === 1 };
    });
    model.restore(before);
    return states;
  }

  /** Replays a visit, noting what each unit is given and what it delivers. */
  private trace({ block, start, end }: Visit): ExecutedOperation[] {
    const { model, timeline } = this;
    const { instructions } = itemAt(this.job.program.blocks, block);
    const operations: ExecutedOperation[] = [];
    const running = new Map<number, Omit<ExecutedOperation, 'end' | 'result'>>();
    const unitsWith = (signal: string): number[] =>
      indices(UNITS.length).filter((slot) => (model.readSmall(signal) >> slot) & 1);

    timeline.seek(start);
    for (;;) {
      for (const slot of unitsWith('done')) {
        const started = running.get(slot);
        if (started)
          operations[started.id] = { ...started, end: timeline.cycle, result: model.read('result', slot) };
      }
      if (timeline.cycle === end) return operations;
      const issues = instructions.find(({ address }) => address === model.readSmall('pc'))?.issues ?? [];
      for (const slot of unitsWith('start')) {
        const { operation: id, unit } = itemAt(
          issues,
          issues.findIndex((issue) => issue.unit === UNITS[slot]),
        );
        running.set(slot, {
          id,
          unit,
          start: timeline.cycle,
          left: model.read('left', slot),
          right: model.read('right', slot),
        });
      }
      timeline.advance(end - timeline.cycle, 'event_o');
    }
  }
}
