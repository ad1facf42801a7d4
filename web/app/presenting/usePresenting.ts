import { useState } from 'react';
import { formatPanels, type PanelId, parsePanels, USUAL_PANELS } from '../../features/page/panels';
import { orProblem } from '../../math/refusal';
import { useShortcuts } from '../../ui/shortcuts';
import { recall, remember } from '../../ui/storage';

const SCALES: readonly number[] = [1, 1.25, 1.5, 1.75, 2, 2.5, 3];
/** The largest at which a datapath and its sentence fit a 1280×720 projector. */
const USUAL_SCALE = 1.5;

/** The viewer's own settings. They are remembered, and no link holds them. */
export interface Presenting {
  readonly isOn: boolean;
  readonly scale: number;
  readonly panels: readonly PanelId[];
  readonly toggle: () => void;
  readonly rescale: (notches: number) => void;
  readonly choose: (panels: readonly PanelId[]) => void;
}

function storedScale(): number {
  return SCALES.find((scale) => String(scale) === recall('scale')) ?? USUAL_SCALE;
}

function storedPanels(): readonly PanelId[] {
  const panels = orProblem(() => parsePanels(recall('panels') ?? '1'));
  return 'message' in panels ? USUAL_PANELS : panels;
}

export function usePresenting(isAllowed: boolean): Presenting {
  const [isWanted, setWanted] = useState(false);
  const [scale, setScale] = useState(storedScale);
  const [panels, setPanels] = useState(storedPanels);
  const isOn = isWanted && isAllowed;
  const toggle = (): void => setWanted(!isOn);
  useShortcuts({ ...(isAllowed && { p: toggle, P: toggle }), ...(isOn && { Escape: toggle }) });

  function rescale(notches: number): void {
    const next = SCALES[SCALES.indexOf(scale) + notches] ?? scale;
    setScale(next);
    remember('scale', String(next));
  }

  function choose(chosen: readonly PanelId[]): void {
    setPanels(chosen);
    remember('panels', formatPanels(chosen));
  }

  return { isOn, scale, panels, toggle, rescale, choose };
}
