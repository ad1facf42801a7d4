import { createContext } from 'react';
import { parseChoice } from '../../config/fields';
import type { Page } from '../../config/link';

/** What can be shown or left out while presenting and in an embedded view. presenting.css hides each by its id. */
export const PANEL_TITLES = {
  sentence: 'Sentence',
  hardware: 'Hardware',
  algorithm: 'Algorithm',
  trace: 'Trace',
  run: 'Whole run',
  schedule: 'Schedule',
  views: 'Graph and other views',
  operation: 'Operation',
  registers: 'Registers',
  result: 'Final result',
  settings: 'Settings',
} as const;

export type PanelId = keyof typeof PANEL_TITLES;

const PANEL_IDS = Object.keys(PANEL_TITLES) as PanelId[];
const BENCH: readonly PanelId[] = [
  'sentence',
  'run',
  'schedule',
  'views',
  'operation',
  'registers',
  'result',
  'settings',
];
const PAGE_PANELS: Partial<Record<Page, readonly PanelId[]>> = {
  multiplier: ['sentence', 'hardware', 'algorithm', 'trace', 'result', 'settings'],
  core: BENCH,
  exponent: BENCH,
  formula: BENCH,
  protocol: ['settings'],
  explore: ['settings'],
};

export const USUAL_PANELS: readonly PanelId[] = ['sentence', 'hardware', 'run', 'schedule'];

export function panelsOf(page: Page | undefined): readonly PanelId[] {
  return (page && PAGE_PANELS[page]) ?? [];
}

/** Reads a list of panels, as the link key `embed` holds it. `1` stands for the usual ones. */
export function parsePanels(text: string): readonly PanelId[] {
  return text === '1' ? USUAL_PANELS : text.split(',').map((id) => parseChoice('embed', id, PANEL_IDS));
}

export function formatPanels(panels: readonly PanelId[]): string {
  return panels.length === 0 ? '1' : panels.join();
}

/** Whether only chosen panels are on show. A page then mounts them all, whichever its link enlarges. */
export const IsFocused = createContext(false);
