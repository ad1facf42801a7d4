import { EDIT_PREFIX } from '../../compiler/schedule/edits';
import { coreFields, readCoreConfig } from '../../config/core';
import { OWN_CURVE_KEYS } from '../../config/curve';
import { exponentFields, readExponentConfig } from '../../config/exponent';
import { type Fields, without } from '../../config/fields';
import { formulaFields, INPUT_PREFIX, readFormulaConfig } from '../../config/formula';
import { multiplierFields, readMultiplierConfig } from '../../config/multiplier';
import type { ExportPage } from '../../export/formats';

/** The page that a worksheet is made from, and every key of its configuration. */
export interface Source {
  readonly page: ExportPage;
  readonly fields: Fields;
}

const CONFIGURATIONS: Readonly<Record<ExportPage, (fields: Fields) => Fields>> = {
  multiplier: (fields) => multiplierFields(readMultiplierConfig(fields)),
  core: (fields) => coreFields(readCoreConfig(fields)),
  exponent: (fields) => exponentFields(readExponentConfig(fields)),
  formula: (fields) => formulaFields(readFormulaConfig(fields)),
};

function keysWith(prefix: string, fields: Fields): string[] {
  return Object.keys(fields).filter((key) => key.startsWith(prefix));
}

/** A sheet asks for the shortest schedule, so the link's scheduler and edits are left behind. */
export function readSource(page: ExportPage, fields: Fields): Source {
  const unscheduled = without(fields, ['schedule', ...keysWith(EDIT_PREFIX, fields)]);
  return { page, fields: without(CONFIGURATIONS[page](unscheduled), ['schedule']) };
}

/** The same design and program in a field of 8 bits. */
export function inSmallField({ page, fields }: Source): Fields {
  const sized = ['poly', 'bits', 'x', 'y', 'e', 'k', 'px', 'py', ...OWN_CURVE_KEYS];
  const kept = without(fields, [...sized, ...keysWith(INPUT_PREFIX, fields)]);
  if (page === 'core') {
    return { ...kept, curve: readCoreConfig(fields).curve.form === 'weierstrass' ? 'teach8' : 'edwards8' };
  }
  // An operand of one digit or word would leave no loop to trace.
  return { ...kept, ...('word' in kept && { word: '4' }), ...(Number(kept.digit) > 4 && { digit: '2' }) };
}
