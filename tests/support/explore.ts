import { readFileSync } from 'node:fs';
import { parseRecords, RECORD_FILES } from '../../web/catalog/records';

/** What the page loads, the papers' tables included. */
export const pageRecords = () =>
  RECORD_FILES.flatMap((file) => parseRecords(readFileSync(`public/data/${file}`, 'utf8'), file));

export const made = (design, bits, area, mhz, cycles, more = {}) => ({
  ...{ kind: 'multiplier', target: 'asic', origin: 'synthesised', areaUnit: 'µm²' },
  ...{ design, bits, area, mhz, cycles, ...more },
});
