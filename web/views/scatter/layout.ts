import { extent, group, max, pairs, sort } from 'd3-array';
import { polygonHull } from 'd3-polygon';
import type { Size } from '../view';
import { type Box, type LabelRequest, placeLabels } from './labels';
import { type LogScale, logScale } from './logAxis';

export interface ScatterAxis {
  readonly title: string;
  /** Absent for a setting, which is neither good nor bad. */
  readonly better?: 'lower' | 'higher';
  /** In place of round values. */
  readonly ticks?: readonly number[];
  readonly text: (value: number) => string;
}

export interface ScatterPoint {
  readonly id: string;
  /** Beside the point, and in full in its tooltip. */
  readonly label: string;
  readonly title: string;
  readonly x: number;
  readonly y: number;
  /** The points of a group compete: they share an outline and a Pareto front, or else a line. */
  readonly group: string;
  readonly colour: string;
  /** An SVG path around the origin. */
  readonly shape: string;
  readonly isOnFront: boolean;
  /** Of the second of two series: its front is dashed, and its dots are hollow squares. */
  readonly isSecond?: boolean;
}

export interface SeriesKey extends Pick<ScatterPoint, 'shape' | 'isSecond'> {
  readonly name: string;
}

export interface Plot {
  readonly points: readonly ScatterPoint[];
  readonly x: ScatterAxis;
  readonly y: ScatterAxis;
  readonly selected: string | undefined;
  /** Joins each group's points from left to right, which makes it a line chart. */
  readonly isLines?: boolean;
  readonly legend?: readonly SeriesKey[];
}

type Place = [x: number, y: number];

export interface Mark {
  readonly point: ScatterPoint;
  readonly at: Place;
  /** Absent where there is no room. */
  readonly label: Box | undefined;
}

export interface Cluster {
  readonly name: string;
  readonly colour: string;
  readonly outline: string;
  readonly front: string;
  readonly isSelected: boolean;
  readonly isSecond: boolean;
  readonly label: Box | undefined;
}

export interface ScatterLayout {
  readonly area: Box;
  readonly x: LogScale;
  readonly y: LogScale;
  /** The points that are drawn one by one. */
  readonly marks: readonly Mark[];
  /** The beaten points of a large plot, which are drawn as plain dots. */
  readonly dots: readonly Mark[];
  readonly clusters: readonly Cluster[];
}

const MARGIN = { top: 26, right: 6, bottom: 44, left: 10 };
const MARK_RADIUS = 7;
export const RING_RADIUS = 11;
/** Past this many points, the beaten ones are named only in the selected point's group, unless that is a crowd too. */
const CROWD = 30;
/** Past this many, the beaten ones are dots. */
const MOST_MARKS = 250;
/** Past this many, so are those on a front. */
const LONGEST_FRONT = 1500;
/** Of a long front, about this many points are named. */
const MOST_NAMED = 14;

const LINE_HEIGHT = 15;
/** Of the 13 px monospaced font, and a little more than the mean of the other. */
const CHARACTER_WIDTH = 7.9;

function boxAround(places: readonly Place[], reach: number): Box {
  const [left = 0, right = 0] = extent(places, ([x]) => x);
  const [top = 0, bottom = 0] = extent(places, ([, y]) => y);
  return {
    x: left - reach,
    y: top - reach,
    width: right - left + 2 * reach,
    height: bottom - top + 2 * reach,
  };
}

function request(id: string, text: string, anchor: Box): LabelRequest {
  return { id, anchor, width: text.length * CHARACTER_WIDTH, height: LINE_HEIGHT };
}

/** A front is a staircase, since nothing exists between two designs. Its corners point to the worse side. */
function staircase(places: readonly Place[], { better }: ScatterAxis): Place[] {
  return places.flatMap((place, index): Place[] => {
    const before = places[index - 1];
    if (before === undefined) return [place];
    return [better === 'lower' ? [place[0], before[1]] : [before[0], place[1]], place];
  });
}

