import { least, range } from 'd3-array';
import type { Point } from '../../catalog/diagram';
import { type Box, boxAround, overlap, type Route, runsOf } from '../../trace/wiring';

/** The advance of JetBrains Mono at 13 px. */
export const LETTER_WIDTH = 7.8;
const HEIGHT = 15;
const GAP = 5;
const STRIDE = 6;

export interface Wording {
  readonly text: string;
  /** The letters to keep room for, so that a label stays put while its value changes. */
  readonly letters: number;
}

export interface Label {
  readonly text: string;
  readonly box: Box;
  readonly anchor: 'start' | 'middle' | 'end';
}

export interface Surroundings {
  readonly bounds: Box;
  /** Parts and earlier labels. */
  readonly solids: readonly Box[];
  readonly routes: readonly Route[];
}

interface Spot extends Omit<Label, 'text'> {
  readonly cost: number;
  readonly astride: boolean;
}

/** Places beside and astride each run. The middle of an early run is best. */
function spotsAlong(route: Route, width: number): Spot[] {
  return runsOf(route).flatMap(({ left, right, top, bottom }, index) => {
    const upright = left === right;
    const reach = Math.floor(Math.max(right - left, bottom - top) / 2 / STRIDE);
    return range(-reach, reach + 1).flatMap((step) => {
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const spot = (at: Point, anchor: Label['anchor'], cost: number, astride = false): Spot => ({
        box: boxAround(at, width, HEIGHT),
        anchor,
        astride,
        cost: cost + index * 6 + Math.abs(step),
      });
      const along = step * STRIDE;
      const [aside, above] = [width / 2 + GAP, HEIGHT / 2 + 3];
      return upright
        ? [
            spot([x + aside, y + along], 'start', 0),
            spot([x - aside, y + along], 'end', 3),
            spot([x, y + along], 'middle', 0, true),
          ]
        : [
            spot([x + along, y - above], 'middle', 0),
            spot([x + along, y + above], 'middle', 3),
            spot([x + along, y], 'middle', 0, true),
          ];
    });
  });
}

/** The first wording that has a clear place beside the wire, or failing that astride it. */
export function placeLabel(
  route: Route,
  wordings: readonly Wording[],
  { bounds, solids, routes }: Surroundings,
): Label | undefined {
  const foreign = routes.filter(({ source }) => source !== route.source).flatMap(runsOf);
  const all = routes.flatMap(runsOf);
  const isClear = ({ box, astride }: Spot): boolean =>
    box.left >= bounds.left &&
    box.right <= bounds.right &&
    box.top >= bounds.top &&
    box.bottom <= bounds.bottom &&
    !solids.some((solid) => overlap(box, solid, 2)) &&
    !(astride ? foreign : all).some((run) => overlap(box, run, 2));
  for (const astride of [false, true]) {
    for (const { text, letters } of wordings) {
      const spots = spotsAlong(route, letters * LETTER_WIDTH).filter(
        (spot) => spot.astride === astride && isClear(spot),
      );
      const spot = least(spots, ({ cost }) => cost);
      if (spot) return { text, box: spot.box, anchor: spot.anchor };
    }
  }
  return undefined;
}
