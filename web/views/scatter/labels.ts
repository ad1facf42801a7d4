export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A text to put beside the box that it names. */
export interface LabelRequest {
  readonly id: string;
  readonly anchor: Box;
  readonly width: number;
  readonly height: number;
  readonly prefersAbove?: boolean;
  /** For the end of a line, where a label on any other side would name the wrong one. */
  readonly staysRight?: boolean;
}

const GAP = 3;

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function contains(outer: Box, inner: Box): boolean {
  const fitsAcross = inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width;
  return fitsAcross && inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

/** The four sides, then the corners. */
function candidates({ anchor, width, height, prefersAbove, staysRight }: LabelRequest): Box[] {
  const [left, right] = [anchor.x - GAP - width, anchor.x + anchor.width + GAP];
  const [above, below] = [anchor.y - height, anchor.y + anchor.height];
  const [centre, middle] = [anchor.x + (anchor.width - width) / 2, anchor.y + (anchor.height - height) / 2];
  if (staysRight) return [0, -4, 4, -8, 8].map((shift) => ({ x: right, y: middle + shift, width, height }));
  const places = [
    [right, middle],
    [left, middle],
    [centre, above],
    [centre, below],
    [right - GAP, above + GAP],
    [left + GAP, below - GAP],
    [right - GAP, below - GAP],
    [left + GAP, above + GAP],
  ] as const;
  return [...(prefersAbove ? places.slice(2, 4) : []), ...places].map(([x, y]) => ({ x, y, width, height }));
}

/**
 * Places labels in the order given, inside `bounds`, and clear of the obstacles and of each other.
 * A label crosses one of the `lines` only if it must, and one with no room is left out.
 */
export function placeLabels(
  requests: readonly LabelRequest[],
  obstacles: readonly Box[],
  lines: readonly Box[],
  bounds: Box,
): Map<string, Box> {
  const taken = [...obstacles];
  const placed = new Map<string, Box>();
  for (const request of requests) {
    const free = candidates(request).filter(
      (place) => contains(bounds, place) && !taken.some((other) => overlap(place, other)),
    );
    const box = free.find((place) => !lines.some((line) => overlap(place, line))) ?? free[0];
    if (box === undefined) continue;
    taken.push(box);
    placed.set(request.id, box);
  }
  return placed;
}
