import { memo, type ReactElement, useMemo } from 'react';
import { POWER_METHODS } from '../../catalog/exponentiation';
import type { ExponentConfig } from '../../config/exponent';
import type { ExponentRun } from '../../sim/exponent/run';
import type { TabProps } from '../bench/tabs/types';
import { useRuns } from '../bench/useRuns';
import { countText } from '../controls/numberText';
import { startExponentWorker } from './worker';

const COUNTS = [1, 2];
const REASONS: Readonly<Record<string, string>> = {
  'left-to-right': 'Each product needs the one before.',
  'right-to-left': 'A set bit’s two products run side by side.',
  ladder: 'Every bit’s two products run side by side.',
};

type Props = { readonly config: ExponentConfig } & Pick<TabProps, 'onChange'>;

const MethodTable = memo(function MethodTable({ config, onChange }: Props): ReactElement {
  const variants = useMemo(
    () =>
      POWER_METHODS.flatMap(({ id }) =>
        COUNTS.map((muls) => ({ ...config, method: id, muls, edits: undefined })),
      ),
    [config],
  );
  const { results, failure } = useRuns<ExponentConfig, ExponentRun>(startExponentWorker, variants);
  return (
    <div className="tab-fill tab-words">
      <table className="figure-table" aria-label="Cycles by method and multiplier count">
        <thead>
          <tr>
            <th>Method</th>
            <th>One multiplier</th>
            <th>Two</th>
            <th>Saved</th>
            <th className="words">Why</th>
          </tr>
        </thead>
        <tbody>
          {POWER_METHODS.map(({ id: method, title }, row) => {
            const cycles = COUNTS.map((_, column) => results[row * COUNTS.length + column]).map((result) =>
              result?.ok ? result.run.cycles : undefined,
            );
            const [one, two] = cycles;
            return (
              <tr key={method}>
                <th scope="row">{title}</th>
                {COUNTS.map((muls, column) => (
                  <td key={muls} aria-current={method === config.method && muls === config.muls}>
                    <button
                      type="button"
                      className="link-button"
                      onClick={() => onChange({ method, muls: String(muls) })}
                    >
                      {cycles[column] === undefined ? '…' : countText(cycles[column])}
                    </button>
                  </td>
                ))}
                <td>{one && two && `${Math.round(100 * (1 - two / one))} %`}</td>
                <td className="words">{REASONS[method]}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p className="note">
        {failure ??
          'Cycles for this x and e, counted on the model. No method has work for a third multiplier.'}
      </p>
    </div>
  );
});

export function MethodsTab({ scene, onChange }: TabProps<ExponentConfig>): ReactElement {
  return <MethodTable config={scene.config} onChange={onChange} />;
}
