import { type ComponentType, lazy } from 'react';
import { type Page, PAGES } from '../config/link';
import type { PageProps } from '../features/page/router';

function page(load: () => Promise<ComponentType<PageProps>>): ComponentType<PageProps> {
  return lazy(async () => ({ default: await load() }));
}

export const PAGE_COMPONENTS: Readonly<Record<Page, ComponentType<PageProps>>> = {
  multiplier: page(async () => (await import('../routes/multiplier/MultiplierPage')).MultiplierPage),
  core: page(async () => (await import('../routes/core/CorePage')).CorePage),
  exponent: page(async () => (await import('../routes/exponent/ExponentPage')).ExponentPage),
  formula: page(async () => (await import('../routes/formula/FormulaPage')).FormulaPage),
  protocol: page(async () => (await import('../routes/protocol/ProtocolPage')).ProtocolPage),
  explore: page(async () => (await import('../routes/explore/ExplorePage')).default),
  papers: page(async () => (await import('../routes/papers/PapersPage')).PapersPage),
  lesson: page(async () => (await import('./Lessons')).Lessons),
  worksheet: page(async () => (await import('../routes/worksheet/WorksheetPage')).WorksheetPage),
};

/** The pages in the header. Worksheets are reached from Export. */
export const LISTED_PAGES = PAGES.filter((id) => id !== 'worksheet');
