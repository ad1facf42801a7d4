import { lazy, type ReactElement } from 'react';
import {
  Button,
  Dialog,
  DialogTrigger,
  Heading,
  Link,
  Modal,
  ModalOverlay,
  Tooltip,
  TooltipTrigger,
} from 'react-aria-components';
import { manualLink, type Page } from '../config/link';
import { Deferred } from '../ui/Deferred';
import { Icon } from '../ui/Icon';
import { IconButton } from '../ui/IconButton';
import { KeyList } from './KeyList';
import { GROUPS, PAGE_LABELS, PAGE_TABLE, pagesOf } from './pages';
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

/** The groups, and then the pages of the open one. */
function Navigation({ current }: { readonly current: Page | undefined }): ReactElement {
  const openGroup = current && PAGE_TABLE[current].group;
  const siblings = openGroup ? pagesOf(openGroup) : [];
  const link = (page: Page | undefined, label: string, isMarked: boolean): ReactElement => (
    <a
      key={label}
      // The bare address opens the multiplier at its simplest.
      href={page === undefined || page === 'multiplier' ? '#/' : `#/${page}`}
      aria-current={isMarked ? (page === current ? 'page' : 'true') : undefined}
      // Following the link to the open page would throw its settings away.
      onClick={page === current ? (event) => event.preventDefault() : undefined}
    >
      {label}
    </a>
  );
  return (
    <nav aria-label="Pages">
      <div className="nav-groups">
        {GROUPS.map((group) => link(pagesOf(group)[0], group, group === openGroup))}
      </div>
      {siblings.length > 1 && (
        <div className="nav-pages" role="group" aria-label={openGroup}>
          {siblings.map((page) => link(page, PAGE_LABELS[page], page === current))}
        </div>
      )}
    </nav>
  );
}

function HelpLink({ page }: { readonly page: Page | undefined }): ReactElement {
  const label = 'Help with this page';
  return (
    <TooltipTrigger delay={700}>
      <Link
        className="button square quiet"
        aria-label={label}
        href={manualLink(PAGE_TABLE[page ?? 'manual'].manual)}
      >
        <Icon name="help" />
      </Link>
      <Tooltip className="tooltip" offset={6}>
        {label}
      </Tooltip>
    </TooltipTrigger>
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
      <Navigation current={current} />
      <HelpLink page={current} />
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
