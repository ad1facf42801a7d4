import { indices } from '../../math/lists';
import { Refusal } from '../../math/refusal';
import type { ModelStore } from '../../sim/models';
import type { Order } from './link';
import { scheduleDeck } from './scheduleDeck';
import { traceDeck } from './traceDeck';
import type { Batch } from './types';

export async function makeBatch(
  order: Order,
  models: ModelStore,
  onProgress?: (fraction: number) => void,
): Promise<Batch> {
  const { next, ...facts } = await (order.source.page === 'multiplier' ? traceDeck : scheduleDeck)(
    order,
    models,
  );
  const variants = indices(order.count).map((index) => {
    onProgress?.(index / order.count);
    const variant = next();
    if (variant) return variant;
    throw new Refusal(
      'p',
      'Every input that was tried divides by a number with no inverse. Choose a prime p.',
      '251',
    );
  });
  return { ...facts, variants, distinct: new Set(variants.map(({ sheet }) => JSON.stringify(sheet))).size };
}
