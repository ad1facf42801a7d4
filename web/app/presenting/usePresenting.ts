import { useState } from 'react';
import { choice, codec } from '../../config/keys';
import { formatPanels, type PanelId, parsePanels, USUAL_PANELS } from '../../features/page/panels';
import { useShortcuts } from '../../ui/shortcuts';
import { Stored, useStored } from '../../ui/storage';

const SCALES: readonly string[] = ['1', '1.25', '1.5', '1.75', '2', '2.5', '3'];
/** The largest at which a datapath and its sentence fit a 1280×720 projector. */
const USUAL_SCALE = '1.5';

/** The viewer's own settings. They are remembered, and no link holds them. */
export interface Presenting {
  readonly isOn: boolean;
  readonly scale: number;
  readonly panels: readonly PanelId[];
  readonly toggle: () => void;
  readonly rescale: (notches: number) => void;
  readonly choose: (panels: readonly PanelId[]) => void;
}

const storedScale = new Stored('fieldscope.scale', choice(SCALES)('scale'), USUAL_SCALE);
const panelsCodec = codec<readonly PanelId[]>((_, text) => parsePanels(text), formatPanels);
const storedPanels = new Stored('fieldscope.panels', panelsCodec('panels'), USUAL_PANELS);

export function usePresenting(isAllowed: boolean): Presenting {
  const [isWanted, setWanted] = useState(false);
  const scale = useStored(storedScale);
  const isOn = isWanted && isAllowed;
  const toggle = (): void => setWanted(!isOn);
  useShortcuts({ ...(isAllowed && { p: toggle, P: toggle }), ...(isOn && { Escape: toggle }) });

  return {
    isOn,
    scale: Number(scale),
    panels: useStored(storedPanels),
    toggle,
    rescale: (notches) => storedScale.set(SCALES[SCALES.indexOf(scale) + notches] ?? scale),
    choose: (panels) => storedPanels.set(panels),
  };
}
