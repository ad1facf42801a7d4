import type { Conditions, Exit, Value } from '../catalog/blocks';
import { PROBE_COUNT } from '../catalog/hardware';

export const SCALAR_POSITIONS = { bit: 0, nextBit: 1, lastBit: 2, nextIsLast: 3 };
export const FIRST_PROBE_POSITION = Object.keys(SCALAR_POSITIONS).length;

const POSITIONS = {
  ...SCALAR_POSITIONS,
  odd: FIRST_PROBE_POSITION + PROBE_COUNT,
  deltaPositive: FIRST_PROBE_POSITION + PROBE_COUNT + 1,
};

export type Question =
  { readonly kind: keyof typeof POSITIONS } | { readonly kind: 'zero'; readonly value: Value };

export interface Answer {
  readonly question: Question;
  readonly yes: boolean;
}

/** An exit, and the answers that lead to it. */
export interface ExitCase extends Exit {
  readonly answers: readonly Answer[];
}

/** Unwinds a choice of exit that has met a zero which it cannot handle. */
class Stop extends Error {}

function exitOf(choose: (conditions: Conditions) => Exit, ask: (question: Question) => boolean): Exit {
  const isZero = (value: Value): boolean => ask({ kind: 'zero', value });
  try {
    return choose({
      isZero,
      require(values, message) {
        if (values.some(isZero)) throw new Stop(message);
      },
      bit: () => ask({ kind: 'bit' }),
      nextBit: () => ask({ kind: 'nextBit' }),
      isLastBit: () => ask({ kind: 'lastBit' }),
      nextIsLast: () => ask({ kind: 'nextIsLast' }),
      isOdd: () => ask({ kind: 'odd' }),
      isDeltaPositive: () => ask({ kind: 'deltaPositive' }),
    });
  } catch (error) {
    if (error instanceof Stop) return { to: { kind: 'refused', message: error.message } };
    throw error;
  }
}

/** Walks the whole decision tree of `choose`, by running it again for each answer to each question. */
export function enumerateExits(choose: (conditions: Conditions) => Exit): ExitCase[] {
  const cases: ExitCase[] = [];
  const explore = (script: readonly boolean[]): void => {
    const answers: Answer[] = [];
    const ask = (question: Question): boolean => {
      const earlier = answers.find((answer) => JSON.stringify(answer.question) === JSON.stringify(question));
      if (earlier) return earlier.yes;
      const yes = script[answers.length] ?? false;
      answers.push({ question, yes });
      return yes;
    };
    const exit = exitOf(choose, ask);
    cases.push({ ...exit, answers });
    for (let depth = answers.length - 1; depth >= script.length; depth--) {
      explore([...answers.slice(0, depth).map(({ yes }) => yes), true]);
    }
  };
  explore([]);
  return cases;
}

/** The values that these exits test for zero. */
export function testedValues(cases: readonly ExitCase[]): Value[] {
  const questions = cases.flatMap(({ answers }) => answers.map(({ question }) => question));
  return [...new Set(questions.flatMap((question) => (question.kind === 'zero' ? [question.value] : [])))];
}

/** The answers as masks over `conditions_t` in `rtl/core/core_pkg.sv`, with the two for divsteps above them. */
export function conditionMasks(
  answers: readonly Answer[],
  tested: readonly Value[],
): { care: number; want: number } {
  let care = 0;
  let want = 0;
  for (const { question, yes } of answers) {
    const position =
      question.kind === 'zero'
        ? FIRST_PROBE_POSITION + tested.indexOf(question.value)
        : POSITIONS[question.kind];
    care |= 1 << position;
    if (yes) want |= 1 << position;
  }
  return { care, want };
}

export function describeAnswer({ question, yes }: Answer, nameOf: (value: Value) => string): string {
  switch (question.kind) {
    case 'zero':
      return `${nameOf(question.value)} ${yes ? '=' : '≠'} 0`;
    case 'bit':
      return `bit = ${Number(yes)}`;
    case 'nextBit':
      return `next bit = ${Number(yes)}`;
    case 'lastBit':
      return yes ? 'last bit' : 'more bits';
    case 'nextIsLast':
      return yes ? 'one bit left' : 'several bits left';
    case 'odd':
      return yes ? 'g odd' : 'g even';
    case 'deltaPositive':
      return yes ? 'δ > 0' : 'δ ≤ 0';
  }
}
