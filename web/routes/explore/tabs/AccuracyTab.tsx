import { groups, max } from 'd3-array';
import { type ReactElement, useEffect, useState } from 'react';
import { type MetricId, METRICS, metricText } from '../../../catalog/metrics';
import type { CostRecord } from '../../../catalog/records';
import { quantity } from '../../../config/numberText';
import type { Check } from '../../../results/compose';
import { longName } from '../../../results/entries';
import { rowOf } from '../../../results/rows';
import { technologyOf } from '../../../results/space';
import { startComposer } from '../composer';
import { Toolbar } from '../Toolbar';
import type { TabProps } from './types';

const CHECKED: readonly MetricId[] = ['area', 'clock', 'energy'];

/** The checks, or why they failed. */
function useChecks(records: readonly CostRecord[]): readonly Check[] | string | undefined {
  const [outcome, setOutcome] = useState<readonly Check[] | string>();
  useEffect(
    () => startComposer(records, async (composer) => setOutcome(await composer.check()), setOutcome),
    [records],
  );
  return outcome;
}

/** In per cent of the whole core's figure. */
function errorOf(metric: MetricId, { whole, composed }: Check): number | undefined {
  const [truth, estimate] = [whole, composed].map(METRICS[metric].of);
  return truth === undefined || estimate === undefined ? undefined : 100 * (estimate / truth - 1);
}

function verdictOn(technology: string, checks: readonly Check[]): string {
  const worst = CHECKED.flatMap((metric) => {
    const error = max(checks, (check) => Math.abs(errorOf(metric, check) ?? NaN));
    return error === undefined ? [] : `${error.toFixed(1)}\u00a0% in ${metric}`;
  });
  return `Over ${quantity(checks.length, 'core')} on ${technology}, composing is out by at most ${new Intl.ListFormat('en-GB').format(worst)}.`;
}

function errorText(error: number | undefined): string {
  return error === undefined ? '–' : `${error < 0 ? '−' : '+'}${Math.abs(error).toFixed(1)}\u00a0%`;
}

function CheckRow({ check }: { readonly check: Check }): ReactElement {
  const { whole } = check;
  return (
    <tr>
      <th scope="row">
        <a href={`#${whole.link?.replace(/^.*?#/, '')}`}>{longName(whole)}</a>
      </th>
      {CHECKED.flatMap((metric) => [
        <td key={metric}>{metricText(metric, whole)}</td>,
        <td key={`${metric} error`}>
          <strong>{errorText(errorOf(metric, check))}</strong>
        </td>,
      ])}
    </tr>
  );
}

export function AccuracyTab({ space }: TabProps): ReactElement {
  const checks = useChecks(space.records);
  if (typeof checks !== 'object') {
    return (
      <p className="explore-prose" role="status">
        {checks ? `The check failed: ${checks}` : 'Composing the cores that were also synthesised whole…'}
      </p>
    );
  }
  const rows = checks.flatMap((check) => [
    rowOf(check.whole),
    rowOf(
      { ...check.whole, ...check.composed },
      Object.fromEntries(CHECKED.map((metric) => [`${metric} error %`, errorOf(metric, check)])),
    ),
  ]);
  const byTechnology = groups(checks, ({ whole }) => technologyOf(space, whole.target));
  return (
    <div className="explore-main explore-wide">
      <Toolbar name="accuracy" rows={rows.length > 0 ? () => rows : undefined}>
        <p className="explore-verdict" role="status">
          {byTechnology.map((group) => verdictOn(...group)).join(' ') ||
            'No core has been synthesised whole, so there is nothing to check against.'}
        </p>
      </Toolbar>
      {checks.length > 0 && (
        <div className="explore-scroll">
          <table className="figure-table" aria-label="Composed against whole cores">
            <thead>
              <tr>
                <th scope="col">Core</th>
                {CHECKED.flatMap((metric) =>
                  [`${METRICS[metric].title}, whole`, 'Error'].map((title) => (
                    <th key={metric + title} scope="col">
                      {title}
                    </th>
                  )),
                )}
              </tr>
            </thead>
            {byTechnology.map(([technology, members]) => (
              <tbody key={technology}>
                <tr>
                  <th scope="rowgroup" colSpan={1 + 2 * CHECKED.length}>
                    {technology}
                  </th>
                </tr>
                {members.map((check) => (
                  <CheckRow key={check.whole.link} check={check} />
                ))}
              </tbody>
            ))}
          </table>
        </div>
      )}
      <p className="explore-prose">
        Synthesising every core would take far too long, so this page adds up synthesised parts. The cores
        above were also synthesised in one piece. A positive error means that the composed figure is the
        higher. Neither side has instruction memory, wires, a clock tree or glitches, so this checks the
        adding up, not the distance from a real chip.
      </p>
    </div>
  );
}
