// Serves the products of a core's `mul_hosted` units from a user's netlist. Each unit is a multiplier of its own, which
// is reset once and then works back to back, with its clock stopped while it is idle.
import { sum } from 'd3-array';
import { FIRST_MULTIPLIER, hostedSignal } from '../../catalog/hardware';
import { productsOf } from '../../compiler/figures';
import { multipliersOf } from '../../compiler/machine';
import { baseFor, countText, numberText, quantity, shorten } from '../../config/numberText';
import { MOST_SCHEDULED_LATENCY } from '../../config/ownInCore';
import { indices, itemAt } from '../../math/lists';
import { Refusal } from '../../math/refusal';
import type { Host } from '../core/execution';
import type { Job } from '../core/job';
import { plannedUse } from '../core/plan';
import type { Model } from '../model';
import { judge, type Operation } from './connection';
import { Driver, type Outcome } from './driver';
import { type Fitted, productLink, tooSlow, unfinished } from './fit';

export { fitDesign } from './fit';

/** In the units of `workPerCycle`: several minutes. */
const MOST_RUN_WORK = 5e9;
const SHOWN_DIGITS = 20;

interface Unit {
  /** Its number among the machine's units. */
  readonly index: number;
  readonly driver: Driver;
  /** All that it has given, in order. A replay takes them from here. */
  readonly products: bigint[];
}

function refuseEndless(job: Job, { productWork }: Fitted): void {
  const { runs } = plannedUse(job);
  const needed = sum(job.program.blocks, (block, index) => productsOf(block).length * itemAt(runs, index));
  const most = Math.floor(MOST_RUN_WORK / productWork);
  if (needed <= most) return;
  const message = `This run needs ${quantity(needed, 'product')}, and at this size your design is simulated for at most ${countText(most)}. Use a shorter scalar or exponent, or a smaller field.`;
  throw new Refusal('verilog', message);
}

export class ProductHost implements Host {
  private readonly units: readonly Unit[];
  private readonly mask: number;
  private slowest: { readonly operation: Operation; readonly cycles: number } | undefined;

  constructor(
    private readonly model: Model,
    private readonly job: Job,
    private readonly fitted: Fitted,
  ) {
    refuseEndless(job, fitted);
    const { machine } = job.program;
    const { netlist, connection } = fitted.design;
    this.units = indices(multipliersOf(machine).count).map((place) => ({
      index: FIRST_MULTIPLIER[machine.kind] + place,
      driver: new Driver(netlist, connection),
      products: [],
    }));
    this.mask = sum(this.units, ({ index }) => 1 << index);
  }

  /** Every start is an event, so the model can run by itself from one event to the next. */
  clock(limit = 1, until?: string): number {
    const { model } = this;
    let cycles = 0;
    while (cycles < limit) {
      const starts = model.readSmall('start') & this.mask;
      for (const unit of this.units) if ((starts >> unit.index) & 1) this.serve(unit);
      cycles += model.clock(limit - cycles, 'event_o');
      if (until !== undefined && model.readSmall(until)) break;
    }
    return cycles;
  }

  /** A late product is only noted until now, so that the latency offered is enough for the whole run. */
  confirm(): void {
    const { slowest, fitted } = this;
    if (slowest === undefined || slowest.cycles <= fitted.allowed) return;
    const { operation, cycles } = slowest;
    const link = productLink(fitted.design, operation);
    if (cycles > MOST_SCHEDULED_LATENCY)
      throw Refusal.of({ field: 'verilog', message: tooSlow(cycles), link });
    const message = `The slowest product of this run takes ${countText(cycles)} cycles, and the schedule allows ${countText(fitted.allowed)}.`;
    throw Refusal.of({ field: 'worstLatency', message, fix: String(cycles), link });
  }

  private serve(unit: Unit): void {
    const { model } = this;
    const { index, products } = unit;
    const count = model.readSmall(hostedSignal(index, 'count_q'));
    if (count === products.length) {
      const [x, y] = [model.read(hostedSignal(index, 'host_x')), model.read(hostedSignal(index, 'host_y'))];
      products.push(this.multiply(unit, { p: this.job.p, x, y }));
    }
    model.drive({ [hostedSignal(index, 'host_product')]: itemAt(products, count) });
  }

  private multiply(unit: Unit, operation: Operation): bigint {
    const outcome = unit.driver.operate(operation);
    unit.driver.rest();
    if (!this.isRight(operation, outcome)) throw this.refusalOf(unit, operation, outcome);
    if (outcome.cycles > (this.slowest?.cycles ?? 0)) this.slowest = { operation, cycles: outcome.cycles };
    return outcome.result;
  }

  private isRight(operation: Operation, outcome: Outcome): outcome is Required<Outcome> {
    const { result } = outcome;
    return result !== undefined && judge(this.fitted.design.connection, operation, result).agrees;
  }

  private refusalOf({ driver, products }: Unit, operation: Operation, outcome: Outcome): Refusal {
    const { design } = this.fitted;
    const { connection } = design;
    const text = (value: bigint): string =>
      shorten(numberText(value, baseFor(connection.bits)), SHOWN_DIGITS);
    const place = sum(this.units, (unit) => unit.products.length) + 1;
    const { x, y, p } = operation;
    const product = `${text(x)} × ${text(y)}${connection.rBits > 0 ? ' / R' : ''} mod ${text(p)}`;
    const fault =
      outcome.result === undefined
        ? unfinished(outcome)
        : `gives ${text(outcome.result)}, not ${text(judge(connection, operation, 0n).expected)}`;
    const isLeftOver = products.length > 0 && this.isRight(operation, driver.run(operation));
    const cause = isLeftOver
      ? ' It is right straight after a reset, so something is left over from the product before.'
      : '';
    const message = `The run stopped at its product ${countText(place)}: for ${product}, your design ${fault}.${cause}`;
    return Refusal.of({ field: 'verilog', message, link: productLink(design, operation) });
  }
}
