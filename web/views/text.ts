/** Advances in pixels, for semi-bold Inter at 13 px, rounded up. */
const ADVANCES: readonly (readonly [RegExp, number])[] = [
  [/[ ·iIjl.,:'′!]/, 3.9],
  [/[₀-₉²³⁴-⁹()/frt]/, 5.8],
  [/[MW…]/, 13],
  [/[mw]/, 11.5],
  [/[a-z]/, 8],
  [/[\d+−=]/, 8.7],
];
const WIDEST_OTHER = 9.6;

/** An estimate rather than a measurement, so that a layout is the same everywhere and needs no DOM. */
export function textWidth(text: string): number {
  let width = 0;
  for (const letter of text) width += ADVANCES.find(([letters]) => letters.test(letter))?.[1] ?? WIDEST_OTHER;
  return width;
}

/** The first wording that fits, or nothing. */
export function fittingText(wordings: readonly string[], room: number): string {
  return wordings.find((wording) => textWidth(wording) <= room) ?? '';
}
