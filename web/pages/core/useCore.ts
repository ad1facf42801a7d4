import { useCallback, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { type CoreConfig, coreFields } from '../../config/core';
import { connectCore } from '../../sim/core/client';
import { navigate, record } from '../shell/router';
import { editForm, type Form, formOf } from './form';
import { momentAt } from './moment';
import { type Position, positionAt } from './position';
import { PROGRAM_KEYS } from './programOptions';
import { CoreSession, type Scene, type SessionState } from './session';
import { idIn, type Outlook, viewFields } from './viewFields';

/** A link to the Core page, read and checked. */
export interface CoreLink {
  readonly config: CoreConfig;
  readonly position: Position;
  readonly outlook: Outlook;
}

export interface Core extends SessionState {
  readonly session: CoreSession;
  readonly form: Form;
  readonly outlook: Outlook;
  readonly look: (change: Outlook) => void;
  /** Changes one configuration key, as a new entry in the history. */
  readonly change: (key: string, text: string) => void;
}

function identityOf(config: CoreConfig): string {
  return JSON.stringify(coreFields(config));
}

function positionOf({ run }: Scene, cycle: number, { selection }: Outlook): Position {
  return positionAt(run, cycle, idIn(momentAt(run, cycle).block, selection));
}

/** Runs what the link describes, and keeps the link up with what is on show. */
export function useCore(link: CoreLink): Core {
  const { config } = link;
  const identity = useMemo(() => identityOf(config), [config]);
  const [session] = useState(() => new CoreSession());
  const state = useSyncExternalStore(session.subscribe, session.getState);

  // Both of these yield to the link as soon as it leads somewhere else.
  const [typed, setTyped] = useState<{ readonly identity: string; readonly form: Form }>();
  const [looked, setLooked] = useState<{ readonly link: CoreLink; readonly outlook: Outlook }>();
  const form = useMemo(
    () => (typed?.identity === identity ? typed.form : formOf(config)),
    [typed, identity, config],
  );
  const outlook = looked?.link === link ? looked.outlook : link.outlook;

  useEffect(() => session.connect(connectCore()), [session]);
  useEffect(() => void session.open(link.config, link.position), [session, link]);

  const { scene, status } = state;
  useEffect(() => {
    if (status.kind !== 'ready' || scene?.config !== config) return;
    const position = positionOf(scene, scene.frame.cycle, outlook);
    record('core', { ...coreFields(config), ...viewFields(position, outlook) });
  }, [status, scene, config, outlook]);

  const look = useCallback(
    (change: Outlook) => setLooked({ link, outlook: { ...outlook, ...change } }),
    [link, outlook],
  );

  const change = useCallback(
    (key: string, text: string) => {
      const edit = editForm({ form, config }, key, text);
      setTyped({ identity: identityOf(edit.config), form: edit.form });
      if (identityOf(edit.config) === identity) return;

      const shown = session.getState().scene;
      const position = shown?.config === config ? positionOf(shown, session.now(), outlook) : link.position;
      // Another run gives the cycle another meaning, and other formulas give an operation's number another.
      const keepsIds = PROGRAM_KEYS.every((programKey) => edit.config[programKey] === config[programKey]);
      const view = keepsIds
        ? viewFields({ ...position, t: undefined }, outlook)
        : viewFields({ bit: position.bit, block: position.block }, { ...outlook, selection: undefined });
      navigate('core', { ...coreFields(edit.config), ...view });
    },
    [form, config, identity, session, link, outlook],
  );

  return { ...state, session, form, outlook, look, change };
}
