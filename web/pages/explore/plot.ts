import {
  symbol,
  symbolCircle,
  symbolCross,
  symbolDiamond,
  symbolSquare,
  symbolStar,
  symbolTriangle,
} from 'd3-shape';
import { METRICS, type MetricId } from '../../catalog/metrics';
import type { Plot, ScatterAxis } from '../../views/scatter/layout';
import type { ExploreState } from './state';
import type { Survey } from './survey';

/** For radix 2, 4, 8 and so on. */
const SYMBOLS = [symbolCircle, symbolSquare, symbolTriangle, symbolDiamond, symbolCross, symbolStar];
const SYMBOL_AREA = 80;

/** The ends of the colour ramp, as powers of two. */
const [SMALLEST, LARGEST] = [3, 9];

export function radixShape(radix: number): string {
  return symbol(SYMBOLS[Math.log2(radix) - 1] ?? symbolStar, SYMBOL_AREA)() ?? '';
}

/** A size keeps its colour whatever else is on show. */
export function sizeColour(bits: number): string {
  const share = Math.min(Math.max((Math.log2(bits) - SMALLEST) / (LARGEST - SMALLEST), 0), 1);
  return `color-mix(in oklch longer hue, var(--size-large) ${Math.round(100 * share)}%, var(--size-small))`;
}

export function plotOf({ shown, front, selected }: Survey, { x, y }: ExploreState): Plot {
  const axis = (id: MetricId): ScatterAxis => {
    const { title, better, text } = METRICS[id];
    return { title, better, text: (value) => text(value, selected?.record.areaUnit) };
  };
  const points = shown.map((entry) => ({
    id: entry.id,
    label: entry.design.id,
    x: METRICS[x].of(entry.record) ?? NaN,
    y: METRICS[y].of(entry.record) ?? NaN,
    group: `${entry.record.bits} bits`,
    colour: sizeColour(entry.record.bits),
    shape: radixShape(entry.design.radix),
    isOnFront: front.has(entry),
  }));
  return { points, x: axis(x), y: axis(y), selected: selected?.id };
}
