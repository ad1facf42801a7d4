import { REGISTER_COUNT } from '../catalog/hardware';
import { analyseFormula, type Formula } from '../compiler/formula/analyse';
import { withReadings } from '../compiler/formula/runTogether';
import { FormulaError, NUMBER, type Token } from '../compiler/formula/tokens';
import { GraphBuilder } from '../compiler/graph';
import { type Problem, Refusal } from '../math/refusal';
import { listAll } from './fields';
import { MAX_LINK_BYTES } from './link';

/** Powers and small constants take several operations each on the core. */
const MOST_EXPANDED_OPERATIONS = 600;

/** Turns a fault in a formula into a refusal of the link key that holds it. */
export function refusingAs<Value>(field: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    throw Refusal.of({ field, message: error.message, place: error.place, ...error.remedy });
  }
}

/** A problem whose fix reads names that were run together as products and powers. */
export function offerReadings(
  field: string,
  fault: string,
  text: string,
  formula: Formula,
  readings: ReadonlyMap<string, string>,
): Problem {
  const meant = listAll([...readings.values()]);
  return {
    field,
    message: `${fault} Did you mean ${meant}?`,
    fix: withReadings(text, formula, readings),
    fixLabel: readings.size === 1 ? `Use ${meant}` : 'Use those',
  };
}

/** The moduli that the text gives as numbers, as in `mod 17`, or in `% p` after `p = 17`. */
export function statedModuli({ moduli, statements }: Formula): Token[] {
  return moduli.flatMap((token) => {
    if (NUMBER.test(token.text)) return [token];
    const value = statements.find(({ name }) => name === token.text)?.value;
    return value?.kind === 'number' ? [{ ...token, text: String(value.value) }] : [];
  });
}

/** Reads a user's formula, and refuses one that is past a limit. */
export function readFormulaText(field: string, text: string): Formula {
  const refusal = (message: string): Refusal => new Refusal(field, message);
  if (text.length > MAX_LINK_BYTES)
    throw refusal(`The formula is too long: the limit is ${MAX_LINK_BYTES / 1024} KB.`);
  const formula = refusingAs(field, () => analyseFormula(text));
  if (formula.statements.length === 0)
    throw refusal('The formula is empty. Write one assignment a line, like Z3 = X1*Y1.');
  if (formula.variables.length > REGISTER_COUNT)
    throw refusal(
      `The formula has ${formula.variables.length} inputs, and the core has ${REGISTER_COUNT} registers.`,
    );

  const graph = new GraphBuilder();
  graph.apply(text);
  const { length } = graph.operations;
  if (length <= MOST_EXPANDED_OPERATIONS) return formula;
  throw refusal(
    `With its powers and small constants written out, the formula has ${length} operations. The limit is ${MOST_EXPANDED_OPERATIONS}.`,
  );
}