function scalesOf({ points, y, isLines }: Plot, size: Size): Pick<ScatterLayout, 'area' | 'x' | 'y'> {
  const heights = points.map((point) => point.y);
  // Formatting is slow, so a spread of the values stands for them all.
  const stride = Math.ceil(points.length / 50);
  const longest = max(heights, (value, index) => (index % stride === 0 ? y.text(value).length : 0)) ?? 0;
  const left = MARGIN.left + CHARACTER_WIDTH * longest;
  const [right, bottom] = [size.width - MARGIN.right, size.height - MARGIN.bottom];
  const area = { x: left, y: MARGIN.top, width: right - left, height: bottom - MARGIN.top };
  const widths = points.map((point) => point.x);
  // A line is named at its right end.
  const names = isLines ? CHARACTER_WIDTH * (max(points, (point) => point.group.length) ?? 0) : 0;
  return {
    area,
    x: logScale(
      widths,
      [left, right - Math.min(names, area.width / 3)],
      isLines ? 2 * RING_RADIUS : area.width * 0.11,
    ),
    y: logScale(heights, [bottom, area.y], area.height * 0.09),
  };
}

export function layOutScatter(plot: Plot, size: Size): ScatterLayout {
  const { points, selected, isLines = false } = plot;
  const { area, x, y } = scalesOf(plot, size);
  const at = (point: ScatterPoint): Place => [x(point.x), y(point.y)];
  const markBox = (point: ScatterPoint): Box =>
    boxAround([at(point)], point.id === selected ? RING_RADIUS : MARK_RADIUS);
  const isLarge = points.length > MOST_MARKS;
  const isFrontShort = points.filter(({ isOnFront }) => isOnFront).length <= LONGEST_FRONT;
  const isMark = (point: ScatterPoint): boolean =>
    !isLarge || (point.isOnFront && isFrontShort) || point.id === selected;
  const marked = points.filter(isMark);
  const chosen = marked.filter(({ id }) => id === selected);

  const hasSeries = points.some(({ isSecond }) => isSecond);
  const byGroup = group(points, (point) => point.group);
  const groups = [...byGroup].map(([name, members]) => {
    const joined = sort(
      members.filter((point) => isLines || point.isOnFront),
      (point) => point.x,
    ).map(at);
    const places = isLines ? joined.slice(-1) : members.map(at);
    const colour = members[0]?.colour ?? '';
    return {
      name,
      colour: members.every((point) => point.colour === colour) ? colour : 'var(--text)',
      places,
      // Two series' clouds overlap, so there a name goes by its front.
      named: hasSeries && joined.length > 0 ? joined : places,
      steps: isLines ? joined : staircase(joined, plot.x),
      isSelected: name === chosen[0]?.group,
      isSecond: members[0]?.isSecond ?? false,
    };
  });

  // Where labels compete for room: the selection, the groups' names, the fronts, then the rest.
  const others = isLines ? [] : marked.filter(({ id }) => id !== selected);
  const unbeaten = sort(
    others.filter((point) => point.isOnFront && (!isLarge || hasSeries || point.group === chosen[0]?.group)),
    (point) => point.x,
  );
  const stride = isLarge ? Math.ceil(unbeaten.length / MOST_NAMED) : 1;
  const beaten = others.filter(
    (point) =>
      !point.isOnFront &&
      (points.length <= CROWD ||
        (point.group === chosen[0]?.group && (byGroup.get(point.group)?.length ?? 0) <= CROWD)),
  );
  const pointRequest = (point: ScatterPoint): LabelRequest => request(point.id, point.label, markBox(point));
  const labels = placeLabels(
    [
      ...(isLines ? [] : chosen).map(pointRequest),
      ...sort(groups, ({ isSelected }) => !isSelected).map(({ name, named }) => ({
        ...request(name, name, boxAround(named, isLines ? RING_RADIUS : 2 * MARK_RADIUS)),
        prefersAbove: !isLines,
        staysRight: isLines,
      })),
      ...unbeaten.filter((_, index) => index % stride === 0).map(pointRequest),
      ...beaten.map(pointRequest),
    ],
    marked.map(markBox),
    isLines ? [] : groups.flatMap(({ steps }) => pairs(steps).map((ends) => boxAround(ends, 1))),
    isLines ? { ...area, width: area.width + MARGIN.right } : area,
  );

  const clusters = groups.map(({ name, colour, places, steps, isSelected, isSecond }) => ({
    name,
    colour,
    isSelected,
    isSecond,
    outline: isLines || isLarge ? '' : `M${(polygonHull(places) ?? places).join('L')}Z`,
    front: steps.length > 0 ? `M${steps.join('L')}` : '',
    label: labels.get(name),
  }));
  const markOf = (point: ScatterPoint): Mark => ({ point, at: at(point), label: labels.get(point.id) });
  const dots = points.filter((point) => !isMark(point)).map(markOf);
  return { area, x, y, marks: marked.map(markOf), dots, clusters };
}
