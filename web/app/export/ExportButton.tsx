import { lazy, type ReactElement, Suspense } from 'react';
import { Button, Dialog, DialogTrigger, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { Icon } from '../../ui/Icon';

const ExportChoices = lazy(() =>
  import('./ExportChoices').catch(() => ({
    default: () => <p role="alert">This part could not be downloaded. Reload the page and try again.</p>,
  })),
);

export function ExportButton(): ReactElement {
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
            <Suspense fallback={<p className="note">Loading…</p>}>
              <ExportChoices />
            </Suspense>
          </Dialog>
        </Modal>
      </ModalOverlay>
    </DialogTrigger>
  );
}
