import { findKey } from '../../web/config/keys';
import { editSettings, settingsOf } from '../../web/features/page/state';

/** One use of a control. A change of one key that has a text control counts as typing in it. */
export function edit(page, settings, changes) {
  const keys = Object.keys(changes);
  const isTyped = keys.length === 1 && findKey(page.settingKeys, keys[0])?.control !== undefined;
  return editSettings(page, settings, changes, isTyped);
}

/** A page's settings after a link is opened and some controls are used in turn. */
export function edited(page, fields, ...changes) {
  return changes.reduce((settings, each) => edit(page, settings, each), settingsOf(page, page.read(fields)));
}
