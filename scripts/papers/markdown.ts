import { format, resolveConfig } from 'prettier';
import { columnsOf, formatFigures, type Report, type Table } from '../../web/results/papersReport';

export const DOCS_FILE = 'docs/papers.md';
const BAR_WIDTH = 40;

function chart({ bars }: Report['headline']): string {
  const most = Math.max(...bars.map(({ cycles }) => cycles));
  const labelWidth = Math.max(...bars.map(({ label }) => label.length));
  const lines = bars.map(({ label, cycles }) => {
    const bar = '█'.repeat(Math.round((BAR_WIDTH * cycles) / most));
    return `${label.padEnd(labelWidth)}  ${bar} ${formatFigures([cycles])}`;
  });
  return ['```text', ...lines, '```'].join('\n');
}

function section(table: Table): string[] {
  const { subject, figures } = columnsOf(table);
  const headings = [subject, ...figures.map(({ heading }) => heading), 'Why'];
  const lines = [
    headings,
    headings.map((_, index) => (index === 0 || index === headings.length - 1 ? '---' : '--:')),
    ...table.rows.map((row) => [row.label, ...figures.map(({ cell }) => cell(row)), row.reasons.join(', ')]),
  ];
  return [
    `## ${table.title}`,
    table.method,
    lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n'),
    table.reasons.map(({ title, text }) => `- **${title}.** ${text}`).join('\n'),
  ];
}

export async function markdownOf({ title, introduction, headline, tables }: Report): Promise<string> {
  const paragraphs = [
    `# ${title}`,
    introduction,
    '`npm run papers` writes this page and `public/papers.json` from `scripts/papers/`. The app shows the same tables at `#/papers`, where each row links to the Core page.',
    `## ${headline.title}`,
    chart(headline),
    headline.text,
    ...tables.flatMap(section),
  ];
  return format(paragraphs.join('\n\n'), {
    ...(await resolveConfig(DOCS_FILE)),
    filepath: DOCS_FILE,
    proseWrap: 'always',
  });
}
