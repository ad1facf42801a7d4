import type { BlockSource, Value } from '../../catalog/blocks';
import { analyseFormula } from './analyse';

export const FORMULA_BLOCK = 'formula';

/** A whole program: one block that works out the formula, and ends with its outputs in variables of their names. */
export function formulaBlock(text: string): BlockSource {
  const { outputs } = analyseFormula(text);
  return {
    name: FORMULA_BLOCK,
    title: 'Formula',
    role: 'finish',
    build(builder) {
      const valueOf = builder.apply(text);
      const hasOperations = outputs.some((name) => typeof valueOf(name) === 'number');
      // A lazy core still needs its zero afterwards, to reduce the results.
      const taken = new Set<Value>(['0']);
      const results = outputs.map((name) => {
        const value = valueOf(name);
        // Renaming cannot put one value in two places, and a block needs something to do.
        const result = taken.has(value) || !hasOperations ? builder.copy(value, name) : value;
        taken.add(value);
        return [name, result] as const;
      });
      return () => ({ to: { kind: 'values', names: outputs }, set: Object.fromEntries(results) });
    },
  };
}
