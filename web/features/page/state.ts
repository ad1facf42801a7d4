// A page holds a draft, which is the text in its controls, and a configuration, which is the last draft that was
// valid as a whole. These functions are all the ways in which the two change.
import { type Changes, type Fields, only, withChanges } from '../../config/fields';
import { findKey, type KeyTable, readKeys, type Values, writeKeys } from '../../config/keys';
import { formatLink, type Page } from '../../config/link';
import { type Reader, readNoticing, unusedKeys } from '../../config/notices';
import { isProblem, orProblem, type Problem } from '../../math/refusal';

export interface Settings<Config = unknown> {
  readonly draft: Fields;
  /** Why the draft is not valid. The configuration is then an earlier one. */
  readonly problem?: Problem;
  /** The same object for as long as it means the same. */
  readonly config: Config;
  /** The keys whose text in the draft is the user's own. */
  readonly typed: readonly string[];
  /** What was ignored or invented in reading it, or could be read another way. */
  readonly notices?: readonly Problem[];
}

/** All that sets one page's state apart from another's. */
export interface PageDefinition<Config, View extends KeyTable = KeyTable> extends Reader<Config> {
  readonly page: Page;
  /** The keys that say how it is looked at. Changing them adds nothing to the history. */
  readonly viewKeys: View;
  /** What a link with no keys opens. */
  readonly example?: Fields;
  /** The controls' text, where that is not `write`'s: a value that follows the others is left blank. */
  readonly draftOf?: (config: Config) => Fields;
  /** What follows from some changes, which `draft` already has. It must cope with a draft that is not valid. */
  readonly adjust?: (draft: Fields, changes: Changes, before: Settings<Config>) => Fields;
  /** Where a draft is not read as a link is. */
  readonly readDraft?: (draft: Fields, before: Config) => Config;
}

export interface OpenedLink<Config, View extends KeyTable = KeyTable> {
  readonly config: Config;
  readonly view: Values<View>;
  /** The keys that it was opened with, and what was noticed in them. */
  readonly fields?: Fields;
  readonly notices?: readonly Problem[];
}

export interface Edited<Config> extends Settings<Config> {
  /** The keys whose typed text the last change overwrote, and the settings that had it. */
  readonly replaced?: { readonly keys: readonly string[]; readonly before: Settings<Config> };
}

export function openLink<Config, View extends KeyTable>(
  definition: PageDefinition<Config, View>,
  fields: Fields,
): OpenedLink<Config, View> {
  const { example, viewKeys } = definition;
  const given = example && Object.keys(fields).length === 0 ? example : fields;
  const { config, notices } = readNoticing(definition, given);
  const unused = unusedKeys(definition, given, config, Object.keys(viewKeys));
  return { config, view: readKeys(viewKeys, given), fields: given, notices: [...unused, ...notices] };
}

export function linkFields<Config, View extends KeyTable>(
  { write, viewKeys }: PageDefinition<Config, View>,
  { config, view }: OpenedLink<Config, View>,
): Fields {
  const shown = writeKeys(viewKeys, view);
  return { ...write(config), ...only(shown, (key) => shown[key] !== '') };
}

function isSame<Config>({ write }: PageDefinition<Config>, one: Config, other: Config): boolean {
  return JSON.stringify(write(one)) === JSON.stringify(write(other));
}

/** `given` is the link that the configuration came from. */
export function settingsOf<Config>(
  definition: PageDefinition<Config>,
  config: Config,
  given: Fields = {},
): Settings<Config> {
  const { settingKeys, example, write, draftOf = write } = definition;
  const written = write(config);
  // An input that nothing reads is kept, for when the formula has been mended to read it.
  const isSpare = (key: string): boolean =>
    findKey(settingKeys, key) !== undefined &&
    !Object.hasOwn(settingKeys, key) &&
    !Object.hasOwn(written, key);
  const draft = { ...draftOf(config), ...only(given, isSpare) };
  // A formula in a link is somebody's work too.
  const typed = Object.keys(draft).filter(
    (key) => findKey(settingKeys, key)?.control === 'editor' && draft[key] !== example?.[key],
  );
  return { draft, config, typed };
}

function withReplaced<Config>(
  next: Settings<Config>,
  { draft, problem, config, typed, notices }: Settings<Config>,
  own: readonly string[] = [],
): Edited<Config> {
  const keys = typed.filter(
    (key) => !own.includes(key) && draft[key]?.trim() && next.draft[key] !== draft[key],
  );
  return keys.length === 0
    ? next
    : { ...next, replaced: { keys, before: { draft, problem, config, typed, notices } } };
}

/** Changes some keys of the draft. `isTyped` says that the user typed them, in their own controls. */
export function editSettings<Config>(
  definition: PageDefinition<Config>,
  before: Settings<Config>,
  changes: Changes,
  isTyped = false,
): Edited<Config> {
  const { page, settingKeys, read, write, adjust, draftOf = write, readDraft = read } = definition;
  const changed = withChanges(before.draft, changes);
  const adjusted = adjust?.(changed, changes, before) ?? changed;
  const own = isTyped ? Object.keys(changes) : [];
  const stillTyped = [...own, ...before.typed.filter((key) => adjusted[key] === before.draft[key])];
  const checked = orProblem(() => {
    const reader = { ...definition, read: (draft: Fields) => readDraft(draft, before.config) };
    const { config, notices } = readNoticing(reader, adjusted, stillTyped);
    // Refuses settings that no link can hold.
    const written = write(config);
    formatLink(page, written);
    return {
      draft: {
        // A value that was chosen stays chosen, even where `draftOf` would leave it to follow the others.
        ...only(written, (key) => key in adjusted),
        ...draftOf(config),
        ...only(adjusted, (key) => findKey(settingKeys, key)?.control !== undefined),
      },
      config: isSame(definition, config, before.config) ? before.config : config,
      notices,
    };
  });
  const next = isProblem(checked) ? { draft: adjusted, problem: checked, config: before.config } : checked;
  const kept = before.typed.filter((key) => !own.includes(key) && next.draft[key] === before.draft[key]);
  return withReplaced(
    { ...next, typed: [...kept, ...own.filter((key) => changes[key] !== undefined)] },
    before,
    own,
  );
}

/** The settings once another link has been opened on the same page, by Back or by a lesson's step. */
export function followLink<Config>(
  definition: PageDefinition<Config>,
  before: Edited<Config>,
  config: Config,
  notices: readonly Problem[] = [],
  given?: Fields,
): Edited<Config> {
  if (isSame(definition, config, before.config))
    return notices.length > 0 || before.notices?.length ? { ...before, notices } : before;
  const next = { ...settingsOf(definition, config, given), notices };
  // Valid text is still in the history.
  return before.problem ? withReplaced(next, before) : next;
}
