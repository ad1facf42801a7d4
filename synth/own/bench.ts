// The energy of a user's design. Its RTL is run under its own handshake, and the gates are then given the same inputs.
import { max, sum } from 'd3-array';
import { BINARY_FIELDS } from '../../web/catalog/binaryFields';
import type { Netlist } from '../../web/gates/netlist';
import { indices, itemAt } from '../../web/math/lists';
import { Simulator } from '../../web/netlist/simulator';
import { type Connection, judge, type Operation, portWith } from '../../web/sim/own/connection';
import { tiedInputs } from '../../web/sim/own/cost';
import { Driver } from '../../web/sim/own/driver';
import type { OpenDesign } from '../../web/sim/own/open';
import { modulusFor, randomBits, randomTrial } from '../asic/contract';
import { RECIPE } from '../asic/recipe';
import { type Activity, GateSimulator, LANES } from '../asic/simulator';
import { SynthesisError } from '../job';

/** Every port, just before a clock edge. */
type Frame = ReadonlyMap<string, bigint>;

class Recorder extends Simulator {
  readonly frames: Frame[] = [];
  private readonly ports = this.netlist.ports.map(({ name, bus }) => [name, this.reader(bus)] as const);

  override clock(cycles = 1): number {
    for (let cycle = 0; cycle < cycles; cycle++) {
      this.frames.push(new Map(this.ports.map(([name, read]) => [name, read()])));
      super.clock();
    }
    return cycles;
  }
}

/** An operation, with the frames in which it begins and is done, and the first that is the next one's. */
interface Span extends Operation {
  readonly begin: number;
  readonly done: number;
  readonly next: number;
  readonly result: bigint;
}

const operandsText = ({ x, y, p }: Operation): string => `x=${x}, y=${y}, p=${p}`;

/** The same operands as the project's own designs get. */
function operationOf(connection: Connection, lane: number, round: number): Operation {
  const contract = { ...connection, latency: 0 };
  const { operator, bits } = connection;
  const hasModulus = operator !== 'multiply-polynomials' || BINARY_FIELDS.some(({ m }) => m === bits);
  const p = hasModulus
    ? modulusFor(contract, lane)
    : randomBits(bits, `p ${lane}`) | (1n << BigInt(bits)) | 1n;
  return randomTrial(contract, p, `${round} ${lane}`);
}

/** One copy of the RTL, which works on one operation after another. */
class Lane {
  readonly frames: readonly Frame[];
  readonly spans: Span[] = [];
  private readonly driver: Driver;

  constructor(
    { netlist, connection }: OpenDesign,
    private readonly index: number,
  ) {
    const recorder = new Recorder(netlist, portWith(connection, 'clock') ?? '');
    this.frames = recorder.frames;
    this.driver = new Driver(netlist, connection, recorder);
    this.operate();
  }

  operate(): void {
    const { driver, frames, spans } = this;
    const operation = operationOf(driver.connection, this.index, spans.length);
    const begin = frames.length;
    const { cycles, result } = driver.operate(operation);
    if (result === undefined || !judge(driver.connection, operation, result).agrees)
      throw new SynthesisError(
        `The design gives ${result ?? 'no result'} for ${operandsText(operation)}, which is wrong.`,
      );
    driver.rest();
    spans.push({ ...operation, begin, done: begin + cycles, next: frames.length, result });
  }

  valueAt(frame: number, port: string): bigint {
    return itemAt(this.frames, frame).get(port) ?? 0n;
  }
}

function checkLane(
  gates: GateSimulator,
  connection: Connection,
  lane: Lane,
  index: number,
  frame: number,
): void {
  const [done = '', result = ''] = [portWith(connection, 'done'), portWith(connection, 'result')];
  const reset = portWith(connection, 'reset', 'reset-low');
  // Where the reset is also the start, the gates obey it only at the next edge, even if it is asynchronous.
  const isReset =
    reset !== undefined && lane.valueAt(frame, reset) === BigInt(connection.roles.get(reset) === 'reset');
  const ended = lane.spans.find((span) => span.done === frame);
  const hint =
    'Cells have no initial values, and x may become anything, so the design must depend on neither.';
  if (ended) {
    const got = BigInt.asUintN(connection.resultBits, gates.read(result, index));
    const want = isReset ? ended.result : BigInt.asUintN(connection.resultBits, lane.valueAt(frame, result));
    if (got !== want)
      throw new SynthesisError(
        `The gates give ${got} for ${operandsText(ended)}, and the RTL ${want}. ${hint}`,
      );
  }
  if (
    !isReset &&
    frame >= itemAt(lane.spans, 0).done &&
    gates.read(done, index) !== lane.valueAt(frame, done)
  )
    throw new SynthesisError(
      `The gates and the RTL differ in ${done}, ${frame} cycles after power-up. ${hint}`,
    );
}

/**
 * Checks the gates on operations back to back, and gives their activity after the first. Where the latency varies,
 * a lane may be cut off in an operation, which then counts by its share of cycles.
 */
export function exerciseDesign(
  design: OpenDesign,
  netlist: Netlist,
  worstLatency: number,
): { readonly activity: Activity; readonly operations: number } {
  const { connection } = design;
  const lanes = indices(LANES).map((index) => new Lane(design, index));
  const from = max(lanes, ({ frames }) => frames.length) ?? 0;
  const to = from + RECIPE.rounds * (worstLatency + connection.gap);
  for (const lane of lanes) while (lane.frames.length <= to) lane.operate();

  const clock = portWith(connection, 'clock') ?? '';
  const tied = tiedInputs(design);
  const inputs = design.netlist.ports.flatMap(({ name, direction }) =>
    direction === 'input' && name !== clock && !Object.hasOwn(tied, name) ? name : [],
  );
  const gates = new GateSimulator(netlist, clock);
  for (let frame = 0; frame <= to; frame++) {
    for (const port of inputs) {
      if (frame === 0 || lanes.some((lane) => lane.valueAt(frame, port) !== lane.valueAt(frame - 1, port)))
        gates.drive(port, (index) => itemAt(lanes, index).valueAt(frame, port));
    }
    gates.tick();
    lanes.forEach((lane, index) => checkLane(gates, connection, lane, index, frame));
    if (frame === from) gates.takeActivity();
  }
  const shareOf = ({ begin, next }: Span): number =>
    Math.max(0, Math.min(next, to) - Math.max(begin, from)) / (next - begin);
  return {
    activity: gates.takeActivity(),
    operations: sum(
      lanes.flatMap(({ spans }) => spans),
      shareOf,
    ),
  };
}
