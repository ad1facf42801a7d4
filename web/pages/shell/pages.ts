import { type ComponentType, lazy } from 'react';
import type { Fields, Page } from '../../config/link';

export interface PageProps {
  readonly fields: Fields;
}

interface PageEntry {
  readonly title: string;
  readonly Component: ComponentType<PageProps>;
  /** Reached from another page, not from the header. */
  readonly isUnlisted?: boolean;
}

function page(title: string, load: () => Promise<ComponentType<PageProps>>): PageEntry {
  return { title, Component: lazy(async () => ({ default: await load() })) };
}

/** In the order of the header. */
export const PAGE_ENTRIES: Readonly<Record<Page, PageEntry>> = {
  multiplier: page('Multiplier', async () => (await import('../multiplier/MultiplierPage')).MultiplierPage),
  core: page('Core', async () => (await import('../core/CorePage')).CorePage),
  exponent: page('Exponent', async () => (await import('../exponent/ExponentPage')).ExponentPage),
  formula: page('Formula', async () => (await import('../formula/FormulaPage')).FormulaPage),
  protocol: page('Protocols', async () => (await import('../protocol/ProtocolPage')).ProtocolPage),
  explore: page('Explore', async () => (await import('../explore/ExplorePage')).default),
  papers: page('Papers', async () => (await import('../papers/PapersPage')).PapersPage),
  lesson: page('Lessons', async () => (await import('../lesson/LessonsPage')).LessonsPage),
  worksheet: {
    ...page('Worksheets', async () => (await import('../worksheet/WorksheetPage')).WorksheetPage),
    isUnlisted: true,
  },
};

export const LISTED_PAGES = Object.entries(PAGE_ENTRIES).filter(([, { isUnlisted }]) => !isUnlisted);
