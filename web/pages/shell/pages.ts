import { type ComponentType, lazy } from 'react';
import type { Fields } from '../../config/link';

export interface PageProps {
  readonly fields: Fields;
}

export interface PageEntry {
  /** As in a link: `#/core`. */
  readonly id: string;
  readonly title: string;
  readonly Component: ComponentType<PageProps>;
}

function page(id: string, title: string, load: () => Promise<ComponentType<PageProps>>): PageEntry {
  return { id, title, Component: lazy(async () => ({ default: await load() })) };
}

/** The page that an address without a fragment opens. */
export const HOME_PAGE = 'core';

/** In the order of the header. */
export const PAGES: readonly PageEntry[] = [
  page('core', 'Core', async () => (await import('../core/CorePage')).CorePage),
  page('explore', 'Explore', async () => (await import('../explore/ExplorePage')).default),
];
