// Numbers as tables in any country write them.
export type DecimalMark = '.' | ',';

const SPACES = /[\s'’_]/g;
/** 1,234 and 1.234 are a thousand and more in one country, and little over one in another. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;
const FORMS: Readonly<Record<DecimalMark, RegExp>> = {
  '.': /^[+-]?(\d+|[1-9]\d{0,2}(,\d{3})+|(?=\.\d))(\.\d*)?(e[+-]?\d+)?$/i,
  ',': /^[+-]?(\d+|[1-9]\d{0,2}(\.\d{3})+|(?=,\d))(,\d*)?(e[+-]?\d+)?$/i,
};

function marksOf(text: string): DecimalMark[] {
  return (['.', ','] as const).filter((mark) => FORMS[mark].test(text.replace(SPACES, '')));
}

export function isAmbiguous(text: string): boolean {
  return AMBIGUOUS.test(text.replace(SPACES, ''));
}

/** The mark of the numbers that can be read in only one way, if they agree. */
export function decimalMarkOf(texts: readonly string[]): DecimalMark | undefined {
  const marks = new Set(texts.map(marksOf).flatMap((fitting) => (fitting.length === 1 ? fitting : [])));
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** A number with either decimal mark. `usual` settles one that could be read in both ways. */
export function readFigure(text: string, usual: DecimalMark | undefined): number | undefined {
  const [mark] = isAmbiguous(text) ? [usual] : marksOf(text);
  if (mark === undefined) return undefined;
  const value = Number(
    text
      .replace(SPACES, '')
      .replaceAll(mark === '.' ? ',' : '.', '')
      .replace(',', '.'),
  );
  return Number.isFinite(value) ? value : undefined;
}

/** Parts `123.4 MHz` or `256-bit`. The unit is empty if there is none. */
export function splitUnit(text: string): readonly [number: string, unit: string] {
  const [, number, unit] = /^(.*?\d)[\s-]*(\p{L}+[2²]?)$/u.exec(text) ?? [];
  return number === undefined || unit === undefined || /^e2$/i.test(unit) ? [text, ''] : [number, unit];
}

/** Whether a cell says that it has no value. */
export function isNothing(text: string): boolean {
  return /^(|-+|–|—|n\/?a|null|none)$/i.test(text);
}
