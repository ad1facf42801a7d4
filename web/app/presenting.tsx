// Presenting and the embedded view. Each shows only chosen panels, with a bar of its own in place of the header.
import { type ReactElement, type SyntheticEvent, useEffect, useState } from 'react';
import { Button, Dialog, DialogTrigger, Popover } from 'react-aria-components';
import { choice, codec } from '../config/keys';
import type { Page } from '../config/link';
import { formatPanels, type PanelId, panelsOf, parsePanels, USUAL_PANELS } from '../features/page/panels';
import { currentLink } from '../features/page/router';
import { IconButton } from '../ui/IconButton';
import { useShortcuts } from '../ui/shortcuts';
import { Stored, useStored } from '../ui/storage';
import { PanelChoices, Share } from './Share';

const SCALES: readonly string[] = ['1', '1.25', '1.5', '1.75', '2', '2.5', '3'];
/** The largest at which a datapath and its sentence fit a 1280×720 projector. */
const USUAL_SCALE = '1.5';

/** The viewer's own settings. They are remembered, and no link holds them. */
interface Presenting {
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

interface PresentingBarProps {
  readonly page: Page | undefined;
  readonly presenting: Presenting;
}

export function PresentingBar({ page, presenting }: PresentingBarProps): ReactElement {
  const { scale, panels, toggle, rescale, choose } = presenting;
  return (
    <header className="presenting-bar">
      <div className="presenting-tools">
        <DialogTrigger>
          <Button className="button">View</Button>
          <Popover className="popover" placement="top end">
            <Dialog className="view-menu" aria-label="View">
              <div className="text-scale">
                Text size
                <IconButton icon="minus" label="Smaller text" onPress={() => rescale(-1)} />
                <output>{100 * scale}%</output>
                <IconButton icon="plus" label="Larger text" onPress={() => rescale(1)} />
              </div>
              <PanelChoices offered={panelsOf(page)} chosen={panels} onChange={choose} />
            </Dialog>
          </Popover>
        </DialogTrigger>
        <Share page={page} />
        <IconButton icon="cross" label="Stop presenting" onPress={toggle} />
      </div>
    </header>
  );
}

/** Followed inside the frame, a link would add to the history of the page around it. */
function openLinksOutside({ target }: MouseEvent): void {
  if (target instanceof Element) target.closest('a[href]')?.setAttribute('target', '_blank');
}

/** The cycle changes without a render here, so the address is brought up to date as it is used. */
function pointAtPresent({ currentTarget }: SyntheticEvent<HTMLAnchorElement>): void {
  currentTarget.href = currentLink({ embed: '' });
}

export function EmbedBar({ title }: { readonly title: string }): ReactElement {
  useEffect(() => {
    addEventListener('click', openLinksOutside, true);
    return () => removeEventListener('click', openLinksOutside, true);
  }, []);
  return (
    <header className="embed-bar">
      <strong>{title}</strong>
      <a
        href="#/"
        target="_blank"
        onPointerDown={pointAtPresent}
        onFocus={pointAtPresent}
        onClick={pointAtPresent}
      >
        Open in Fieldscope
      </a>
    </header>
  );
}
