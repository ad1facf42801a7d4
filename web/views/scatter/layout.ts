import { extent, group, sort } from 'd3-array';
import { polygonHull } from 'd3-polygon';
import { curveStepAfter, curveStepBefore, line } from 'd3-shape';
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

export interface Mark {
  readonly point: ScatterPoint;
  readonly at: [x: number, y: number];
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

const MARGIN = { top: 26, right: 6, bottom: 44, left: 16 };
const MARK_RADIUS = 9;
const LINE_HEIGHT = 15;
/** Of the 13 px monospaced font, and a little more than the mean of the other. */
const CHARACTER_WIDTH = 7.9;

function boxAround(places: readonly [number, number][], reach: number): Box {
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
  const at = (point: ScatterPoint): [number, number] => [x(point.x), y(point.y)];
  const markBox = (point: ScatterPoint): Box => boxAround([at(point)], MARK_RADIUS);
  const groups = [...group(points, (point) => point.group)];

  // Where labels compete for room: the selection, the groups' names, the fronts, then the rest.
  const pointRequests = (wanted: (point: ScatterPoint) => boolean): LabelRequest[] =>
    points.filter(wanted).map((point) => request(point.id, point.label, markBox(point)));
  const labels = placeLabels(
    [
      ...pointRequests(({ id }) => id === selected),
      ...groups.map(([name, members]) => ({
        ...request(name, name, boxAround(members.map(at), 2 * MARK_RADIUS)),
        prefersAbove: true,
      })),
      ...pointRequests(({ id, isOnFront }) => id !== selected && isOnFront),
      ...pointRequests(({ id, isOnFront }) => id !== selected && !isOnFront),
    ],
    points.map(markBox),
    area,
  );

  // A front is a staircase, since nothing exists between two designs. Its corners point to the worse side.
  const staircase = line().curve(plot.x.better === 'lower' ? curveStepAfter : curveStepBefore);
  const clusters = groups.map(([name, members]) => {
    const places = members.map(at);
    const front = sort(
      members.filter((point) => point.isOnFront),
      (point) => point.x,
    );
    return {
      name,
      colour: members[0]?.colour ?? '',
      outline: `M${(polygonHull(places) ?? places).join('L')}Z`,
      front: staircase(front.map(at)) ?? '',
      label: labels.get(name),
    };
  });
  const marks = points.map((point) => ({ point, at: at(point), label: labels.get(point.id) }));
  return { area, x, y, marks, clusters };
}
