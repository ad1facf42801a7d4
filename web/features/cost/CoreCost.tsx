import { type ReactElement, useMemo } from 'react';
import { METRICS, metricText } from '../../catalog/metrics';
import { unitAt } from '../../catalog/parts';
import type { ProgramChoice } from '../../catalog/program';
import { composeCore } from '../../compiler/cost';
import { multipliersOf } from '../../compiler/machine';
import { formatLink } from '../../config/link';
import { coreId } from '../../results/cores';
import { simulatedUse } from '../../sim/core/plan';
import type { Run } from '../../sim/core/types';
import { ResultLink } from '../../ui/freshness';
import { Term } from '../glossary/Term';
import { useRecords } from './useRecords';
import './cost.css';

const SHOWN = ['area', 'clock', 'time', 'energy'] as const;
const TITLE = 'Cost of this run on the whole core';

interface CoreCostProps {
  readonly design: string;
  /** Absent until the configuration has run. */
  readonly run: Run | undefined;
  /** For a scalar multiplication, which the Explore page has too. */
  readonly choice?: ProgramChoice;
}

function exploreLink(design: string, bits: number, muls: number, choice?: ProgramChoice): string {
  const filters = { of: 'core', bits: String(bits) };
  if (choice === undefined) return formatLink('explore', { ...filters, muls: String(muls) });
  const point = coreId({ ...choice, design, bits, muls });
  return formatLink('explore', { ...filters, coords: choice.coords, method: choice.method, point });
}

/** The core's composed figures for the run on show, for the sidebar of a simulator page. */
export function CoreCost({ design, run, choice }: CoreCostProps): ReactElement | null {
  const { records } = useRecords();
  const core = useMemo(
    () => records && run && composeCore(records, simulatedUse(design, run)),
    [records, design, run],
  );
  if (records === undefined || run === undefined) return null;
  const parts = core && unitAt(records, core);
  return (
    <section className="cost" aria-label={TITLE}>
      <h2>{TITLE}</h2>
      {core && parts ? (
        <>
          <dl className="cost-totals">
            {SHOWN.map((metric) => (
              <div key={metric}>
                <dt>{METRICS[metric].title}</dt>
                <dd className="mono">{metricText(metric, core)}</dd>
              </div>
            ))}
          </dl>
          {core.caveat !== undefined && <p className="cost-caveat">{core.caveat}</p>}
          <p className="note">
            <Term id="composed">Composed</Term>: {parts.provenance?.technology}, no instruction memory.
            Slowest part: the {core.slowest}.
          </p>
          <ResultLink
            href={exploreLink(design, parts.bits, multipliersOf(run.program.machine).count, choice)}
          >
            Compare it with other cores
          </ResultLink>
        </>
      ) : (
        <p className="note">Its parts have not been synthesised at this size or a larger one.</p>
      )}
    </section>
  );
}
