import { indices } from '../../math/lists';
import { Refusal } from '../../math/refusal';
import type { ModelStore } from '../../sim/models';
import type { WorksheetOptions } from './options';
import { scheduleGenerator } from './scheduleSheets';
import { traceGenerator } from './traceSheets';
import type { Batch, Variant } from './types';

function remarkOn(variant: Variant): string | undefined {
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

function remarksOn(variants: readonly Variant[], distinct: number): string[] {
  const remarks = new Set(variants.flatMap((variant) => remarkOn(variant) ?? []));
  const repeats = `Only ${distinct} of the ${variants.length} sheets can differ here, so some repeat.`;
  return [...remarks, ...(distinct < variants.length ? [repeats] : [])];
}

export async function makeBatch(
  options: WorksheetOptions,
  models: ModelStore,
  onProgress?: (fraction: number) => void,
): Promise<Batch> {
  const { next, ...facts } = await (
    options.source.page === 'multiplier' ? traceGenerator : scheduleGenerator
  )(options, models);
  const variants = indices(options.count).map((index) => {
    onProgress?.(index / options.count);
    const variant = next();
    if (variant) return variant;
    throw new Refusal(
      'p',
      'Every input that was tried divides by a number with no inverse. Choose a prime p.',
      '251',
    );
  });
  const distinct = new Set(variants.map(({ sheet }) => JSON.stringify(sheet))).size;
  return { ...facts, seed: options.seed, variants, distinct, remarks: remarksOn(variants, distinct) };
}
