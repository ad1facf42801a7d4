import { type ReactElement, useState } from 'react';
import { Button, Dialog, DialogTrigger, Heading, Modal, ModalOverlay } from 'react-aria-components';
import type { Page } from '../../config/link';
import { currentLink } from '../../features/page/router';
import { copyText } from '../../ui/clipboard';
import { Icon } from '../../ui/Icon';
import { Segmented } from '../../ui/Segmented';
import { CopyBox } from './CopyBox';
import { EmbedSnippet } from './EmbedSnippet';
import { QrCode } from './QrCode';
import './share.css';

const FORMS = [
  { id: 'link', label: 'Link' },
  { id: 'qr', label: 'QR code' },
  { id: 'embed', label: 'Embed' },
] as const;

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function Share({ page }: { readonly page: Page | undefined }): ReactElement {
  const [link, setLink] = useState('');
  const [copied, setCopied] = useState(false);
  const [form, setForm] = useState<(typeof FORMS)[number]['id']>('link');
  const headings = {
    link: copied ? 'Link copied' : 'Copy this link',
    qr: 'Scan to open',
    embed: 'Embed in a page',
  };

  function share(): void {
    const address = currentLink();
    setLink(address);
    setForm('link');
    void copyText(address).then(setCopied);
  }

  return (
    <DialogTrigger>
      <Button className="button primary" onPress={share}>
        Share
      </Button>
      <ModalOverlay className="backdrop" isDismissable>
        <Modal className="popover share-modal">
          <Dialog className="share">
            <div className="share-head">
              <Heading slot="title">{headings[form]}</Heading>
              <Segmented label="Share as" value={form} options={FORMS} onChange={setForm} />
              <Button className="button square quiet" slot="close" aria-label="Close">
                <Icon name="cross" />
              </Button>
            </div>
            {form === 'link' && (
              <CopyBox label="Link" text={link}>
                Whoever opens it sees what you see now.
              </CopyBox>
            )}
            {form === 'qr' && <QrCode link={link} />}
            {form === 'embed' && <EmbedSnippet page={page} />}
            {LOOPBACK.test(location.hostname) && (
              <p className="note">
                This address works only on this computer. For a class, put the app on a web host.
              </p>
            )}
          </Dialog>
        </Modal>
      </ModalOverlay>
    </DialogTrigger>
  );
}
