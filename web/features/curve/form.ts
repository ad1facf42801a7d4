import { PROGRAMS } from '../../catalog/programs';
import { type CoreConfig, coreFields, objectionToFermat, readCoreConfig } from '../../config/core';
import { equationFields, OWN_CURVE_KEYS, readCurveAndPoint } from '../../config/curve';
import { type Fields, without } from '../../config/fields';
import { OWN_KEYS, readOwnFormulas } from '../../config/ownFormulas';
import { samePoint } from '../../math/group';
import { firstPoint } from '../../math/order';
import { Refusal } from '../../math/refusal';
import type { Edit, Form } from '../workbench/workbench';
import { fitProgram, isPublished, PROGRAM_KEYS } from './programOptions';

/** The entry in the menu of curves that stands for the user's own. */
export const OWN_CURVE = 'own';

export const OWN_FORMULA_KEYS: readonly string[] = Object.values(OWN_KEYS);
const POINT_KEYS: readonly string[] = ['px', 'py'];
const OPTIONAL_KEYS: readonly string[] = [...POINT_KEYS, 'order'];
/** The control that turns a Weierstrass curve into an Edwards curve, or back. It is not a link key. */
export const FORM_KEY = 'form';
const CURVE_KEYS: readonly string[] = ['curve', FORM_KEY, ...OWN_CURVE_KEYS, ...POINT_KEYS];

export function identityOf(config: CoreConfig): string {
  return JSON.stringify(coreFields(config));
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
  if (key === FORM_KEY) {
    const { b, d, ...rest } = without(asOwnCurve(), OPTIONAL_KEYS);
    return { ...rest, [text === 'weierstrass' ? 'b' : 'd']: b ?? d ?? '' };
  }
  if ([...OPTIONAL_KEYS, ...OWN_FORMULA_KEYS].includes(key) && text.trim() === '')
    return without(values, [key]);
  return { ...(OWN_CURVE_KEYS.some((own) => own === key) ? asOwnCurve() : values), [key]: text };
}

function attempt(values: Fields, config: CoreConfig, key: string, text: string): Edit<CoreConfig> {
  const edited = withValue(values, config, key, text);
  try {
    const changed = PROGRAM_KEYS.find((programKey) => programKey === key);
    const wanted = changed === undefined ? config : { ...config, [changed]: text };
    const { curve } = readCurveAndPoint(edited);
    const builtIn = fitProgram(PROGRAMS, curve, wanted, changed);
    // A user's formulas belong to their coordinates.
    const kept = builtIn?.coords === config.coords ? edited : without(edited, OWN_FORMULA_KEYS);
    const choice = builtIn && { ...builtIn, own: readOwnFormulas(kept, builtIn.coords, curve) };
    const givesWay = edited.schedule === 'paper' && choice && !isPublished(choice, Number(edited.muls));
    const needsDivider = edited.inversion === 'fermat' && choice && objectionToFermat(choice) !== undefined;
    const fitted = {
      ...kept,
      ...builtIn,
      ...(givesWay && { schedule: 'best' }),
      ...(needsDivider && { inversion: 'divider' }),
    };
    return { form: { values: fitted }, config: readCoreConfig(fitted) };
  } catch (error) {
    if (error instanceof Refusal) return { form: { values: edited, problem: error.problem }, config };
    throw error;
  }
}

/** Changes one control. The program moves to the nearest that works, and bad text stays with its problem. */
export function editForm({ form, config }: Edit<CoreConfig>, key: string, text: string): Edit<CoreConfig> {
  const edit = attempt(form.values, config, key, text);
  if (edit.form.problem === undefined || CURVE_KEYS.includes(key)) return edit;
  // A fault in one field does not hold up a change to another.
  return { form: edit.form, config: attempt(formOf(config).values, config, key, text).config };
}
