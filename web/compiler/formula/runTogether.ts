// Pasting loses signs: X1·X2 arrives as X1X2, and Z1² as Z12. Both are good names, so they pass for inputs.
import { least } from 'd3-array';
import { parameterNames } from '../../catalog/formulas/parameters';
import type { Formula } from './analyse';
import { linesOf, type Token, withTokens } from './tokens';

const COORDINATE = /^[XYZTxyz][1-5]$/;
const PARAMETERS = [...parameterNames('weierstrass'), ...parameterNames('twisted-edwards')];

/** The fewest factors that spell the text, each a known name with or without an exponent. */
function factorsOf(text: string, isKnown: (name: string) => boolean): string[] | undefined {
  const spellings: (string[] | undefined)[] = [[]];
  for (let end = 1; end <= text.length; end++) {
    const ways = spellings.flatMap((before, start) => {
      const piece = text.slice(start, end);
      if (!before) return [];
      if (piece !== text && isKnown(piece)) return [[...before, piece]];
      const [, base = '', exponent] = /^(.+)([2-9])$/.exec(piece) ?? [];
      return isKnown(base) ? [[...before, `${base}^${exponent}`]] : [];
    });
    spellings.push(least(ways, ({ length }) => length));
  }
  return spellings.at(-1);
}

/** The inputs that look like a product or a power of other names, each with that reading. */
export function runTogether(formula: Formula, otherNames: readonly string[] = []): Map<string, string> {
  const names = new Set([...formula.variables, ...formula.statements.map(({ name }) => name), ...otherNames]);
  const isOnPoints = [...names].some((name) => /[XYZxyz][1-5]/.test(name));
  const isParameter = (name: string): boolean =>
    formula.parameters.includes(name) || (isOnPoints && PARAMETERS.includes(name));
  const isKnown = (name: string): boolean => names.has(name) || COORDINATE.test(name) || isParameter(name);
  // Beside u1, u2 is the next of a series. Beside u alone, it may be a square.
  const isInSeries = (name: string): boolean => /[2-9]$/.test(name) && names.has(name.replace(/\d$/, '1'));
  const suspects = formula.inputs.filter((name) => {
    const factors = isParameter(name) ? undefined : factorsOf(name, isKnown);
    return factors && !(factors.length === 1 && isInSeries(name));
  });
  // One suspect is no factor of another: aZ12 is a·Z1², also beside Z12.
  const isSound = (name: string): boolean => isKnown(name) && !suspects.includes(name);
  return new Map(
    suspects.flatMap((name) => {
      const factors = factorsOf(name, isSound);
      return factors ? [[name, factors.join('*')]] : [];
    }),
  );
}

/** The text with those readings in place of the names. */
export function withReadings(
  text: string,
  { reads }: Formula,
  readings: ReadonlyMap<string, string>,
): string {
  const lines = linesOf(text);
  const tokens = reads.flatMap((token): Token[] => {
    const reading = readings.get(token.text);
    if (reading === undefined) return [];
    const line = lines[token.line - 1] ?? '';
    const [power = ''] = /^\s*((\^|\*\*)\s*\d+|[²³⁴])/.exec(line.slice(token.end - 1)) ?? [];
    // As on paper, X1X2² squares only X2, and u/X1X2 divides by both.
    const raised = (power && /\^\d$/.test(reading) ? reading.replace(/[^*]+$/, '($&)') : reading) + power;
    const isDivisor = reading.includes('*') && /\/\s*$/.test(line.slice(0, token.column - 1));
    return [{ ...token, text: isDivisor ? `(${raised})` : raised, end: token.end + power.length }];
  });
  return withTokens(text, tokens);
}
