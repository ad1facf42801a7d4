export const TEXTS = [
  'kind',
  'design',
  'target',
  'coords',
  'formulas',
  'method',
  'machine',
  'inversion',
  'areaUnit',
] as const;
export const COUNTS = [
  'bits',
  'digit',
  'muls',
  'registers',
  'words',
  'cycles',
  'flipFlops',
  'dsps',
  'blockRams',
  'cells',
] as const;
/** The later ones come from the synthesis flow, and let cores be composed on the user's library. */
export const FIGURES = [
  'area',
  'mhz',
  'timeNs',
  'energyPj',
  'gateEquivalents',
  'dynamicPj',
  'leakagePj',
  'idlePj',
  'busyPj',
  'issuePj',
  'leakageNw',
] as const;

export type Key = (typeof TEXTS)[number] | (typeof COUNTS)[number] | (typeof FIGURES)[number];

export interface FileColumn {
  readonly key: Key;
  /** Converts the heading's unit to the record's. */
  readonly scale?: number;
  readonly areaUnit?: string;
}

/** `Area (µm²)` and `area_um2` are the same heading. */
function plain(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('μ', 'u')
    .replace(/[^a-z0-9]/g, '');
}

function named(key: Key, names: string): [string, FileColumn][] {
  return names.split(' ').map((name) => [name, { key }]);
}

/** Each unit is a thousand of the one before. */
function withUnits(key: Key, names: string, units: string): [string, FileColumn][] {
  return names
    .split(' ')
    .flatMap((name) =>
      units.split(' ').map((unit, step): [string, FileColumn] => [name + unit, { key, scale: 1000 ** step }]),
    );
}

const AREA_UNITS = new Map<string, Omit<FileColumn, 'key'>>([
  ['um2', { areaUnit: 'µm²' }],
  ['mm2', { areaUnit: 'µm²', scale: 1e6 }],
  ...['LUTs', 'ALMs', 'slices', 'GE'].flatMap((areaUnit) =>
    [plain(areaUnit), plain(areaUnit).replace(/s$/, '')].map((name) => [name, { areaUnit }] as const),
  ),
  ['kge', { areaUnit: 'GE', scale: 1000 }],
]);

const COLUMNS = new Map<string, FileColumn>([
  ...[...TEXTS, ...COUNTS, ...FIGURES].flatMap((key) => named(key, plain(key))),
  ...named('design', 'name'),
  ...named('bits', 'fieldsize width'),
  ...named('target', 'technology device'),
  ...named('muls', 'multipliers'),
  ...named('coords', 'coordinates'),
  ...named('digit', 'digitsize'),
  ...withUnits('mhz', 'clock frequency freq fmax', 'mhz ghz'),
  ...withUnits('timeNs', 'time', 'ns us ms s'),
  ...withUnits('energyPj', 'energy', 'pj nj uj mj'),
  ...[...AREA_UNITS].flatMap(([name, unit]) =>
    [name, `area${name}`].map((heading): [string, FileColumn] => [heading, { key: 'area', ...unit }]),
  ),
]);

// Every cell of a long file asks about its heading.
const byHeading = new Map<string, FileColumn | undefined>();

export function columnOf(heading: string): FileColumn | undefined {
  if (!byHeading.has(heading)) byHeading.set(heading, COLUMNS.get(plain(heading)));
  return byHeading.get(heading);
}

export function areaUnitOf(text: string): Omit<FileColumn, 'key'> {
  return AREA_UNITS.get(plain(text)) ?? { areaUnit: text };
}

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
