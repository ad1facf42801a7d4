import type { Program } from '../../catalog/program';
import { countText } from '../../config/numberText';
import type { Figures } from '../../sim/survey/measure';

export interface FigureColumn {
  readonly title: string;
  readonly meaning: string;
  readonly value: (figures: Figures) => number;
  readonly text: (value: number) => string;
}

function perBit(title: string, what: string, key: keyof Figures['perBit']): FigureColumn {
  return {
    title,
    meaning: `${what} for each scalar bit, on average`,
    value: (figures) => figures.perBit[key],
    text: (value) => (value === 0 ? '–' : value.toFixed(1)),
  };
}

export const FIGURE_COLUMNS: readonly FigureColumn[] = [
  { title: 'Cycles', meaning: 'Cycles of the whole run', value: ({ cycles }) => cycles, text: countText },
  perBit('Mul', 'Multiplications', 'products'),
  perBit('Add', 'Additions and subtractions', 'sums'),
  perBit('Div', 'Divisions', 'divisions'),
  perBit('Stages', 'Multiplications one after another', 'stages'),
  {
    title: 'Use',
    meaning: 'The share of the run for which the multipliers are busy',
    value: ({ use }) => use,
    text: (use) => `${Math.round(100 * use)} %`,
  },
  { title: 'Regs', meaning: 'Registers', value: ({ registers }) => registers, text: countText },
];

export function programTitle({ coords, formulas, method }: Program): string {
  return [coords.title, formulas.title, method.title].join(' · ');
}
