import { useCallback, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import type { Hardware } from '../../config/core';
import type { Fields } from '../../config/fields';
import { connectCore } from '../../sim/core/client';
import type { Run } from '../../sim/core/types';
import { navigate, record } from '../shell/router';
import { momentAt } from './moment';
import { type Position, positionAt } from './position';
import { CoreSession, type Scene, type SessionState } from './session';
import { idIn, type Outlook, viewFields } from './viewFields';
import type { Form, Workbench } from './workbench';

/** A link, read and checked. */
export interface BenchLink<Config> {
  readonly config: Config;
  readonly position: Position;
  readonly outlook: Outlook;
}

export interface BenchState<Config, Done extends Run> extends SessionState<Config, Done> {
  readonly session: CoreSession<Config, Done>;
  readonly form: Form;
  readonly outlook: Outlook;
  readonly look: (change: Outlook) => void;
  /** Changes configuration keys in turn, as one new entry in the history. */
  readonly change: (changes: Fields) => void;
}

function positionOf({ run }: Scene, cycle: number, { selection }: Outlook): Position {
  return positionAt(run, cycle, idIn(momentAt(run, cycle).block, selection));
}

/** Runs what the link describes, and keeps the link up with what is on show. */
export function useBench<Config extends Hardware, Done extends Run>(
  bench: Workbench<Config, Done>,
  link: BenchLink<Config>,
): BenchState<Config, Done> {
  const { config } = link;
  const identity = useMemo(() => JSON.stringify(bench.fieldsOf(config)), [bench, config]);
  const [session] = useState(() => new CoreSession<Config, Done>());
  const state = useSyncExternalStore(session.subscribe, session.getState);

  // Both of these yield to the link as soon as it leads somewhere else.
  const [typed, setTyped] = useState<{ readonly identity: string; readonly form: Form }>();
  const [looked, setLooked] = useState<{ readonly link: BenchLink<Config>; readonly outlook: Outlook }>();
  const form = useMemo(
    () => (typed?.identity === identity ? typed.form : bench.formOf(config)),
    [bench, typed, identity, config],
  );
  const outlook = looked?.link === link ? looked.outlook : link.outlook;

  useEffect(() => session.connect(connectCore(bench.startWorker())), [bench, session]);
  useEffect(() => void session.open(link.config, link.position), [session, link]);

  const { scene, status } = state;
  useEffect(() => {
    if (status.kind !== 'ready' || scene?.config !== config) return;
    const position = positionOf(scene, scene.frame.cycle, outlook);
    record(bench.page, { ...bench.fieldsOf(config), ...viewFields(position, outlook) });
  }, [bench, status, scene, config, outlook]);

  const look = useCallback(
    (change: Outlook) => setLooked({ link, outlook: { ...outlook, ...change } }),
    [link, outlook],
  );

  const change = useCallback(
    (changes: Fields) => {
      const edit = Object.entries(changes).reduce((last, [key, text]) => bench.editForm(last, key, text), {
        form,
        config,
      });
      const [before, after] = [bench.fieldsOf(config), bench.fieldsOf(edit.config)];
      setTyped({ identity: JSON.stringify(after), form: edit.form });
      if (JSON.stringify(after) === identity) return;

      const shown = session.getState().scene;
      const position = shown?.config === config ? positionOf(shown, session.now(), outlook) : link.position;
      // Another run gives the cycle another meaning, and other formulas give an operation's number another.
      const keepsIds = bench.programKeys.every((key) => after[key] === before[key]);
      const view = keepsIds
        ? viewFields({ ...position, t: undefined }, outlook)
        : viewFields({ bit: position.bit, block: position.block }, { ...outlook, selection: undefined });
      navigate(bench.page, { ...after, ...view });
    },
    [bench, form, config, identity, session, link, outlook],
  );

  return { ...state, session, form, outlook, look, change };
}
