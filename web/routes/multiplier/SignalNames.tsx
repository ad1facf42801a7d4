import type { ReactElement } from 'react';
import type { Marking } from '../../trace/reading';
import { pointable } from './pointable';

interface SignalNamesProps extends Marking {
  readonly text: string;
  /** The signal that each word stands for. */
  readonly names: ReadonlyMap<string, string>;
}

/** Code in which the names of signals can be pointed at, and are marked. */
export function SignalNames({ text, names, ...marking }: SignalNamesProps): ReactElement {
  return (
    <>
      {text.split(/([A-Za-z_]\w*)/).map((word, index) => {
        const signal = names.get(word);
        if (signal === undefined) return word;
        return (
          <span key={index} className="signal-name" {...pointable(signal, marking)}>
            {word}
          </span>
        );
      })}
    </>
  );
}
