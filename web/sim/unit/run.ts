import type { Design } from '../../catalog/design';
import type { Moment, Operands, Signals } from '../../catalog/explanation';
import { itemAt } from '../../math/lists';
import type { Model } from '../model';
import { variantName, type ModelStore } from '../models';

/** No unit takes this long: it only stops a broken model from hanging the page. */
const MOST_CYCLES = 50_000;

/** One operation on a lone unit, with a snapshot of every cycle, so that any signal can be read at any time. */
export class UnitRun {
  private readonly snapshots: Uint8Array[] = [];
  private shown: Uint8Array | undefined;

  constructor(
    private readonly model: Model,
    readonly design: Design,
    readonly operands: Operands,
  ) {
    const { bits, p, x, y } = operands;
    model.reset();
    if (design.precomputed) model.drive({ precomputed_i: design.precomputed(p, bits, operands.chunk) });
    model.drive({ n_i: bits, p_i: p, x_i: x, y_i: y, start_i: 1 });
    this.snapshots.push(model.save());
    while (!model.readSmall('done_o')) {
      if (this.snapshots.length > MOST_CYCLES) throw new Error(`${design.id} never finished`);
      model.clock();
      model.drive({ start_i: 0 });
      this.snapshots.push(model.save());
    }
  }

  get cycles(): number {
    return this.snapshots.length - 1;
  }

  get result(): bigint {
    return this.signals(this.cycles)('result_o');
  }

  signals(cycle: number): Signals {
    const snapshot = itemAt(this.snapshots, cycle);
    return (name, element) => {
      if (this.shown !== snapshot) this.model.restore(snapshot);
      this.shown = snapshot;
      return this.model.read(name, element);
    };
  }

  moment(cycle: number, show: Moment['show'] = String): Moment {
    const { cycles } = this;
    const [now, next] = [this.signals(cycle), this.signals(Math.min(cycle + 1, cycles))];
    return { ...this.operands, cycle, cycles, now, next, show };
  }
}

/** What the pictures read of a run. A user's own design gives the same. */
export type SteppedRun = Pick<UnitRun, keyof UnitRun>;

/** A lone unit finishes in a few milliseconds, so it needs no worker. */
export async function runUnit(design: Design, operands: Operands, models: ModelStore): Promise<UnitRun> {
  const model = await models.open('unit', variantName(design.id, operands.chunk), operands.bits);
  return new UnitRun(model, design, operands);
}
