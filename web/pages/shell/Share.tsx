import { type ReactElement, useState } from 'react';
import { Button, Dialog, DialogTrigger, Heading, Popover } from 'react-aria-components';
import { copyText } from '../controls/clipboard';
import { currentLink } from './router';

export function Share(): ReactElement {
  const [link, setLink] = useState('');
  const [copied, setCopied] = useState(false);

  function share(): void {
    const address = currentLink();
    setLink(address);
    void copyText(address).then(setCopied);
  }

  return (
    <DialogTrigger>
      <Button className="button primary" onPress={share}>
        Share
      </Button>
      <Popover className="popover" placement="bottom end">
        <Dialog className="share">
          <Heading slot="title">{copied ? 'Link copied' : 'Copy this link'}</Heading>
          <textarea
            aria-label="Link"
            readOnly
            rows={5}
            value={link}
            onFocus={(event) => event.target.select()}
          />
          <p className="note">Whoever opens it sees what you see now.</p>
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
