import { useCallback, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import type { Edits } from '../../compiler/schedule/edits';
import type { Hardware } from '../../config/core';
import { readEdits } from '../../config/edits';
import type { Fields } from '../../config/fields';
import { connectCore } from '../../sim/core/client';
import type { Run } from '../../sim/core/types';
import { momentAt } from '../../trace/moment';
import { type Position, positionAt } from '../../trace/position';
import { navigate, record, reopen } from '../page/router';
import { isUnprepared, serialEdits } from './editing/challenge';
import { basisOf, withEdits } from './editing/keeping';
import { type EditHistory, useEditHistory } from './editing/useEditHistory';
import { CoreSession, type Scene, type SessionState } from './session';
import { idIn, type Outlook, viewFields } from './viewFields';
import type { Edit, Form, Workbench } from './workbench';

/** A link, read and checked. */
export interface BenchLink<Config> {
  readonly config: Config;
  readonly position: Position;
  readonly outlook: Outlook;
}

/** The outlook, with the state of editing that no link holds. */
export interface LiveOutlook extends Outlook {
  readonly history: EditHistory;
}

export interface BenchState<Config, Done extends Run> extends SessionState<Config, Done> {
  readonly session: CoreSession<Config, Done>;
  readonly form: Form;
  readonly outlook: LiveOutlook;
  readonly look: (change: Outlook) => void;
  /** Changes configuration keys in turn, as one new entry in the history. */
  readonly change: (changes: Fields) => void;
  /** Runs again in a new worker, in case the last one died, and returns to the cycle on show. */
  readonly retry: () => void;
}

function positionOf({ run }: Scene, cycle: number, { selection }: Outlook): Position {
  return positionAt(run, cycle, idIn(momentAt(run, cycle).block, selection));
}

/** Runs what the link describes, and keeps the link up with what is on show. */
export function useWorkbench<Config extends Hardware, Done extends Run>(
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

  const [attempt, setAttempt] = useState(0);
  useEffect(() => session.connect(connectCore(bench.startWorker())), [bench, session, attempt]);
  useEffect(() => void session.open(link.config, link.position), [session, link, attempt]);

  function retry(): void {
    reopen();
    setAttempt(attempt + 1);
  }

  const { scene, status } = state;
  // A challenge's first run only tells what its blocks are. Its schedules are the answer, so it is never shown.
  const isSecret = outlook.mode === 'challenge' && scene !== undefined && isUnprepared(scene.run.program);
  const [shownScene, setShownScene] = useState(scene);
  if (!isSecret && shownScene !== scene) setShownScene(scene);

  useEffect(() => {
    if (status.kind !== 'ready' || scene?.config !== config) return;
    const position = positionOf(scene, scene.frame.cycle, outlook);
    if (isSecret) {
      const edits = { ...serialEdits(scene.run.program), ...config.edits };
      const view = viewFields({ ...position, t: undefined }, outlook);
      navigate(bench.page, { ...bench.fieldsOf({ ...config, edits }), ...view }, 'replace');
    } else record(bench.page, { ...bench.fieldsOf(config), ...viewFields(position, outlook) });
  }, [bench, status, scene, config, outlook, isSecret]);

  const look = useCallback(
    (change: Outlook) => setLooked({ link, outlook: { ...outlook, ...change } }),
    [link, outlook],
  );

  const goTo = useCallback(
    (next: Edit<Config>, nextOutlook: Outlook) => {
      const [before, after] = [bench.fieldsOf(config), bench.fieldsOf(next.config)];
      setTyped({ identity: JSON.stringify(after), form: next.form });
      if (JSON.stringify(after) === identity) {
        setLooked({ link, outlook: nextOutlook });
        return;
      }

      const shown = session.getState().scene;
      const position = shown?.config === config ? positionOf(shown, session.now(), outlook) : link.position;
      // Another run gives the cycle another meaning, and other formulas give an operation's number another.
      const keepsIds = bench.programKeys.every((key) => after[key] === before[key]);
      const view = keepsIds
        ? viewFields({ ...position, t: undefined }, nextOutlook)
        : viewFields({ bit: position.bit, block: position.block }, { ...nextOutlook, selection: undefined });
      navigate(bench.page, { ...after, ...view });
    },
    [bench, config, identity, session, link, outlook],
  );

  const basis = basisOf(bench, config);
  const [history, noteDropped] = useEditHistory(basis, config.edits, (edits: Edits, seen?: Outlook) => {
    // While a long run loads, the bars on show are still those of other hardware.
    if (shownScene && basisOf(bench, shownScene.config) === basis)
      goTo(withEdits({ form, config }, edits), { ...outlook, ...seen });
  });

  const change = useCallback(
    (changes: Fields) => {
      const next = Object.entries(changes).reduce((last, [key, text]) => bench.editForm(last, key, text), {
        form,
        config,
      });
      const nextBasis = basisOf(bench, next.config);
      const kept = readEdits(changes) ?? (nextBasis === basis ? config.edits : undefined);
      noteDropped(config.edits && !kept ? nextBasis : undefined);
      goTo(withEdits(next, kept ?? {}), outlook);
    },
    [bench, form, config, basis, outlook, goTo, noteDropped],
  );

  return {
    ...state,
    scene: shownScene,
    session,
    form,
    outlook: { ...outlook, history },
    look,
    change,
    retry,
  };
}
