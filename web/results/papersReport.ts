// The shape of public/papers.json, which `npm run papers` writes, and the wording that the page and the docs share.

import { countText } from '../config/numberText';

export interface Reason {
  readonly title: string;
  readonly text: string;
}

/** What one block of a program added to a run. */
export interface Share {
  readonly block: string;
  readonly visits: number;
  readonly cycles: number;
}

/** Its figures are one count of cycles, or the stages on 1 to 4 multipliers. */
export interface Row {
  readonly label: string;
  /** The Core page with this configuration, or with a program that uses this formula. */
  readonly link: string;
  readonly printed: readonly number[];
  readonly corrected?: readonly number[];
  readonly ours: readonly number[];
  /** Only for a whole run. */
  readonly shares?: readonly Share[];
  /** Titles among the table's reasons. */
  readonly reasons: readonly string[];
}

export interface Table {
  readonly title: string;
  readonly unit: 'cycles' | 'stages';
  readonly method: string;
  readonly rows: readonly Row[];
  readonly reasons: readonly Reason[];
}

export interface Bar {
  readonly label: string;
  readonly cycles: number;
  /** Absent for a published figure. */
  readonly link?: string;
}

export interface Report {
  readonly title: string;
  readonly introduction: string;
  readonly headline: { readonly title: string; readonly text: string; readonly bars: readonly Bar[] };
  readonly tables: readonly Table[];
}

export const REPORT_FILE = 'papers.json';

export function formatFigures(figures: readonly number[]): string {
  return figures.map(countText).join(', ');
}

/** Ours against the paper's cycles, as corrected. */
function formatChange({ printed, corrected = printed, ours }: Row): string {
  const percent = 100 * (Number(ours[0]) / Number(corrected[0]) - 1);
  return `${percent < 0 ? '−' : '+'}${Math.abs(percent).toFixed(1)} %`;
}

interface FigureColumn {
  readonly heading: string;
  readonly cell: (row: Row) => string;
}

/** The heading over the rows' labels, and the columns between those and the reasons, less any that would be empty. */
export function columnsOf({ unit, rows }: Table): { subject: string; figures: FigureColumn[] } {
  const figures: FigureColumn[] = [
    { heading: 'Printed', cell: ({ printed }) => formatFigures(printed) },
    { heading: 'Corrected', cell: ({ corrected = [] }) => formatFigures(corrected) },
    { heading: 'Ours', cell: ({ ours }) => formatFigures(ours) },
    { heading: 'Change', cell: (row) => (unit === 'cycles' ? formatChange(row) : '') },
  ];
  return {
    subject: unit === 'cycles' ? 'Configuration' : 'Formula',
    figures: figures.filter(({ cell }) => rows.some((row) => cell(row) !== '')),
  };
}
