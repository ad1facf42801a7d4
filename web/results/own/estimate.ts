// What the page finds for a user's Verilog, as a record that can stand among the project's.
import { greatest, least } from 'd3-array';
import type { CostRecord } from '../../catalog/records';
import type { Fields } from '../../config/fields';
import { MAPPED_ECP5 } from '../../gates/ecp5';
import { CELL_AREA_METHOD } from '../../gates/scripts';
import { YOSYS_FOLDER } from '../../netlist/yosys';
import { type CellCost, type Ecp5Cost, identityOf } from '../../sim/own/cost';
import type { OpenDesign } from '../../sim/own/open';
import { FPGA_TARGET } from '../budget';
import { entriesOf } from '../entries';

/** The name of the user's results that Explore holds them under. */
export const ESTIMATES = 'Estimates of your Verilog';
const OUR_LIBRARY = 'osu018_stdcells';
const LONGEST_LIBRARY_NAME = 48;

export interface Estimate {
  readonly record: CostRecord;
  /** The project's records that it can stand among, the most alike first. */
  readonly targets: readonly string[];
  readonly isOtherTechnology: boolean;
}

export function estimateOf(
  design: OpenDesign,
  cycles: number | undefined,
  cost: Ecp5Cost | CellCost,
): Estimate {
  const identity = identityOf(design, cycles);
  const recordOn = (
    technology: string,
    figures: Partial<CostRecord>,
    method: Record<string, string>,
  ): CostRecord => ({
    ...identity,
    design: `${identity.design} (estimate)`,
    target: `${technology} estimate`,
    origin: 'synthesised',
    ...figures,
    flipFlops: cost.flipFlops || undefined,
    cycles,
    provenance: {
      technology,
      tools: { Yosys: `${YOSYS_FOLDER.replace('yosys-', '')} in the browser` },
      sourceHash: '',
      command: 'npm run synth -- --rtl FILE…',
      method: {
        estimate:
          'By the script of our records, but with another version of Yosys. The command below runs the full flows.',
        ...method,
        cycles: 'The worst latency that the check saw.',
      },
    },
  });
  if ('luts' in cost) {
    const { luts, ...others } = cost;
    const record = recordOn('ECP5', { ...others, area: luts, areaUnit: 'LUTs' }, MAPPED_ECP5.method);
    return { record, targets: [MAPPED_ECP5.target, FPGA_TARGET], isOtherTechnology: false };
  }
  const { library, drivingCell, unitGate, ...figures } = cost;
  const record = recordOn(library.slice(0, LONGEST_LIBRARY_NAME), figures, {
    area: `${CELL_AREA_METHOD} A gate equivalent is one ${unitGate}.`,
    ...(cost.mhz !== undefined && {
      clock: `The critical path by the library’s tables, with an ideal clock, and inputs driven by ${drivingCell}.`,
    }),
  });
  return { record, targets: ['asic'], isOtherTechnology: library !== OUR_LIBRARY };
}

/** The built-in designs that do the same job: of its size, or else of the next larger, or else of the largest. */
export function peersOf(records: readonly CostRecord[], { record, targets }: Estimate): CostRecord[] {
  const subject = entriesOf([record])[0]?.subject;
  const alike = targets.flatMap((target) =>
    entriesOf(records.filter((other) => other.target === target && other.origin === 'synthesised')).flatMap(
      (entry) => (entry.subject === subject ? entry.record : []),
    ),
  );
  const largeEnough = alike.filter(({ bits }) => bits >= record.bits);
  const nearest = least(largeEnough, ({ bits }) => bits) ?? greatest(alike, ({ bits }) => bits);
  return alike.filter(({ bits, target }) => bits === nearest?.bits && target === nearest.target);
}

/** The text of the user's results with this record, which replaces an earlier one of its design, size and technology. */
export function withEstimate(earlier: string | undefined, record: CostRecord): string {
  const nameOf = ({ design, bits, target }: CostRecord): string =>
    [design.toLowerCase(), bits, target].join();
  const kept = (JSON.parse(earlier ?? '[]') as CostRecord[]).filter(
    (other) => nameOf(other) !== nameOf(record),
  );
  return JSON.stringify([...kept, record]);
}

/** Explore's keys for a chart of the peers, with the last of the user's records selected among them. */
export function chartFields(own: readonly CostRecord[], peer: CostRecord): Fields {
  const entry = entriesOf(own).at(-1);
  if (entry === undefined) return { view: 'own' };
  const { id, subject, record } = entry;
  return {
    of: subject,
    target: peer.target,
    bits: peer.bits === record.bits ? String(peer.bits) : 'all',
    beside: 'yes',
    x: 'area',
    y: record.mhz === undefined ? 'cycles' : 'time',
    point: id,
  };
}
