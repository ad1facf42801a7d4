import { createContext, use, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Changes } from '../../config/fields';
import type { KeyTable, Values } from '../../config/keys';
import { missingTail } from '../../config/link';
import { useLatest } from '../../ui/useLatest';
import { type HistoryMode, record, writeHistory } from './router';
import {
  type Edited,
  editSettings,
  followLink,
  linkFields,
  type OpenedLink,
  type PageDefinition,
  settingsOf,
} from './state';

/** What a page's controls read and call. It stays the same object while only the view changes. */
export interface Controls<Config = unknown> extends Edited<Config> {
  readonly keys: KeyTable;
  /** Changes settings, as one entry in the history. If that overwrites typed text, the page says so. */
  readonly change: (changes: Changes, mode?: HistoryMode) => void;
  /** The same, for text that the user typed into those keys' own controls. */
  readonly enter: (changes: Changes) => void;
  /** Brings back the settings from before typed text was overwritten. */
  readonly undo: () => void;
  /** Tells whether a control holds text that it has not yet entered. */
  readonly setTyping: (isTyping: boolean) => void;
}

export interface PageState<Config, View extends KeyTable = KeyTable> extends OpenedLink<Config, View> {
  /** The link last opened. The page's own changes do not replace it. */
  readonly link: OpenedLink<Config, View>;
  readonly controls: Controls<Config>;
  readonly isTyping: boolean;
  /** Where the link broke off, until a setting is changed. */
  readonly cutShort?: ReturnType<typeof missingTail>;
  readonly look: (change: Values<View>) => void;
}

export const ControlsContext = createContext<Controls | undefined>(undefined);

/** The controls of the page around this component. */
export function useControls(): Controls {
  const controls = use(ControlsContext);
  if (controls === undefined) throw new Error('A control needs a PageLayout with a state around it');
  return controls;
}

interface Held<Config, View extends KeyTable> extends Pick<PageState<Config, View>, 'view' | 'cutShort'> {
  readonly link: OpenedLink<Config, View>;
  readonly settings: Edited<Config>;
}

/** A page's draft, configuration and view. `carry` gives the view that a new configuration opens with. */
export function usePageState<Config, View extends KeyTable>(
  definition: PageDefinition<Config, View>,
  link: OpenedLink<Config, View>,
  carry?: (view: Values<View>, from: Config, to: Config) => Values<View>,
): PageState<Config, View> {
  const opened = (settings: Edited<Config>): Held<Config, View> => ({
    link,
    settings,
    view: link.view,
    cutShort: missingTail(location.hash, definition.write(link.config)),
  });
  const [stored, store] = useState(() =>
    opened({ ...settingsOf(definition, link.config, link.fields), notices: link.notices }),
  );
  const held =
    stored.link === link
      ? stored
      : opened(followLink(definition, stored.settings, link.config, link.notices, link.fields));
  if (held !== stored) store(held);
  const [isTyping, setTyping] = useState(false);

  // Two changes may come before one render, and the second must build on the first.
  const latest = useRef(held);
  useLayoutEffect(() => {
    latest.current = held;
  });
  function update(change: Partial<Held<Config, View>>): void {
    latest.current = { ...latest.current, ...change };
    store(latest.current);
  }

  function adopt(next: Edited<Config>, mode?: HistoryMode): void {
    const { settings, view } = latest.current;
    if (next.config === settings.config) {
      update({ settings: next });
      return;
    }
    const carried = carry?.(view, settings.config, next.config) ?? view;
    update({ settings: next, view: carried, cutShort: undefined });
    writeHistory(definition.page, linkFields(definition, { config: next.config, view: carried }), mode);
  }

  const change = useLatest((changes: Changes, mode?: HistoryMode) =>
    adopt(editSettings(definition, latest.current.settings, changes), mode),
  );
  const enter = useLatest((changes: Changes) =>
    adopt(editSettings(definition, latest.current.settings, changes, true)),
  );
  const undo = useLatest(() => adopt(latest.current.settings.replaced?.before ?? latest.current.settings));
  const look = useLatest((seen: Values<View>) => update({ view: { ...latest.current.view, ...seen } }));

  const { settings, view, cutShort } = held;
  const controls = useMemo(
    () => ({ ...settings, keys: definition.settingKeys, change, enter, undo, setTyping }),
    [settings, definition, change, enter, undo],
  );
  return { config: settings.config, view, link, controls, isTyping, cutShort, look };
}

/** Keeps the address bar up with what is on show. Until that is known, give no view. */
export function useAddressBar<Config, View extends KeyTable>(
  definition: PageDefinition<Config, View>,
  config: Config,
  view: Values<View> | undefined,
): void {
  useEffect(() => {
    if (view) record(definition.page, linkFields(definition, { config, view }));
  }, [definition, config, view]);
}
