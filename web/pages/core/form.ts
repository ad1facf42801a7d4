import { PROGRAMS } from '../../catalog/programs';
import { type CoreConfig, coreFields, readCoreConfig } from '../../config/core';
import { equationFields, OWN_CURVE_KEYS, readCurveAndPoint } from '../../config/curve';
import { type Fields, without } from '../../config/fields';
import { samePoint } from '../../math/group';
import { firstPoint } from '../../math/order';
import { type Problem, Refusal } from '../../math/refusal';
import { fitProgram, PROGRAM_KEYS } from './programOptions';

/** The entry in the menu of curves that stands for the user's own. */
export const OWN_CURVE = 'own';

const POINT_KEYS: readonly string[] = ['px', 'py'];
const OPTIONAL_KEYS: readonly string[] = [...POINT_KEYS, 'order'];
const CURVE_KEYS: readonly string[] = ['curve', ...OWN_CURVE_KEYS, ...POINT_KEYS];

/** The sidebar's controls, by link key, with numbers as they were typed. */
export interface Form {
  readonly values: Fields;
  /** Why the values cannot be run. */
  readonly problem?: Problem;
}

export interface Edit {
  readonly form: Form;
  /** What to run now. */
  readonly config: CoreConfig;
}

/** The default point is left blank, so that it follows the curve. */
export function formOf(config: CoreConfig): Form {
  const { curve, point } = config;
  const isDefault = samePoint(point, curve.generator ?? firstPoint(curve));
  return { values: without(coreFields(config), isDefault ? POINT_KEYS : []) };
}

function withValue(values: Fields, { curve }: CoreConfig, key: string, text: string): Fields {
  const asOwnCurve = (): Fields =>
    values.curve === undefined
      ? values
      : { ...without(equationFields(curve), ['order']), ...without(values, ['curve']) };
  if (key === 'curve')
    return text === OWN_CURVE ? asOwnCurve() : { ...without(values, CURVE_KEYS), curve: text };
  if (OPTIONAL_KEYS.includes(key) && text.trim() === '') return without(values, [key]);
  return { ...(OWN_CURVE_KEYS.some((own) => own === key) ? asOwnCurve() : values), [key]: text };
}

function attempt(values: Fields, config: CoreConfig, key: string, text: string): Edit {
  const edited = withValue(values, config, key, text);
  try {
    const changed = PROGRAM_KEYS.find((programKey) => programKey === key);
    const wanted = changed === undefined ? config : { ...config, [changed]: text };
    const fitted = { ...edited, ...fitProgram(PROGRAMS, readCurveAndPoint(edited).curve, wanted, changed) };
    return { form: { values: fitted }, config: readCoreConfig(fitted) };
  } catch (error) {
    if (error instanceof Refusal) return { form: { values: edited, problem: error.problem }, config };
    throw error;
  }
}

/** Changes one control. The program moves to the nearest that works, and bad text stays with its problem. */
export function editForm({ form, config }: Edit, key: string, text: string): Edit {
  const edit = attempt(form.values, config, key, text);
  if (edit.form.problem === undefined || CURVE_KEYS.includes(key)) return edit;
  // A fault in one field does not hold up a change to another.
  return { form: edit.form, config: attempt(formOf(config).values, config, key, text).config };
}
