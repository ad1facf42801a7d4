import type { ReactElement } from 'react';
import { Button, Dialog, DialogTrigger, Popover } from 'react-aria-components';
import type { Page } from '../../config/link';
import { panelsOf } from '../../features/page/panels';
import { IconButton } from '../../ui/IconButton';
import { Share } from '../share/Share';
import { PanelChoices } from './PanelChoices';
import type { Presenting } from './usePresenting';

interface PresentingBarProps {
  readonly page: Page | undefined;
  readonly presenting: Presenting;
}

/** Takes the header's place while presenting. */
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
