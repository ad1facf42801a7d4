import { extent, group, pairs, sort } from 'd3-array';
import { polygonHull } from 'd3-polygon';
import type { Size } from '../view';
import { type Box, type LabelRequest, placeLabels } from './labels';
import { type LogScale, logScale } from './logAxis';

export interface ScatterAxis {
  readonly title: string;
  readonly better: 'lower' | 'higher';
  readonly text: (value: number) => string;
}

export interface ScatterPoint {
  readonly id: string;
  readonly label: string;
  readonly x: number;
  readonly y: number;
  /** The points of a group compete: they share an outline, a colour and a Pareto front. */
  readonly group: string;
  readonly colour: string;
  /** An SVG path around the origin. */
  readonly shape: string;
  readonly isOnFront: boolean;
}

export interface Plot {
  readonly points: readonly ScatterPoint[];
  readonly x: ScatterAxis;
  readonly y: ScatterAxis;
  readonly selected: string | undefined;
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
  readonly label: Box | undefined;
}

export interface ScatterLayout {
  readonly area: Box;
  readonly x: LogScale;
  readonly y: LogScale;
  readonly marks: readonly Mark[];
  readonly clusters: readonly Cluster[];
}

const MARGIN = { top: 26, right: 6, bottom: 44, left: 10 };
const MARK_RADIUS = 7;
export const RING_RADIUS = 11;
/** Past this many points, the beaten ones are named only in the selected point's group. */
const CROWD = 30;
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

export function layOutScatter(plot: Plot, size: Size): ScatterLayout {
  const { points, selected } = plot;
  const left = MARGIN.left + CHARACTER_WIDTH * Math.max(0, ...points.map(({ y }) => plot.y.text(y).length));
  const [right, bottom] = [size.width - MARGIN.right, size.height - MARGIN.bottom];
  const area = { x: left, y: MARGIN.top, width: right - left, height: bottom - MARGIN.top };
  const x = logScale(
    points.map((point) => point.x),
    [left, right],
    area.width * 0.1,
  );
  const y = logScale(
    points.map((point) => point.y),
    [bottom, area.y],
    area.height * 0.11,
  );
  const at = (point: ScatterPoint): Place => [x(point.x), y(point.y)];
  const markBox = (point: ScatterPoint): Box =>
    boxAround([at(point)], point.id === selected ? RING_RADIUS : MARK_RADIUS);
  const groups = [...group(points, (point) => point.group)].map(([name, members]) => {
    const front = sort(
      members.filter((point) => point.isOnFront),
      (point) => point.x,
    );
    return {
      name,
      colour: members[0]?.colour ?? '',
      places: members.map(at),
      steps: staircase(front.map(at), plot.x),
    };
  });

  // Where labels compete for room: the selection, the groups' names, the fronts, then the rest.
  const selectedGroup = points.find(({ id }) => id === selected)?.group;
  const others = points.filter(({ id }) => id !== selected);
  const beaten = others.filter(
    (point) => !point.isOnFront && (points.length <= CROWD || point.group === selectedGroup),
  );
  const pointRequest = (point: ScatterPoint): LabelRequest => request(point.id, point.label, markBox(point));
  const labels = placeLabels(
    [
      ...points.filter(({ id }) => id === selected).map(pointRequest),
      ...groups.map(({ name, places }) => ({
        ...request(name, name, boxAround(places, 2 * MARK_RADIUS)),
        prefersAbove: true,
      })),
      ...others.filter(({ isOnFront }) => isOnFront).map(pointRequest),
      ...beaten.map(pointRequest),
    ],
    points.map(markBox),
    groups.flatMap(({ steps }) => pairs(steps).map((ends) => boxAround(ends, 1))),
    area,
  );

  const clusters = groups.map(({ name, colour, places, steps }) => ({
    name,
    colour,
    outline: `M${(polygonHull(places) ?? places).join('L')}Z`,
    front: `M${steps.join('L')}`,
    label: labels.get(name),
  }));
  const marks = points.map((point) => ({ point, at: at(point), label: labels.get(point.id) }));
  return { area, x, y, marks, clusters };
}
