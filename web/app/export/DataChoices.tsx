import { type ReactElement, useState } from 'react';
import type { Link } from '../../config/link';
import { countText } from '../../config/numberText';
import { exerciseObjection } from '../../export/exercise';
import { type Format, isExportPage, PAGE_FORMATS } from '../../export/formats';
import { MOST_VCD_CYCLES, readRange } from '../../export/range';
import type { Saving } from '../../features/export/useSaving';
import { orProblem } from '../../math/refusal';
import { TextField } from '../../ui/TextField';
import { exportInWorker } from './client';
import { Row } from './Row';
import { WorksheetChoice } from './WorksheetChoice';

const ENDS = [
  { key: 'from', label: 'From cycle', placeholder: '0' },
  { key: 'to', label: 'To cycle', placeholder: 'The end or limit' },
] as const;

interface DataChoicesProps {
  readonly link: Link;
  readonly save: Saving['save'];
}

export function DataChoices({ link, save }: DataChoicesProps): ReactElement | null {
  const [range, setRange] = useState({ from: '', to: '' });
  if (!isExportPage(link.page)) return null;
  const objection = exerciseObjection(link.fields);
  if (objection) return <p>{objection.message}</p>;

  const isCore = PAGE_FORMATS[link.page].includes('schedule');
  const checked = orProblem(() => readRange(range));
  const problem = 'message' in checked ? checked : undefined;
  const saver = (format: Format) => (): void =>
    save((signal) => exportInWorker({ link, format, ...(format === 'vcd' && range) }, signal));
  return (
    <>
      <section aria-labelledby="export-data">
        <h3 id="export-data">Data and hardware</h3>
        <Row
          title="Trace"
          note={isCore ? 'Every operation of the run, with its values.' : 'Every cycle, with its values.'}
          actions={{ CSV: saver('trace') }}
        />
        {isCore && (
          <Row
            title="Schedule"
            note="Each block’s operations, units and cycles."
            actions={{ CSV: saver('schedule'), LaTeX: saver('latex') }}
          />
        )}
        <Row
          title="Bundle"
          note={
            isCore
              ? 'This core’s Verilog, its microcode and a testbench.'
              : 'This unit’s Verilog, test vectors, and a testbench that also takes your own design.'
          }
          actions={{ ZIP: saver('bundle') }}
        />
        <Row
          title="Signals"
          note={`For GTKWave or Surfer: up to ${countText(MOST_VCD_CYCLES)} cycles.`}
          actions={{ VCD: saver('vcd') }}
        >
          <div className="field-pair">
            {ENDS.map(({ key, ...words }) => (
              <TextField
                key={key}
                {...words}
                value={range[key]}
                problem={problem?.field === key ? problem : undefined}
                onCommit={(text) => setRange({ ...range, [key]: text })}
              />
            ))}
          </div>
        </Row>
      </section>
      <WorksheetChoice page={link.page} fields={link.fields} />
    </>
  );
}
