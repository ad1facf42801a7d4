import type { ReactElement } from 'react';
import { quantity } from '../../config/numberText';
import { bitLength } from '../../math/field';
import { leakOf } from '../../sim/power/moves';
import { fromLowBit, guessKey, scoreOf } from '../../sim/power/score';
import type { Capture } from '../../sim/power/service';
import { Panel } from '../../ui/Panel';

interface ReaderPanelProps {
  readonly capture: Capture;
  readonly seed: number;
  readonly isRevealed: boolean;
}

function findingOf({ program, reading, key }: Capture): string {
  const steps = reading.path.filter((block) => program.blocks[block]?.role === 'loop').length;
  const leak = leakOf(program);
  if (leak === 'bits') return `It finds ${quantity(steps, 'operation')}, and reads the key from their order.`;
  if (leak === 'nothing')
    return `It finds ${quantity(steps, 'step')}, whose timing is the same for every key, so it tosses a coin for each bit.`;
  const hidden = bitLength(key) - 1;
  return `It finds ${quantity(steps, 'operation')} that keep the same time. So ${steps - hidden} of the ${hidden} hidden bits are ones, but it cannot say which, and tosses a coin for each.`;
}

export function ReaderPanel({ capture, seed, isRevealed }: ReaderPanelProps): ReactElement {
  const { reading, key, isTopFirst } = capture;
  const length = bitLength(key);
  const guess = guessKey(fromLowBit(reading.bits, isTopFirst), length, seed);
  const answer = key.toString(2);
  return (
    <Panel title="Reference reader" className="reader-panel">
      <p className="note">It gets only the trace and the program, and looks only at when the units work.</p>
      <p data-testid="reader">
        {findingOf(capture)}{' '}
        <strong>
          It gets {scoreOf(guess, key)} of {length - 1} bits right.
        </strong>{' '}
        Chance would get about half.
      </p>
      {isRevealed ? (
        <p>
          Its guess{guess !== key && ', with the errors underlined'}:{' '}
          <span className="mono key-digits" data-testid="reader-guess">
            {Array.from(guess.toString(2), (digit, at) =>
              digit === answer[at] ? digit : <u key={at}>{digit}</u>,
            )}
          </span>
        </p>
      ) : (
        <p className="note">Its guess is shown with the answer.</p>
      )}
    </Panel>
  );
}
