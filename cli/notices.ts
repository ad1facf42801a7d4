import type { Fields, Page } from '../web/config/link';
import { multiplierFields, readMultiplierConfig, UNIT_KEYS, unitBitsOf } from '../web/config/multiplier';
import { SETUP_KEYS, VIEW_KEYS } from '../web/config/multiplierLink';
import { type Reader, readNoticing, unusedKeys } from '../web/config/notices';
import { CORE_READER, EXPONENT_READER, FORMULA_READER, PROTOCOL_READER } from '../web/config/readers';
import type { Problem } from '../web/math/refusal';

const FRAME = ['lesson', 'step', 'embed'];
const WORKBENCH = 't bit block repeat op into sel tab panel enlarge mode break zoom base target'.split(' ');
const POWER = ['power', 'noise', 'seed', 'secret'];

/** The keys that only a page reads. A test holds these to the pages' own tables. */
export const PAGE_KEYS: Readonly<Partial<Record<Page, readonly string[]>>> = {
  multiplier: Object.keys({ ...SETUP_KEYS, ...VIEW_KEYS }).filter((key) => !(key in UNIT_KEYS)),
  core: [...WORKBENCH, ...POWER, 'pin', 'latency', 'area', 'mhz', 'count'],
  exponent: [...WORKBENCH, ...POWER],
  formula: [...WORKBENCH, 'law.coords', 'law.curve'],
  protocol: ['base', 'at'],
};

function noticing<Config>(reader: Reader<Config>): (page: Page, fields: Fields) => Problem[] {
  return (page, fields) => {
    const { config, notices } = readNoticing(reader, fields);
    return [...unusedKeys(reader, fields, config, [...FRAME, ...(PAGE_KEYS[page] ?? [])]), ...notices];
  };
}

const NOTICERS: Partial<Record<Page, ReturnType<typeof noticing>>> = {
  multiplier: noticing({
    settingKeys: UNIT_KEYS,
    read: readMultiplierConfig,
    write: multiplierFields,
    bitsOf: unitBitsOf,
  }),
  core: noticing(CORE_READER),
  exponent: noticing(EXPONENT_READER),
  formula: noticing(FORMULA_READER),
  protocol: noticing(PROTOCOL_READER),
};

/** What a link's reading ignored or invented, or could have read another way. Throws the link's Refusal. */
export function noticesOf(page: Page, fields: Fields): Pick<Problem, 'field' | 'message' | 'fix'>[] {
  return (NOTICERS[page]?.(page, fields) ?? []).map(({ field, message, fix }) => ({ field, message, fix }));
}
