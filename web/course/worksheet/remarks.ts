import type { Batch, Variant } from './types';

function abridgement(variant: Variant): string | undefined {
  if (variant.kind === 'trace') {
    const { rows, cycles } = variant.sheet;
    return rows.length < cycles
      ? `Each sheet asks for ${rows.length} of the run’s ${cycles} cycles.`
      : undefined;
  }
  if (variant.sheet.arithmetic === undefined)
    return 'These values are too long for paper, so the sheets ask only for the schedule.';
  return variant.sheet.grid.cyclesEach > 1
    ? 'Where a grid of single cycles would not fit, a column is one product long.'
    : undefined;
}

/** What a teacher should know before printing. */
export function remarksOn({ variants, distinct }: Batch): string[] {
  const abridgements = new Set(variants.flatMap((variant) => abridgement(variant) ?? []));
  const repeats = `Only ${distinct} of the ${variants.length} sheets can differ here, so some repeat.`;
  return [...abridgements, ...(distinct < variants.length ? [repeats] : [])];
}
