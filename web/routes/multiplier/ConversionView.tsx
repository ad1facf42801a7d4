import type { ReactElement } from 'react';
import { formatNumber } from '../../config/numbers';
import { useControls } from '../../features/page/usePageState';
import type { Conversion } from '../../sim/unit/conversion';
import type { Reading } from '../../trace/reading';
import { VALUE_LENGTH } from '../../trace/spelling';
import { BigNumber } from '../../ui/BigNumber';
import { ResultButton } from '../../ui/freshness';

const STEPS: readonly (readonly [key: keyof Conversion, title: string, formula: string])[] = [
  ['xIn', 'Convert x in', 'x ⊗ R² ≡ xR'],
  ['yIn', 'Convert y in', 'y ⊗ R² ≡ yR'],
  ['multiply', 'Multiply', 'xR ⊗ yR ≡ xyR'],
  ['out', 'Convert out', 'xyR ⊗ 1 ≡ xy'],
];

interface ConversionViewProps {
  readonly reading: Reading;
  readonly conversion: Conversion;
}

/** The way into the Montgomery domain and out again. A click loads any of its products into the multiplier. */
export function ConversionView({ reading, conversion }: ConversionViewProps): ReactElement {
  const { change } = useControls();
  const { operands } = reading.run;
  const [plainX, plainY] = [conversion.xIn.x, conversion.yIn.x];
  const plain = `${formatNumber(plainX)},${formatNumber(plainY)}`;
  const number = (value: bigint): ReactElement => <BigNumber value={value} length={VALUE_LENGTH} />;
  const isLoaded = (x: bigint, y: bigint): boolean => x === operands.x && y === operands.y;
  const isOpen = reading.frontier === undefined;

  return (
    <div className="conversion">
      <p>
        This multiplier gives a ⊗ b ≡ a·b/R (mod p), because dividing by the power of two R is only a shift.
        So each number is kept multiplied by R. That pays when many products come between the way in and the
        way out. R² mod p = {number(conversion.xIn.y)} is worked out once for each p.
      </p>
      {isOpen ? (
        <ol>
          {STEPS.map(([key, title, formula]) => {
            const { x, y, result } = conversion[key];
            const action = isLoaded(x, y) ? 'Loaded' : 'Load';
            return (
              <li key={key} aria-current={isLoaded(x, y) ? 'step' : undefined}>
                <strong>{title}</strong>
                <span className="mono muted">{formula}</span>
                <span className="mono">
                  {number(x)} ⊗ {number(y)} = {number(result)}
                </span>
                <ResultButton onPress={() => change({ x: formatNumber(x), y: formatNumber(y), plain })}>
                  <span aria-hidden="true">{action}</span>
                  <span className="visually-hidden">{`${action}: ${title}`}</span>
                </ResultButton>
              </li>
            );
          })}
        </ol>
      ) : (
        <p className="muted">The four products are hidden while you predict.</p>
      )}
      {isOpen && !isLoaded(plainX, plainY) && (
        <p>
          These steps are for x = {number(plainX)} and y = {number(plainY)}.{' '}
          <ResultButton
            className="link-button"
            onPress={() => change({ x: formatNumber(plainX), y: formatNumber(plainY) })}
          >
            Load those again
          </ResultButton>
        </p>
      )}
    </div>
  );
}
