import { Fragment, type ReactElement } from 'react';
import { METRICS, metricText } from '../../catalog/metrics';
import type { CostRecord } from '../../catalog/records';
import { countText } from '../../config/numberText';
import { DEVICES, FPGA_TARGET, occupancy } from '../../results/devices';
import { digitSizeOf, type Entry, isRegular, programName, shortName } from '../../results/entries';
import { simulatorLink } from '../../results/links';
import { Provenance } from './Provenance';
import type { TabProps } from './tabs/types';
import './detail.css';

type Fact = readonly [name: string, text: string | undefined, role?: 'part'];

function factsOf(record: CostRecord): Fact[] {
  const count = (value?: number): string | undefined => (value ? countText(value) : undefined);
  const energy = (value?: number): string | undefined =>
    value ? METRICS.energy.text(value, undefined) : undefined;
  return [
    ['Area', metricText('area', record)],
    ['gate equivalents', count(record.gateEquivalents), 'part'],
    ['flip-flops', count(record.flipFlops), 'part'],
    ['word size', digitSizeOf(record) === undefined ? count(record.digit) : undefined, 'part'],
    ['registers', count(record.registers), 'part'],
    ['DSPs', count(record.dsps), 'part'],
    ['RAM blocks', count(record.blockRams), 'part'],
    ['Time', metricText('time', record)],
    ['cycles', count(record.cycles), 'part'],
    ['clock', record.mhz === undefined ? undefined : metricText('clock', record), 'part'],
    ['Energy', energy(record.energyPj)],
    ['dynamic', energy(record.dynamicPj), 'part'],
    ['leakage', energy(record.leakagePj), 'part'],
  ];
}

function fitsOf(record: CostRecord): Fact[] {
  return DEVICES.map((device) => {
    const { resource, share } = occupancy(record, device);
    return [device.id, `${share > 1 ? 'No' : 'Yes'}: ${Math.ceil(100 * share)} % of ${resource}`, 'part'];
  });
}

function Facts({ facts }: { readonly facts: readonly Fact[] }): ReactElement {
  return (
    <dl className="facts">
      {facts.map(
        ([name, text, role]) =>
          text !== undefined && (
            <Fragment key={name}>
              <dt className={role}>{name}</dt>
              <dd className={role}>{text}</dd>
            </Fragment>
          ),
      )}
    </dl>
  );
}

export function Detail({
  entry,
  space,
  state,
}: Pick<TabProps, 'space' | 'state'> & { readonly entry: Entry }): ReactElement {
  const { record, design, source } = entry;
  const link = simulatorLink(entry, state.schedule);
  const isCore = record.kind === 'core';
  const keyNote = isRegular(record) ? 'The same steps for every key.' : 'The steps depend on the key.';
  return (
    <section className="explore-detail" aria-label="Selected" tabIndex={0}>
      <h2>
        {isCore || entry.subject === 'binary' ? shortName(record) : (design?.title ?? record.design)},{' '}
        {record.bits}
        &nbsp;bits
      </h2>
      <p className="note">
        {isCore
          ? `${programName(record)}${entry.core ? `. ${keyNote}` : ''}`
          : design && `${design.summary} Source: ${design.source}.`}
      </p>
      <Facts facts={factsOf(record)} />
      {link !== undefined && (
        <a className="button primary" href={link}>
          {source === 'own' || source === 'published' ? 'Step our version of it' : 'Step it in the simulator'}
        </a>
      )}
      {record.target === FPGA_TARGET && (
        <>
          <h3>Does it fit?</h3>
          <Facts facts={fitsOf(record)} />
        </>
      )}
      <Provenance entry={entry} space={space} schedule={state.schedule} />
    </section>
  );
}
