export const TEXTS = ['kind', 'design', 'target', 'coords', 'formulas', 'method', 'areaUnit'] as const;
export const COUNTS = [
  'bits',
  'digit',
  'muls',
  'registers',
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

export interface Column {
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

function named(key: Key, names: string): [string, Column][] {
  return names.split(' ').map((name) => [name, { key }]);
}

/** Each unit is a thousand of the one before. */
function withUnits(key: Key, names: string, units: string): [string, Column][] {
  return names
    .split(' ')
    .flatMap((name) =>
      units.split(' ').map((unit, step): [string, Column] => [name + unit, { key, scale: 1000 ** step }]),
    );
}

const AREA_UNITS = new Map<string, Omit<Column, 'key'>>([
  ['um2', { areaUnit: 'µm²' }],
  ['mm2', { areaUnit: 'µm²', scale: 1e6 }],
  ...['LUTs', 'ALMs', 'slices', 'GE'].flatMap((areaUnit) =>
    [plain(areaUnit), plain(areaUnit).replace(/s$/, '')].map((name) => [name, { areaUnit }] as const),
  ),
  ['kge', { areaUnit: 'GE', scale: 1000 }],
]);

const COLUMNS = new Map<string, Column>([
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
    [name, `area${name}`].map((heading): [string, Column] => [heading, { key: 'area', ...unit }]),
  ),
]);

// Every cell of a long file asks about its heading.
const byHeading = new Map<string, Column | undefined>();

export function columnOf(heading: string): Column | undefined {
  if (!byHeading.has(heading)) byHeading.set(heading, COLUMNS.get(plain(heading)));
  return byHeading.get(heading);
}

export function areaUnitOf(text: string): Omit<Column, 'key'> {
  return AREA_UNITS.get(plain(text)) ?? { areaUnit: text };
}
