import { sort } from 'd3-array';
import { type ReactElement, useMemo } from 'react';
import { metricText, METRICS } from '../../../catalog/metrics';
import type { CostRecord } from '../../../catalog/records';
import { listAll } from '../../../config/fields';
import { countText, quantity } from '../../../config/numberText';
import { OWN_FILE, ownFileOf } from '../../../features/cost/ownFile';
import { useRecords } from '../../../features/cost/useRecords';
import { navigate } from '../../../features/page/router';
import { useControls } from '../../../features/page/usePageState';
import { FPGA_TARGET } from '../../../results/budget';
import { shortName } from '../../../results/entries';
import {
  chartFields,
  type Estimate,
  estimateOf,
  ESTIMATES,
  peersOf,
  withEstimate,
} from '../../../results/own/estimate';
import { type CellCost, type Ecp5Cost, OTHER_CLOCKS } from '../../../sim/own/cost';
import type { OpenDesign } from '../../../sim/own/open';
import { ResultButton } from '../../../ui/freshness';
import { useStored } from '../../../ui/storage';
import { type Column, Table } from '../../../ui/Table';

const YOURS = 'Yours';
const NO_OPERANDS = { p: undefined, x: undefined, y: undefined };

function counted(
  heading: string,
  valueOf: (record: CostRecord) => number | undefined,
  description?: string,
): Column<CostRecord> {
  const cell = (record: CostRecord): string => {
    const value = valueOf(record);
    return value === undefined ? '–' : countText(value);
  };
  return { heading, description, cell, sortValue: valueOf };
}

const DSPS = counted(
  'DSPs',
  ({ dsps }) => dsps || undefined,
  'Hard multipliers, which the LUTs do not include',
);
const CYCLES = counted('Cycles', ({ cycles }) => cycles, 'For yours, the worst latency that the check saw');
const FLIP_FLOPS = counted('Flip-flops', ({ flipFlops }) => flipFlops);
const FPGA_COLUMNS = [
  counted('LUTs', ({ area }) => area, 'Four-input look-up tables, those of carry cells included'),
  FLIP_FLOPS,
  DSPS,
  counted('Depth', ({ depth }) => depth, 'The most cells between registers'),
  counted(
    'Carry',
    ({ carryDepth }) => carryDepth,
    'How many of those are carry cells, which are much quicker',
  ),
  CYCLES,
];
const measured = (id: 'area' | 'clock' | 'time'): Column<CostRecord> => ({
  heading: METRICS[id].title,
  cell: (record) => metricText(id, record),
  sortValue: METRICS[id].of,
});
const CHIP_COLUMNS = [
  measured('area'),
  counted('Gates', ({ gateEquivalents }) => gateEquivalents, 'The area in two-input NAND gates'),
  FLIP_FLOPS,
  measured('clock'),
  CYCLES,
  measured('time'),
];

function summaryOf(record: CostRecord, cost: Ecp5Cost | CellCost): string {
  if (!('luts' in cost)) {
    const clock = cost.mhz === undefined ? '' : ` at ${metricText('clock', record)}`;
    return `${metricText('area', record)}${clock}, on ${cost.library}`;
  }
  const { luts, flipFlops, dsps, blockRams, depth } = cost;
  const parts = [
    quantity(luts, 'LUT'),
    quantity(flipFlops, 'flip-flop'),
    ...(dsps > 0 ? [quantity(dsps, 'DSP')] : []),
    ...(blockRams > 0 ? [quantity(blockRams, 'RAM block')] : []),
  ];
  return `${listAll(parts)} on an ECP5, ${quantity(depth, 'cell')} deep`;
}

/** Its rank, or else why the rows do not compare. */
function standingOf(
  { record, isOtherTechnology }: Estimate,
  peers: readonly CostRecord[],
): { rank?: string; warnings: string[] } {
  const [peer] = peers;
  if (peer === undefined) return { warnings: [] };
  const warnings = [
    isOtherTechnology &&
      `The built-in designs are on ${peer.provenance?.technology}, another technology, so the gap to yours says little about the designs.`,
    peer.bits !== record.bits &&
      `No built-in design was synthesised at ${record.bits} bits: these have ${peer.bits}.`,
  ].filter((text) => text !== false);
  const larger = peers.filter(({ area = 0 }) => area > (record.area ?? 0)).length;
  const rank = `Smaller than ${larger} of the ${peers.length} built-in designs at ${peer.bits} bits.`;
  return { rank: warnings.length > 0 ? undefined : rank, warnings };
}

interface CostFiguresProps {
  readonly design: OpenDesign;
  readonly cycles: number | undefined;
  readonly cost: Ecp5Cost | CellCost;
}

/** The estimate among the built-in designs, and the way to Explore. */
export function CostFigures({ design, cycles, cost }: CostFiguresProps): ReactElement {
  const { records, failure } = useRecords();
  const { change } = useControls();
  const held = useStored(OWN_FILE);
  const estimate = useMemo(() => estimateOf(design, cycles, cost), [design, cycles, cost]);
  const peers = useMemo(() => peersOf(records ?? [], estimate), [records, estimate]);
  const { record } = estimate;
  const [peer] = peers;
  const isFpga = 'luts' in cost;
  const rows = sort([record, ...peers], ({ area }) => area);
  const nameOf = (row: CostRecord): string => (row === record ? YOURS : shortName(row));
  const columns = [
    { heading: 'Design', cell: nameOf },
    ...(isFpga ? FPGA_COLUMNS : CHIP_COLUMNS).filter(({ sortValue }) =>
      rows.some((row) => sortValue?.(row) !== undefined),
    ),
  ];
  const { rank, warnings } = standingOf(estimate, peers);
  if (!isFpga && cost.mhz === undefined) warnings.push(`${OTHER_CLOCKS}, so the design is not timed.`);
  const otherResults = held?.results.name === ESTIMATES ? undefined : held?.results.name;

  function explore(among: CostRecord): void {
    const earlier =
      otherResults === undefined && typeof held?.content === 'string' ? held.content : undefined;
    const file = ownFileOf(withEstimate(earlier, record), ESTIMATES);
    OWN_FILE.set(file);
    navigate('explore', chartFields(file.results.records, among));
  }

  return (
    <>
      <p role="status">
        <strong>{summaryOf(record, cost)}.</strong> {rank} {failure}
      </p>
      {warnings.map((text) => (
        <p key={text} className="cost-caveat">
          {text}
        </p>
      ))}
      {peer && peer.bits !== record.bits && design.widthParameter !== undefined && (
        <p>
          <button
            type="button"
            className="link-button"
            onClick={() => change({ bits: String(peer.bits), ...(peer.bits < record.bits && NO_OPERANDS) })}
          >
            Set {design.widthParameter} to {peer.bits}, to compare like with like
          </button>
        </p>
      )}
      <Table
        key={rows.length}
        label="Cost beside the built-in designs"
        overflow="scroll"
        columns={columns}
        rows={rows}
        rowKey={nameOf}
        current={YOURS}
      />
      <div className="own-cost-foot">
        <p className="note">
          An estimate: the script is that of the built-in designs, but this Yosys is another version.
          {peer?.target === FPGA_TARGET && ' Theirs were also packed, which adds a few LUTs.'}
          {cycles === undefined
            ? ' The chart in Explore needs the latency, from a check that has passed.'
            : otherResults !== undefined && ` In Explore, it takes the place of ${otherResults}.`}
        </p>
        {peer && cycles !== undefined && (
          <ResultButton onPress={() => explore(peer)}>See it in Explore</ResultButton>
        )}
      </div>
    </>
  );
}
