import { Fragment, type ReactElement } from 'react';
import { METRICS, metricText } from '../../catalog/metrics';
import type { CostRecord } from '../../catalog/records';
import { countText } from '../controls/numberText';
import { Panel } from '../controls/Panel';
import { coreLink } from './coreLink';
import type { Entry } from './entries';

type Fact = readonly [name: string, text: string | undefined, role?: 'part'];

function factsOf(record: CostRecord): Fact[] {
  const count = (value?: number): string | undefined => (value === undefined ? value : countText(value));
  const energy = (value?: number): string | undefined =>
    value === undefined ? value : METRICS.energy.text(value, undefined);
  return [
    ['Area', metricText('area', record)],
    ['gate equivalents', count(record.gateEquivalents), 'part'],
    ['flip-flops', count(record.flipFlops), 'part'],
    ['Time', metricText('time', record)],
    ['cycles', count(record.cycles), 'part'],
    ['clock', metricText('clock', record), 'part'],
    ['Energy', metricText('energy', record)],
    ['dynamic', energy(record.dynamicPj), 'part'],
    ['leakage', energy(record.leakagePj), 'part'],
  ];
}

function Provenance({
  record: { origin, provenance },
}: {
  readonly record: CostRecord;
}): ReactElement | null {
  if (provenance === undefined) return null;
  const tools = Object.entries(provenance.tools).map((tool) => tool.join(' '));
  return (
    <>
      <h3>Where this came from</h3>
      <dl className="provenance">
        <div>
          <dt>{origin}</dt>
          <dd>
            For {provenance.technology}, with {tools.join(', ')}.
          </dd>
        </div>
        {Object.entries(provenance.method).map(([figure, method]) => (
          <div key={figure}>
            <dt>{figure}</dt>
            <dd>{method}</dd>
          </div>
        ))}
        <div>
          <dt>source hash</dt>
          <dd className="mono">{provenance.sourceHash}</dd>
        </div>
      </dl>
      <code className="command">
        {/* Left alone, a browser breaks the line between an option's two hyphens. */}
        {provenance.command
          .split(/( )/)
          .map((word, index) => (word === ' ' ? word : <span key={index}>{word}</span>))}
      </code>
    </>
  );
}

export function Detail({ entry: { record, design } }: { readonly entry: Entry }): ReactElement {
  return (
    <Panel title="Selected" className="explore-detail" aside={<span className="note">{record.origin}</span>}>
      <h3 className="detail-name">
        {design.title}, {record.bits}&nbsp;bits
      </h3>
      <p className="note">
        {design.summary} From {design.source}.
      </p>
      <dl className="facts">
        {factsOf(record).map(
          ([name, text, role]) =>
            text !== undefined && (
              <Fragment key={name}>
                <dt className={role}>{name}</dt>
                <dd className={role}>{text}</dd>
              </Fragment>
            ),
        )}
      </dl>
      <a className="button primary" href={coreLink(record)}>
        Step it in the core
      </a>
      <Provenance record={record} />
    </Panel>
  );
}
