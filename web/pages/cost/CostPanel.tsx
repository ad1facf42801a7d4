import { max } from 'd3-array';
import type { ReactElement } from 'react';
import { METRICS, type MetricId, metricText } from '../../catalog/metrics';
import { recordId } from '../../catalog/recordId';
import { formatLink } from '../../config/link';
import { type Comparison, compareAt } from './comparison';
import './cost.css';
import { useRecords } from './useRecords';

const SHOWN: readonly MetricId[] = ['clock', 'area', 'time', 'energy'];

/** More names than this would not fit on a line. */
const MOST_NAMED = 4;

function Bars({ metric, record, peers }: Comparison & { readonly metric: MetricId }): ReactElement {
  const { of } = METRICS[metric];
  const tallest = max(peers, of) ?? 1;
  const captions = peers.map((peer) => `${peer.design}: ${metricText(metric, peer)}`);
  return (
    <span className="cost-bars" role="img" aria-label={captions.join(', ')}>
      {peers.map((peer, index) => (
        <span key={recordId(peer)} title={captions[index]} data-current={peer === record || undefined}>
          <span style={{ height: `${(100 * (of(peer) ?? 0)) / tallest}%` }} />
        </span>
      ))}
    </span>
  );
}

function Figures({ comparison }: { readonly comparison: Comparison }): ReactElement {
  const { record, peers, caveat } = comparison;
  const names =
    peers.length > MOST_NAMED ? `all ${peers.length} designs` : peers.map((peer) => peer.design).join(', ');
  return (
    <>
      <dl className="cost-figures">
        {SHOWN.map((metric) => (
          <div key={metric}>
            <dt title={METRICS[metric].description}>{METRICS[metric].title}</dt>
            <dd>
              <Bars metric={metric} record={record} peers={peers} />
              <span className="mono">{metricText(metric, record)}</span>
            </dd>
          </div>
        ))}
      </dl>
      {caveat !== undefined && <p className="cost-caveat">{caveat}</p>}
      <p className="note">
        Synthesised: {record.bits} bits, {record.provenance?.technology}. Bars: {names}.
      </p>
      <a href={formatLink('explore', { bits: String(record.bits), point: recordId(record) })}>
        See it among the others
      </a>
    </>
  );
}

interface CostPanelProps {
  /** A design's id. */
  readonly design: string;
  readonly bits: number;
}

/** A multiplier's synthesised figures beside the alternatives, for the sidebar of a simulator page. */
export function CostPanel({ design, bits }: CostPanelProps): ReactElement {
  const { records, failure } = useRecords();
  const comparison = records && compareAt(records, design, bits);
  const absence = records === undefined ? (failure ?? 'Loading…') : `${design} has not been synthesised.`;
  return (
    <section className="cost" aria-label="Cost of one field multiplication">
      <h2>Cost of one field multiplication</h2>
      {comparison === undefined ? <p className="note">{absence}</p> : <Figures comparison={comparison} />}
    </section>
  );
}
