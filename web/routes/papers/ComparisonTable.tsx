import type { ReactElement } from 'react';
import { figureCells, headingsOf, type Table } from '../../results/papersReport';
import { Panel } from '../../ui/Panel';
import { Prose } from './Prose';

export function ComparisonTable({ table }: { readonly table: Table }): ReactElement {
  const headings = headingsOf(table);
  return (
    <Panel title={table.title}>
      <Prose text={table.method} />
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map((row) => (
            <tr key={row.label}>
              <th scope="row">
                <a href={row.link}>{row.label}</a>
              </th>
              {figureCells(table, row).map((cell, index) => (
                <td key={index} data-heading={headings[index + 1]}>
                  {cell}
                </td>
              ))}
              <td>{row.reasons.join(', ') || 'The same'}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <dl>
        {table.reasons.map(({ title, text }) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
