import { type ReactElement, type SyntheticEvent, useId, useState } from 'react';
import { quantity } from '../../config/numberText';
import { bitLength } from '../../math/field';
import { bitsSpelt, leakOf } from '../../sim/power/moves';
import { fromLowBit, scoreOf } from '../../sim/power/score';
import type { Capture } from '../../sim/power/service';
import { Panel } from '../../ui/Panel';
import { type Marks, objectionTo, pathOf } from './marks';

interface KeyPanelProps {
  readonly capture: Capture;
  readonly marks: Marks;
  readonly symbol: string;
  /** Where the run can be stepped. Present only once the answer is out. */
  readonly benchLink?: string;
  readonly onReveal: () => void;
}

function objectionToGuess(digits: string, length: number): string | undefined {
  if (!/^[01]*$/.test(digits)) return 'Your key must be in binary: use only 0 and 1.';
  if (digits.length !== length)
    return `Your key has ${quantity(digits.length, 'bit')}, and the hidden one has ${length}.`;
  return digits.startsWith('1') ? undefined : 'Your key must start with its top bit, which is 1.';
}

export function KeyPanel({ capture, marks, symbol, benchLink, onReveal }: KeyPanelProps): ReactElement {
  const { key, program, isTopFirst } = capture;
  const length = bitLength(key);
  const [typed, setTyped] = useState('');
  const [outcome, setOutcome] = useState<{ readonly text: string; readonly isFault?: boolean }>();
  const id = useId();

  function check(event: SyntheticEvent): void {
    event.preventDefault();
    const digits = typed.replace(/^\s*0b|[\s_]/gi, '');
    const fault = objectionToGuess(digits, length);
    if (fault !== undefined) {
      setOutcome({ text: fault, isFault: true });
      return;
    }
    const right = scoreOf(BigInt(`0b${digits}`), key);
    const isKey = right === length - 1;
    setOutcome({
      text: isKey ? 'That is the key.' : `Not yet: ${right} of the ${length - 1} hidden bits are right.`,
    });
    if (isKey) onReveal();
  }

  function readMarks(): void {
    const fault =
      leakOf(program) === 'nothing'
        ? 'The marks are the same for every key, so they spell nothing.'
        : marks.length === 0
          ? 'Mark some operations first.'
          : objectionTo(program, marks);
    setOutcome(fault === undefined ? undefined : { text: fault });
    if (fault !== undefined) return;
    const bits = fromLowBit(bitsSpelt(program, pathOf(program, marks)), isTopFirst);
    setTyped(
      bits
        .map((bit) => bit ?? '?')
        .reverse()
        .join(''),
    );
  }

  return (
    <Panel title="Your reading" className="key-panel">
      <form onSubmit={check}>
        <label className="field-label" htmlFor={id}>
          Your key in binary: {length} bits, starting with 1
        </label>
        <input
          id={id}
          className="input mono"
          inputMode="numeric"
          autoComplete="off"
          aria-invalid={outcome?.isFault}
          aria-describedby={`${id}-outcome`}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <div className="power-buttons">
          <button type="submit" className="button primary">
            Check
          </button>
          <button type="button" className="button" onClick={readMarks}>
            Read my marks
          </button>
          <button type="button" className="button" onClick={onReveal}>
            Reveal
          </button>
        </div>
      </form>
      <div role="status" id={`${id}-outcome`} data-testid="outcome">
        {outcome && <p className={outcome.isFault ? 'field-error' : undefined}>{outcome.text}</p>}
        {benchLink !== undefined && (
          <p>
            {symbol} = <span className="mono key-digits">{key.toString(2)}</span>.{' '}
            <a href={benchLink}>Step through this run</a>
          </p>
        )}
      </div>
    </Panel>
  );
}
