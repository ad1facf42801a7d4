import { type ReactElement, useEffect, useState } from 'react';
import { type Report, REPORT_FILE } from '../../results/papersReport';
import { ComparisonTable } from './ComparisonTable';
import { Headline } from './Headline';
import { Prose } from './Prose';
import './papers.css';

async function fetchReport(): Promise<Report> {
  const response = await fetch(`${import.meta.env.BASE_URL}${REPORT_FILE}`);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${REPORT_FILE}.`);
  return (await response.json()) as Report;
}

export function PapersPage(): ReactElement {
  const [report, setReport] = useState<Report | Error>();
  useEffect(() => void fetchReport().then(setReport, setReport), []);
  if (report === undefined) return <main aria-busy="true" />;
  if (report instanceof Error) {
    return (
      <main className="notice">
        <h1>The comparison did not load</h1>
        <p role="alert">Reload the page to try again. ({report.message})</p>
      </main>
    );
  }
  return (
    <main className="papers">
      <div className="papers-column">
        <h1>{report.title}</h1>
        <Prose text={`${report.introduction} Each row opens its program on the Core page.`} />
        <Headline {...report.headline} />
        {report.tables.map((table) => (
          <ComparisonTable key={table.title} table={table} />
        ))}
      </div>
    </main>
  );
}
