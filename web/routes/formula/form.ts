import { type Fields, without } from '../../config/fields';
import { type FormulaConfig, formulaFields, INPUT_PREFIX, readFormulaConfig } from '../../config/formula';
import { suggestInputs } from '../../config/formulaInputs';
import { readFormulaText } from '../../config/formulaText';
import type { Edit, Form } from '../../features/workbench/workbench';
import { orProblem } from '../../math/refusal';

/** The menus of sizes and of examples, which also put the inputs back to their defaults. They are not link keys. */
export const SIZE_KEY = 'size';
export const EXAMPLE_KEY = 'example';

/** An input that has its default is left blank, so that it follows p and the curve. */
export function formOf(config: FormulaConfig): Form {
  const { inputs, p } = config;
  const names = [...inputs.keys()];
  const [usual, onThisCurve] = [suggestInputs(names, p, new Map()), suggestInputs(names, p, inputs)];
  const isDefault = (name: string): boolean =>
    [usual, onThisCurve].every((defaults) => defaults.get(name) === inputs.get(name));
  const blank = names.filter(isDefault).map((name) => INPUT_PREFIX + name);
  return { values: without(formulaFields(config), blank) };
}

function dropping(values: Fields, isDropped: (key: string) => boolean): Fields {
  return without(values, Object.keys(values).filter(isDropped));
}

function isInput(key: string): boolean {
  return key.startsWith(INPUT_PREFIX);
}

function withValue(values: Fields, key: string, text: string): Fields {
  if (key === SIZE_KEY || key === EXAMPLE_KEY)
    return { ...dropping(values, isInput), [key === SIZE_KEY ? 'p' : 'op3']: text };
  return isInput(key) && text.trim() === '' ? without(values, [key]) : { ...values, [key]: text };
}

function attempt(values: Fields): Edit<FormulaConfig | undefined> {
  // The value of a name that the formula no longer reads must not pass for a misspelling.
  const formula = orProblem(() => readFormulaText('op3', values.op3 ?? ''));
  const isStale = (key: string): boolean =>
    isInput(key) && 'inputs' in formula && !formula.inputs.includes(key.slice(INPUT_PREFIX.length));
  const read = orProblem(() => readFormulaConfig(dropping(values, isStale)));
  return 'field' in read
    ? { form: { values, problem: read }, config: undefined }
    : { form: { values }, config: read };
}

/** Changes one control. Bad text stays with its problem, and does not hold up a change to another field. */
export function editForm(
  { form, config }: Edit<FormulaConfig>,
  key: string,
  text: string,
): Edit<FormulaConfig> {
  const edit = attempt(withValue(form.values, key, text));
  const next = edit.config ?? attempt(withValue(formOf(config).values, key, text)).config;
  return { form: edit.form, config: next ?? config };
}
