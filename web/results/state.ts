import { METRIC_IDS, type MetricId } from '../catalog/metrics';
import { type Fields, parseChoice, quote } from '../config/fields';
import { Refusal } from '../math/refusal';
import { coreId, parseCoreId } from './cores';
import { DEVICE_IDS } from './devices';
import { type Facet, FACET_IDS, OWN_PREFIX, type Subject, SUBJECTS } from './entries';
import { OUR_TARGETS, studiesOf } from './papers';
import { type Space, specsOf, targetsOf, valuesOf } from './space';

const COLUMNS = ['design', 'program', 'bits', 'radix', 'cycles', ...METRIC_IDS] as const;
export type Column = (typeof COLUMNS)[number];

const VIEWS = ['scatter', 'lines', 'parts', 'budget', 'papers', 'accuracy', 'own'] as const;
const SWEEPS = ['bits', 'radix', 'digit', 'muls'] as const;
const SCHEDULES = ['best', 'list'] as const;
const ORDERS = ['ascending', 'descending'] as const;
const ALL = 'all';

export type Sweep = (typeof SWEEPS)[number];

/** A facet with no values chosen lets everything through. */
export interface ExploreState extends Readonly<Record<Facet, readonly string[]>> {
  readonly view: (typeof VIEWS)[number];
  readonly of: Subject;
  /** One at a time, since figures from different technologies do not compare. */
  readonly target: string;
  readonly regular: boolean;
  /** Shows the user's own results on another technology's chart. */
  readonly beside: boolean;
  readonly schedule: (typeof SCHEDULES)[number];
  readonly x: MetricId;
  readonly y: MetricId;
  readonly along: Sweep;
  readonly sort: Column;
  readonly order: (typeof ORDERS)[number];
  /** The budget's two numbers, as typed. Either may be empty. */
  readonly area: string;
  readonly clock: string;
  readonly device: string | undefined;
  readonly study: string | undefined;
  readonly against: string | undefined;
  readonly point: string | undefined;
}

export type Change = (changed: Partial<ExploreState>) => void;

/** Far enough apart for their clusters not to overlap. */
const USUAL_MULTIPLIER_BITS = ['16', '64', '256'];
const USUAL_CORE_BITS = 256;
/** A fast method and a key-independent one: a third of the programs, with every kind of coordinates. */
const USUAL_METHODS = ['da', 'ladder'];

/** Composing every core takes a while, so cores start with one size and two methods. */
function usualFilters(space: Space, of: Subject, target: string): Record<Facet, readonly string[]> {
  const none = { bits: [], radix: [], digit: [], coords: [], muls: [], method: [] };
  if (of === 'multiplier' && target === 'asic') {
    return {
      ...none,
      bits: valuesOf(space, of, target, 'bits').filter((bits) => USUAL_MULTIPLIER_BITS.includes(bits)),
    };
  }
  const sizes = of === 'core' ? space.coreSizes.get(target) : undefined;
  if (sizes === undefined) return none;
  const bits = sizes.findLast((size) => size <= USUAL_CORE_BITS) ?? sizes[0];
  return { ...none, bits: [String(bits)], method: USUAL_METHODS };
}

function readTarget(space: Space, of: Subject, text: string | undefined): string {
  const targets = targetsOf(space, of);
  if (targets[0] === undefined) throw new Refusal('of', `There are no results for ${quote(of)}.`);
  if (text?.startsWith(OWN_PREFIX) && !targets.includes(text)) {
    const message =
      'This link charts someone’s own results, which stay in their browser. Ask them for the file.';
    throw new Refusal('target', message);
  }
  if (text !== undefined && targets.includes(text)) return text;
  return parseChoice('target', text ?? (targets.includes('asic') ? 'asic' : targets[0]), targets);
}

function readPoint({ entries, coreSizes }: Space, point: string | undefined): string | undefined {
  if (point === undefined || point.includes(OWN_PREFIX) || entries.some(({ id }) => id === point))
    return point;
  const { bits = NaN } = parseCoreId(point) ?? {};
  const isSize = [...coreSizes.values()].some((sizes) => sizes.includes(bits));
  if (isSize && specsOf([bits]).some((spec) => coreId(spec) === point)) return point;
  throw new Refusal('point', `No record is named ${quote(point)}. Leave point out to see them all.`);
}

/** Throws a Refusal that names the key at fault. */
export function readExploreState(fields: Fields, space: Space): ExploreState {
  const choose = <Choice extends string>(key: string, choices: readonly Choice[], usual: Choice): Choice =>
    parseChoice(key, fields[key] ?? usual, choices);
  const optional = (key: string, choices: readonly string[]): string | undefined =>
    fields[key] === undefined ? undefined : parseChoice(key, fields[key], choices);
  const of = choose('of', SUBJECTS, 'multiplier');
  const target = readTarget(space, of, fields.target);
  const usual = usualFilters(space, of, target);
  const facet = (key: Facet): readonly string[] => {
    const text = fields[key];
    if (text === undefined) return usual[key];
    if (text === ALL) return [];
    const choices = [ALL, ...valuesOf(space, of, target, key)];
    const chosen = text.split(',').map((part) => parseChoice(key, part, choices));
    return chosen.includes(ALL) ? [] : chosen;
  };
  const studies = studiesOf(space.records).map(({ id }) => id);
  return {
    view: choose('view', VIEWS, 'scatter'),
    of,
    target,
    ...(Object.fromEntries(FACET_IDS.map((key) => [key, facet(key)])) as typeof usual),
    regular: choose('regular', ['no', 'yes'], 'no') === 'yes',
    beside: choose('beside', ['no', 'yes'], 'no') === 'yes',
    schedule: choose('schedule', SCHEDULES, 'best'),
    x: choose('x', METRIC_IDS, 'area'),
    y: choose('y', METRIC_IDS, 'time'),
    along: choose('along', SWEEPS, 'bits'),
    sort: choose('sort', COLUMNS, 'bits'),
    order: choose('order', ORDERS, 'descending'),
    area: fields.area ?? '',
    clock: fields.clock ?? '',
    device: optional('device', DEVICE_IDS),
    study: optional('study', studies),
    against: optional('against', OUR_TARGETS),
    point: readPoint(space, fields.point),
  };
}

export function exploreFields(state: ExploreState): Fields {
  const texts = Object.entries(state).map(([key, value]: [string, ExploreState[keyof ExploreState]]) => {
    if (typeof value === 'boolean') return [key, value ? 'yes' : 'no'] as const;
    return [key, typeof value === 'object' ? value.join(',') || ALL : (value ?? '')] as const;
  });
  return Object.fromEntries(texts.filter(([, text]) => text !== ''));
}

/** Moves to other things or another technology, and keeps the filters and axes that still apply. */
export function moveTo(space: Space, state: ExploreState, of: Subject, wanted: string): ExploreState {
  const targets = targetsOf(space, of);
  const target = readTarget(space, of, targets.includes(wanted) ? wanted : undefined);
  const usual = usualFilters(space, of, target);
  const isLike =
    of === state.of &&
    !target.startsWith(OWN_PREFIX) &&
    (of !== 'core' || space.coreSizes.has(target) === space.coreSizes.has(state.target));
  const kept = FACET_IDS.map((key) => {
    const values = state[key].filter((value) => valuesOf(space, of, target, key).includes(value));
    return [key, isLike && (values.length > 0 || state[key].length === 0) ? values : usual[key]];
  });
  const point = of === state.of ? state.point : undefined;
  return {
    ...state,
    ...(Object.fromEntries(kept) as typeof usual),
    of,
    target,
    point,
    area: '',
    device: undefined,
  };
}
