import type { ReactElement } from 'react';
import type { ScalarPlan } from '../../catalog/program';

/** The most bits shown at once. A longer scalar shows those around the current one. */
const WINDOW = 16;

interface ScalarBitsProps {
  readonly scalar: ScalarPlan;
  /** The position of the bit in hand, if there is one. */
  readonly current?: number;
  /** Its letter, and the number that was typed. The host may have loaded another. */
  readonly symbol: string;
  readonly typed: bigint;
}

export function ScalarBits({ scalar, current, symbol, typed }: ScalarBitsProps): ReactElement {
  const { value, firstBit, lastBit } = scalar;
  const digits = value.toString(2).padStart(Math.max(firstBit, lastBit) + 1, '0');
  const centre = digits.length - 1 - (current ?? lastBit);
  const from = Math.max(0, Math.min(centre - WINDOW / 2, digits.length - WINDOW));
  const direction = firstBit < lastBit ? 'right to left' : 'left to right';
  return (
    <div className="scalar">
      <p className="mono">
        {value === typed ? symbol : `${symbol}′`} = {from > 0 && '…'}
        {Array.from(digits.slice(from, from + WINDOW), (digit, i) =>
          from + i === centre && current !== undefined ? (
            <mark key={i}>{digit}</mark>
          ) : (
            <span key={i}>{digit}</span>
          ),
        )}
        {from + WINDOW < digits.length && '…'}
        <sub>2</sub>
      </p>
      <p className="note">{current === undefined ? 'all bits done' : `bit ${current}, ${direction}`}</p>
    </div>
  );
}
