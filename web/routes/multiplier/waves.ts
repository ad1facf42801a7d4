import type { Column } from '../../catalog/explanation';
import { cellText, HIDDEN, IDLE, momentOf, type Reading } from '../../trace/reading';
import { partsOf, plainWords, wholeText } from '../../trace/spelling';
import type { Wave } from '../../views/waveform';

const HANDSHAKE = ['start_i', 'busy_o', 'done_o'];

const RESULT: Column = {
  label: 'result',
  signal: 'result_o',
  kind: 'register',
  matters: ({ cycle, cycles }) => cycle === cycles,
};

/** The handshake, the trace's columns and the result. */
export function wavesOf(reading: Reading): Wave[] {
  const { run, base } = reading;
  const lines = HANDSHAKE.map((signal): Wave => ({
    signal,
    label: signal.replace(/_[io]$/, ''),
    level: (cycle) => momentOf(reading, cycle).now(signal) === 1n,
  }));
  const buses = [...run.design.explanation.columns, RESULT].map((column): Wave => ({
    signal: column.signal,
    label: column.label,
    sample: (cycle) => {
      const words = cellText(reading, column, cycle);
      const parts = partsOf(words).map((part) => (typeof part === 'string' ? part : wholeText(part, base)));
      const state = words === HIDDEN ? 'hidden' : words === IDLE ? 'idle' : 'valid';
      return { text: plainWords(words, base), whole: parts.join(''), state };
    },
  }));
  return [...lines, ...buses];
}
