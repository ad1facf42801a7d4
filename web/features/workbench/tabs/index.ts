import { GraphLegend, GraphTab } from './GraphTab';
import { LifetimesTab, PeakNote } from './LifetimesTab';
import type { LowerTab } from './types';
import './tabs.css';

/** The tabs that suit any program. */
export const BENCH_TABS: readonly [LowerTab, ...LowerTab[]] = [
  { id: 'graph', title: 'Graph', Content: GraphTab, Aside: GraphLegend, suitsChallenge: true },
  { id: 'lifetimes', title: 'Lifetimes', Content: LifetimesTab, Aside: PeakNote, suitsChallenge: true },
];
