import { memo, type ReactElement, useMemo } from 'react';
import { POWER_METHODS } from '../../catalog/exponentiation';
import type { ExponentConfig } from '../../config/exponent';
import { countText } from '../../config/numberText';
import { useRuns } from '../../features/tasks/runs';
import type { TabProps } from '../../features/workbench/workbench';
import { CycleBars } from './CycleBars';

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
  const { results, failure } = useRuns('exponent', variants);
  const cyclesOf = (method: string, muls: number): number | undefined => {
    const result = results[variants.findIndex((each) => each.method === method && each.muls === muls)];
    return result?.ok ? result.run.cycles : undefined;
  };
  const isShown = (method: string, muls: number): boolean => method === config.method && muls === config.muls;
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
          {POWER_METHODS.map(({ id: method, title }) => {
            const cycles = COUNTS.map((muls) => cyclesOf(method, muls));
            const [one, two] = cycles;
            return (
              <tr key={method}>
                <th scope="row">{title}</th>
                {COUNTS.map((muls, column) => (
                  <td key={muls} aria-current={isShown(method, muls)}>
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
      <CycleBars
        title="Cycles on 1 multiplier and on 2"
        bars={POWER_METHODS.flatMap(({ id, title }) =>
          COUNTS.map((muls) => ({
            name: `${title}, on ${muls}`,
            cycles: cyclesOf(id, muls),
            isCurrent: isShown(id, muls),
          })),
        )}
      />
    </div>
  );
});

export function MethodsTab({ scene, onChange }: TabProps<ExponentConfig>): ReactElement {
  return <MethodTable config={scene.config} onChange={onChange} />;
}
