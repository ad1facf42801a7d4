import { EDIT_PREFIX, type Edits } from '../../../compiler/schedule/edits';
import type { Hardware } from '../../../config/core';
import { editFields } from '../../../config/edits';
import { without } from '../../../config/fields';
import { bitLength } from '../../../math/field';
import type { Run } from '../../../sim/core/types';
import type { Edit, Workbench } from '../workbench';

const HARDWARE_KEYS = ['design', 'muls', 'inversion'];

/** What gives edited schedules their meaning: the operations, the units, and how long those take. */
export function basisOf<Config extends Hardware, Done extends Run>(
  bench: Workbench<Config, Done>,
  config: Config,
): string {
  const fields = bench.fieldsOf(config);
  const keys = [...bench.programKeys, ...HARDWARE_KEYS];
  return JSON.stringify([bitLength(bench.modulusOf(config)), ...keys.map((key) => fields[key])]);
}

/** The same form and configuration, with just these edited schedules. */
export function withEdits<Config extends Hardware>(
  { form, config }: Edit<Config>,
  edits: Edits,
): Edit<Config> {
  const stale = Object.keys(form.values).filter((key) => key.startsWith(EDIT_PREFIX));
  return {
    form: { ...form, values: { ...without(form.values, stale), ...editFields(edits) } },
    config: { ...config, edits: Object.keys(edits).length > 0 ? edits : undefined },
  };
}
