import { lazy, type ReactElement } from 'react';
import { Button, Dialog, DialogTrigger, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { type Page, PAGE_TITLES } from '../config/link';
import { Deferred } from '../ui/Deferred';
import { Icon } from '../ui/Icon';
import { IconButton } from '../ui/IconButton';
import { KeyList } from './KeyList';
import { LISTED_PAGES } from './pages';
import { Share } from './Share';
import { chooseTheme, useTheme } from './theme';

const ExportChoices = lazy(() => import('./ExportChoices'));

function ExportButton(): ReactElement {
  return (
    <DialogTrigger>
      <Button className="button export-button">
        <Icon name="download" />
        Export
      </Button>
      <ModalOverlay className="backdrop" isDismissable>
        <Modal className="popover export-modal">
          <Dialog className="export">
            <div className="export-head">
              <Heading slot="title">Export</Heading>
              <Button className="button square quiet" slot="close" aria-label="Close">
                <Icon name="cross" />
              </Button>
            </div>
            <Deferred>
              <ExportChoices />
            </Deferred>
          </Dialog>
        </Modal>
      </ModalOverlay>
    </DialogTrigger>
  );
}

interface HeaderProps {
  readonly current: Page | undefined;
  readonly onPresent: () => void;
}

export function Header({ current, onPresent }: HeaderProps): ReactElement {
  const otherTheme = useTheme() === 'dark' ? 'light' : 'dark';
  return (
    <header className="header">
      <span className="brand">Fieldscope</span>
      <nav aria-label="Pages">
        {LISTED_PAGES.map((id) => (
          <a
            key={id}
            href={`#/${id}`}
            aria-current={id === current ? 'page' : undefined}
            // Following the link to the open page would throw its settings away.
            onClick={id === current ? (event) => event.preventDefault() : undefined}
          >
            {PAGE_TITLES[id]}
          </a>
        ))}
      </nav>
      <KeyList />
      <IconButton
        className="quiet"
        icon={otherTheme === 'dark' ? 'moon' : 'sun'}
        label={`Use the ${otherTheme} theme`}
        onPress={() => chooseTheme(otherTheme)}
      />
      <IconButton className="quiet present-button" icon="present" label="Present (P)" onPress={onPresent} />
      <ExportButton />
      <Share page={current} />
    </header>
  );
}
