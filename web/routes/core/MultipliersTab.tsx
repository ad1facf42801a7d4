import { range } from 'd3-array';
import { memo, type ReactElement, useMemo } from 'react';
import { MAX_MULTIPLIERS } from '../../catalog/hardware';
import type { CoreConfig } from '../../config/core';
import { countText, quantity } from '../../config/numberText';
import { variantOf } from '../../features/curve/programOptions';
import { TaskProgress } from '../../features/tasks/TaskProgress';
import { explainPlateau } from '../../trace/plateau';
import type { CoreTabProps } from './settings';
import { useSurvey } from './useSurvey';

const CountChart = memo(function CountChart({
  config,
  onChange,
}: { readonly config: CoreConfig } & Pick<CoreTabProps, 'onChange'>): ReactElement {
  const variants = useMemo(
    () => range(1, MAX_MULTIPLIERS + 1).map((muls) => variantOf(config, { muls })),
    [config],
  );
  const survey = useSurvey(variants);
  const runs = survey.results.flatMap((result) => (result?.ok ? [result.run] : []));
  const refusals = new Set(
    survey.results.flatMap((result) => (result?.ok === false ? [result.message] : [])),
  );
  const most = Math.max(1, ...runs.map(({ cycles }) => cycles));
  const plateau = runs.length === variants.length ? explainPlateau(runs) : undefined;

  return (
    <div className="tab-fill tab-split">
      <div className="count-chart" role="group" aria-label="Cycles against multiplier count">
        {variants.map(({ muls, schedule }, i) => {
          const result = survey.results[i];
          const cycles = result?.ok ? result.run.cycles : undefined;
          const gap = result ? 'refused' : '…';
          return (
            <button
              key={muls}
              type="button"
              aria-label={`${quantity(muls, 'multiplier')}: ${cycles === undefined ? gap : quantity(cycles, 'cycle')}`}
              aria-pressed={muls === config.muls}
              onClick={() => onChange({ muls: String(muls), schedule })}
            >
              <span className="count-track">
                <span className="count-bar" style={{ height: `${(100 * (cycles ?? 0)) / most}%` }}>
                  <span>{cycles === undefined ? gap : countText(cycles)}</span>
                </span>
              </span>
              {muls}
            </button>
          );
        })}
      </div>
      <div className="tab-words" role="group" aria-label="Why the cycles stop falling" tabIndex={0}>
        {plateau && (
          <p>
            <strong>{plateau.headline}</strong>
          </p>
        )}
        {[...(plateau?.reasons ?? refusals)].map((reason, i) => (
          <p key={i}>{reason}</p>
        ))}
        <TaskProgress
          task={survey.task}
          activity="Counting"
          done={survey.results.filter(Boolean).length}
          total={variants.length}
        >
          The bars are cycles for this k, counted on the model.
        </TaskProgress>
      </div>
    </div>
  );
});

export function MultipliersTab({ scene, onChange }: CoreTabProps): ReactElement {
  return <CountChart config={scene.config} onChange={onChange} />;
}
