import { greatest, groups, least, mean, rank, sum, zip } from 'd3-array';
import { ALL_DESIGNS } from '../catalog/designs';
import { type MetricId, METRICS, penalty } from '../catalog/metrics';
import type { CostRecord } from '../catalog/records';
import { listAll } from '../config/fields';
import { shortName } from './entries';
import { type Row, rowOf } from './rows';

/** One paper's table of multipliers, at one size. Its first row is the baseline. */
export interface Study {
  readonly id: string;
  readonly title: string;
  readonly bits: number;
  readonly rows: readonly CostRecord[];
}

export interface Pair {
  readonly name: string;
  readonly paper: CostRecord;
  readonly ours: CostRecord;
}

export interface Agreement {
  readonly metric: MetricId;
  /** Each figure over its own side's baseline. */
  readonly ratios: readonly { readonly name: string; readonly paper: number; readonly ours: number }[];
  readonly correlation: number;
  readonly account: string;
}

export const USUAL_STUDY = 'javeed-2016.4.8.256';
export const OUR_TARGETS = ['asic', 'ecp5', 'xc6v'];
const COMPARED: readonly MetricId[] = ['area', 'clock', 'time'];
/** Fewer designs than this make a rank correlation meaningless. */
const LEAST_DESIGNS = 5;

export function studiesOf(records: readonly CostRecord[]): Study[] {
  const rows = records.filter(
    ({ kind, citation, design }) =>
      kind === 'multiplier' && citation && ALL_DESIGNS.some(({ id }) => id === design),
  );
  const tables = groups(rows, ({ citation, bits, target }) =>
    [citation?.paper, citation?.table, bits, target].join(),
  );
  return tables.flatMap(([, members]) => {
    const [{ citation, bits } = {}] = members;
    if (members.length < LEAST_DESIGNS || !citation || bits === undefined) return [];
    const title = `${citation.paper}, Table ${citation.table}, ${bits} bits`;
    return { id: `${citation.paper}.${citation.table}.${bits}`, title, bits, rows: members };
  });
}

/** None unless every row has its match at exactly the same size. */
export function pairsOf({ rows }: Study, records: readonly CostRecord[], target: string): Pair[] {
  const pairs = rows.flatMap((paper) => {
    const ours = records.find(
      (record) =>
        record.origin === 'synthesised' &&
        record.target === target &&
        (['kind', 'design', 'bits', 'digit', 'option'] as const).every((key) => record[key] === paper[key]),
    );
    return ours ? { name: shortName(paper), paper, ours } : [];
  });
  return pairs.length === rows.length ? pairs : [];
}

/** Equal values share the mean of their ranks. */
function ranks(values: readonly number[]): number[] {
  const [up, down] = [rank(values), rank(values.map((value) => -value))];
  return [...up].map((low, index) => (low + values.length - 1 - (down[index] ?? 0)) / 2);
}

/** Spearman's ρ: 1 for the same order, −1 for the reverse. */
export function rankCorrelation(first: readonly number[], second: readonly number[]): number {
  const [a = [], b = []] = [first, second]
    .map(ranks)
    .map((list) => list.map((value) => value - (mean(list) ?? 0)));
  const dot = (x: number[], y: number[]): number => sum(zip(x, y), ([u = 0, v = 0]) => u * v);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

export const ratioText = (ratio: number): string => `${Number(ratio.toPrecision(3))}×`;

function accountOf(metric: MetricId, pairs: readonly Pair[], ratios: Agreement['ratios']): string {
  const [theirs, ours] = (['paper', 'ours'] as const).map(
    (side) => least(pairs, (pair) => penalty(metric, pair[side]))?.name,
  );
  const { praise } = METRICS[metric];
  const winners =
    theirs === ours
      ? `In both, ${ours} ${praise}.`
      : `In the paper ${theirs} ${praise}; here ${ours} ${praise.startsWith('is') ? 'is' : 'has'}.`;
  const widest = greatest(ratios, (ratio) => Math.abs(Math.log(ratio.ours / ratio.paper)));
  if (widest === undefined) return winners;
  return `${winners} They differ most on ${widest.name}: ${ratioText(widest.paper)} the baseline there, ${ratioText(widest.ours)} here.`;
}

/** For each figure that both sides give for every design. */
export function agreementsOf(pairs: readonly Pair[]): Agreement[] {
  const [baseline] = pairs;
  if (baseline === undefined) return [];
  return COMPARED.flatMap((metric) => {
    const figure = (record: CostRecord): number => METRICS[metric].of(record) ?? NaN;
    const ratios = pairs.map(({ name, paper, ours }) => ({
      name,
      paper: figure(paper) / figure(baseline.paper),
      ours: figure(ours) / figure(baseline.ours),
    }));
    if (ratios.some(({ paper, ours }) => Number.isNaN(paper * ours))) return [];
    const correlation = rankCorrelation(
      ratios.map(({ paper }) => paper),
      ratios.map(({ ours }) => ours),
    );
    return { metric, ratios, correlation, account: accountOf(metric, pairs, ratios) };
  });
}

function strengthOf(correlation: number): string {
  if (correlation >= 0.8) return 'closely';
  return correlation >= 0.5 ? 'roughly' : 'poorly';
}

export const rhoText = (correlation: number): string =>
  Number.isNaN(correlation) ? '–' : correlation.toFixed(2).replace('-', '−');

export function verdictOf(agreements: readonly Agreement[]): string {
  const clauses = groups(agreements, ({ correlation }) => strengthOf(correlation)).map(
    ([strength, members]) =>
      `${strength} on ${listAll(members.map(({ metric, correlation }) => `${metric} (ρ = ${rhoText(correlation)})`))}`,
  );
  return `The two rankings agree ${clauses.join('; ')}.`;
}

export function rowsOf(pairs: readonly Pair[], agreements: readonly Agreement[]): Row[] {
  return (['paper', 'ours'] as const).flatMap((side) =>
    pairs.map((pair, index) => {
      const extras = agreements.flatMap(({ metric, ratios, correlation }) => [
        [`${metric} over baseline`, ratios[index]?.[side]] as const,
        [`${metric} rank correlation`, correlation] as const,
      ]);
      return rowOf(pair[side], Object.fromEntries(extras));
    }),
  );
}
