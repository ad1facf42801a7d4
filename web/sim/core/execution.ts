import type { Ending } from '../../catalog/blocks';
import { homeOf } from '../../compiler/registers';
import type { Image } from '../../compiler/words';
import { indices, itemAt } from '../../math/lists';
import type { Model, Snapshot } from '../model';
import { Timeline } from '../timeline';
import type { Job } from './job';
import { type Tap, tapOf } from './taps';
import type { CoreFrame, ExecutedOperation, Visit } from './types';

const programmed = new WeakMap<Model, { readonly image: Image; readonly state: Snapshot }>();

export function writeImage(model: Model, image: Image): void {
  for (const [address, word] of image.code.entries())
    model.pulse('write_code_i', { address_i: address, code_i: word });
  for (const [address, word] of image.exits.entries())
    model.pulse('write_exit_i', { address_i: address, exit_i: word });
}

/** Resets the core and writes its microcode, or returns it to where it was when it last had that done. */
function writeProgram(model: Model, image: Image): void {
  const last = programmed.get(model);
  if (last?.image === image) {
    model.restore(last.state);
    return;
  }
  model.reset();
  writeImage(model, image);
  programmed.set(model, { image, state: model.save() });
}

/** Leaves the core in cycle 0 of the job. */
export function loadJob(
  model: Model,
  { program, image, p, precomputed, inversionSteps, inputs, scalar }: Job,
): void {
  writeProgram(model, image);
  if (precomputed !== undefined) model.drive({ precomputed_i: precomputed });
  if (program.machine.kind === 'lean') model.drive({ steps_i: inversionSteps });
  model.pulse('write_field_i', { n_i: program.machine.field.bits, p_i: p });
  for (const [name, value] of inputs)
    model.pulse('write_register_i', { register_i: homeOf(program.homes, name), value_i: value });
  model.pulse('start_i', {
    scalar_i: scalar.value,
    first_bit_i: scalar.firstBit,
    last_bit_i: scalar.lastBit,
  });
}

/** Clocks a model whose multipliers the host serves. */
export interface Host extends Pick<Model, 'clock'> {
  /** Called as the core halts. Throws a Refusal if the run does not stand. */
  confirm(): void;
}

/** One job on one model of the core. It only loads, clocks and watches: all that it reports, it read. */
export class Execution {
  readonly visits: Visit[] = [];
  private readonly timeline: Timeline;
  private readonly tap: Tap;
  private traced: { visit: number; operations: ExecutedOperation[] } | undefined;
  /** The position of the last bit that the core had in hand. */
  private inHand: number | undefined;
  private endedBy: Ending | undefined;

  constructor(
    readonly model: Model,
    readonly job: Job,
    private readonly host?: Host,
  ) {
    loadJob(model, job);
    this.tap = tapOf(model, job.program);
    this.timeline = new Timeline(model, host);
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
    return Math.abs((this.inHand ?? firstBit) - firstBit) / (Math.abs(lastBit - firstBit) + 1);
  }

  /** Runs the next block to its end. */
  runBlock(): void {
    const { model, timeline, tap } = this;
    const { blocks } = this.job.program;
    const start = this.cycles;
    timeline.seek(start);
    const block = blocks.findIndex(({ instructions }) => instructions[0]?.address === tap.address());
    const { exits, length, name } = itemAt(blocks, block);
    const [bitIndex, bit] = [model.readSmall('bit_index_o'), model.readSmall('this_bit') === 1];
    if (!model.readSmall('leave_o')) timeline.advance(length, 'leave_o');
    if (!model.readSmall('leave_o')) throw new Error(`The core did not leave the block ${name}`);
    timeline.advance(1);
    const exit = tap.exitTaken(block);
    const digit = this.job.scalar.digits?.find(({ lastBit }) => lastBit <= bitIndex);
    const recoded = digit && { bitIndex: digit.position, bit: digit.value !== 0, digit: digit.text };
    this.inHand = bitIndex;
    this.visits.push({ block, start, end: timeline.cycle, bitIndex, bit, ...recoded, exit });
    const { to } = itemAt(exits, exit);
    if (model.readSmall('busy_o') || typeof to === 'number') return;
    this.host?.confirm();
    this.endedBy = to;
  }

  /** A variable's value between two blocks, or after the last. */
  variable(name: string, cycle = this.cycles): bigint {
    this.timeline.seek(cycle);
    return itemAt(this.tap.registers([homeOf(this.job.program.homes, name)]), 0).value;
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
    const { program } = this.job;
    const { block, start, exit } = itemAt(this.visits, visit);
    const isBusy = this.model.readSmall('busy_o') === 1;
    const moment = isBusy ? { block: itemAt(program.blocks, block), offset: cycle - start, exit } : undefined;
    return {
      cycle,
      visit,
      operations: this.traced.operations,
      ...(moment && { address: this.tap.address(moment) }),
      registers: this.tap.registers(indices(program.registerCount), moment),
      ...(this.tap.buses && { buses: this.tap.buses() }),
      ...(this.tap.ports && { ports: this.tap.ports() }),
    };
  }

  /** Replays a visit, noting what each unit is given and what it delivers. */
  private trace({ block, start, end }: Visit): ExecutedOperation[] {
    const { timeline, tap } = this;
    const { instructions, ops } = itemAt(this.job.program.blocks, block);
    const operations: ExecutedOperation[] = [];
    // A pipelined unit has several in flight, and delivers them in order.
    const running: Omit<ExecutedOperation, 'end' | 'result'>[] = [];

    timeline.seek(start);
    for (;;) {
      for (const unit of tap.finishing()) {
        const started = running.find((each) => each.unit === unit && !(each.id in operations));
        if (started)
          operations[started.id] = {
            ...started,
            end: timeline.cycle,
            result: tap.result(itemAt(ops, started.id)),
          };
      }
      if (timeline.cycle === end) return operations;
      const issues = instructions.find(({ address }) => address === tap.address())?.issues ?? [];
      for (const unit of tap.starting()) {
        const { operation: id } = itemAt(
          issues,
          issues.findIndex((issue) => issue.unit === unit),
        );
        running.push({ id, unit, start: timeline.cycle, ...tap.operands(itemAt(ops, id)) });
      }
      timeline.advance(end - timeline.cycle, 'event_o');
    }
  }
}
