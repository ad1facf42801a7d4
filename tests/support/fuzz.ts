import fc from 'fast-check';

/** `FIELDSCOPE_FUZZ=50` runs 50 times as many cases, on other seeds. */
const EFFORT = Number(process.env.FIELDSCOPE_FUZZ ?? 1);

export const runs = (count) => ({ seed: EFFORT, numRuns: count * EFFORT });

const AWKWARD = [
  ...'%&#=?+-*/^.,;:!()[]{}<>|\\$`_\'" \t\n\r…é−×\0\ufeff\ud800０',
  ...[
    '',
    '0',
    '1',
    '-1',
    '0x',
    '1e999',
    '9'.repeat(400),
    '^99999999',
    '((((((((',
    '%ff',
    '%25',
    '{{',
    '}}',
    '```',
    '$$',
  ],
  ...['__proto__', 'constructor', 'toString', 'NaN', 'Infinity', 'null', '<script>', '\n---\n', '\n## '],
];

/** One of these texts, after a few cuts, repeats and insertions. */
export function damaged(samples) {
  // Without its bias towards small numbers, which would damage little but the start.
  const share = fc.noBias(fc.nat(9999));
  const edit = fc.tuple(
    share,
    fc.nat(6),
    fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ maxLength: 3 }), fc.constant(undefined)),
  );
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 4 }))
    .map(([sample, edits]) =>
      edits.reduce((text, [place, length, insert]) => {
        const at = Math.floor((place / 9999) * text.length);
        return (
          text.slice(0, at) + (insert ?? text.slice(at, at + 9 * length).repeat(2)) + text.slice(at + length)
        );
      }, sample),
    );
}
