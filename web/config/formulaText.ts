import { REGISTER_COUNT } from '../catalog/hardware';
import { analyseFormula, type Formula } from '../compiler/formula/analyse';
import { FormulaError } from '../compiler/formula/parse';
import { GraphBuilder } from '../compiler/graph';
import { Refusal } from '../math/refusal';
import { MAX_LINK_BYTES } from './link';

/** Powers and small constants take several operations each on the core. */
const MOST_EXPANDED_OPERATIONS = 600;

/** Turns a fault in a formula into a refusal of the link key that holds it. */
export function refusingAs<Value>(field: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof FormulaError ? new Refusal(field, error.message, undefined, error.place) : error;
  }
}

/** Reads a user's formula, and refuses one that is past a limit. */
export function readFormulaText(field: string, text: string): Formula {
  const refusal = (message: string): Refusal => new Refusal(field, message);
  if (text.length > MAX_LINK_BYTES)
    throw refusal(`The formula is too long: the limit is ${MAX_LINK_BYTES / 1024} KB.`);
  const formula = refusingAs(field, () => analyseFormula(text));
  if (formula.statements.length === 0)
    throw refusal('The formula is empty. Write one assignment a line, like Z3 = X1*Y1.');
  if (formula.inputs.length > REGISTER_COUNT)
    throw refusal(
      `The formula has ${formula.inputs.length} inputs, and the core has ${REGISTER_COUNT} registers.`,
    );

  const graph = new GraphBuilder();
  graph.apply(text);
  const { length } = graph.operations;
  if (length <= MOST_EXPANDED_OPERATIONS) return formula;
  throw refusal(
    `With its powers and small constants written out, the formula has ${length} operations. The limit is ${MOST_EXPANDED_OPERATIONS}.`,
  );
}
