import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { navigate, record } from '../../features/page/router';
import type { Form } from '../../features/workbench/workbench';
import { messageOf } from '../../math/refusal';
import { downloadedModels } from '../../sim/download';
import { type Changes, editForm, formOf } from './form';
import { identityOf, linkFields, type MultiplierLink, type Outlook, type Setup } from './link';
import { loadScene, type Scene } from './scene';

const models = downloadedModels();

interface Simulation {
  /** Of an earlier setup, until the link's own has loaded. */
  readonly scene?: Scene;
  readonly failure?: string;
}

export interface Multiplier extends Simulation {
  readonly form: Form;
  readonly outlook: Outlook;
  readonly look: (change: Outlook) => void;
  readonly change: (changes: Changes) => void;
  readonly retry: () => void;
}

function useSimulation(setup: Setup): Simulation & Pick<Multiplier, 'retry'> {
  const [simulation, setSimulation] = useState<Simulation>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let isWanted = true;
    loadScene(setup, models).then(
      (scene) => isWanted && setSimulation({ scene }),
      (error: unknown) => {
        const failure = messageOf(error);
        if (isWanted) setSimulation(({ scene }) => ({ scene, failure }));
      },
    );
    return () => {
      isWanted = false;
    };
  }, [setup, attempt]);
  return { ...simulation, retry: () => setAttempt(attempt + 1) };
}

/** The outlook to carry over to another setup. The end of a run stays the end, and an exercise starts again. */
function carriedOutlook(outlook: Outlook, from: Setup, to: Setup): Outlook {
  const latency = ({ config: { design, operands } }: Setup): number =>
    design.latency(operands.bits, operands.chunk);
  const { t = 0, predict } = outlook;
  const ofDesign = from.config.design === to.config.design ? {} : { open: undefined, module: undefined };
  if (predict !== undefined && to.rival === undefined) return { ...outlook, ...ofDesign, t: 0, predict: 0 };
  const cycle = t >= latency(from) ? latency(to) : Math.min(t, latency(to));
  return { ...outlook, ...ofDesign, t: cycle, predict: undefined };
}

/** Runs what the link describes, and keeps the link up with what is on show. */
export function useMultiplier(link: MultiplierLink): Multiplier {
  const { setup } = link;
  const identity = useMemo(() => identityOf(setup), [setup]);
  const simulation = useSimulation(setup);

  // Both of these yield to the link as soon as it leads somewhere else.
  const [typed, setTyped] = useState<{ readonly identity: string; readonly form: Form }>();
  const [looked, setLooked] = useState<{ readonly link: MultiplierLink; readonly outlook: Outlook }>();
  const form = useMemo(
    () => (typed?.identity === identity ? typed.form : formOf(setup)),
    [typed, identity, setup],
  );
  const outlook = looked?.link === link ? looked.outlook : link.outlook;

  const isShown = simulation.scene?.setup === setup;
  useEffect(() => {
    if (isShown) record('multiplier', linkFields({ setup, outlook: { ...outlook, t: outlook.t ?? 0 } }));
  }, [isShown, setup, outlook]);

  const look = useCallback(
    (change: Outlook) =>
      setLooked((last) => ({
        link,
        outlook: { ...(last?.link === link ? last.outlook : link.outlook), ...change },
      })),
    [link],
  );

  // The sidebar is costly to render, so its callback must not change from cycle to cycle.
  const latestOutlook = useRef(outlook);
  useEffect(() => {
    latestOutlook.current = outlook;
  }, [outlook]);

  const change = useCallback(
    (changes: Changes) => {
      const edit = editForm({ form, setup }, changes);
      setTyped({ identity: identityOf(edit.setup), form: edit.form });
      if (identityOf(edit.setup) === identity) return;
      const carried = carriedOutlook(latestOutlook.current, setup, edit.setup);
      navigate('multiplier', linkFields({ setup: edit.setup, outlook: carried }));
    },
    [form, setup, identity],
  );

  return { ...simulation, form, outlook, look, change };
}
