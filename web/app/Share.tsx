import { lazy, type ReactElement, useEffect, useState } from 'react';
import { Button, Dialog, DialogTrigger, Heading, Modal, ModalOverlay } from 'react-aria-components';
import type { Page } from '../config/link';
import { usePageFreshness } from '../features/page/PageLayout';
import { formatPanels, PANEL_TITLES, type PanelId, panelsOf, USUAL_PANELS } from '../features/page/panels';
import { currentLink } from '../features/page/router';
import { orProblem } from '../math/refusal';
import { Banner } from '../ui/Banner';
import { Checkbox } from '../ui/Checkbox';
import { copyText } from '../ui/clipboard';
import { Deferred } from '../ui/Deferred';
import { Icon } from '../ui/Icon';
import { Segmented } from '../ui/Segmented';
import './share.css';

const QrCode = lazy(() => import('./QrCode'));

interface CopyBoxProps {
  readonly label: string;
  readonly text: string;
  /** What the text is for. */
  readonly children: string;
}

function CopyBox({ label, text, children }: CopyBoxProps): ReactElement {
  const [last, setLast] = useState<{ readonly text: string; readonly worked: boolean }>();
  const outcome = last?.worked
    ? 'Copied.'
    : 'The browser did not allow copying. Select the text and copy it.';
  return (
    <>
      <textarea
        aria-label={label}
        readOnly
        rows={6}
        value={text}
        onFocus={(event) => event.target.select()}
      />
      <div className="share-foot">
        <p className="note" role="status">
          {last?.text === text ? outcome : children}
        </p>
        <button
          type="button"
          className="button"
          onClick={() => void copyText(text).then((worked) => setLast({ text, worked }))}
        >
          Copy
        </button>
      </div>
    </>
  );
}

interface PanelChoicesProps {
  readonly offered: readonly PanelId[];
  readonly chosen: readonly PanelId[];
  readonly onChange: (chosen: readonly PanelId[]) => void;
}

export function PanelChoices({ offered, chosen, onChange }: PanelChoicesProps): ReactElement {
  return (
    <div className="panel-choices" role="group" aria-label="Panels on show">
      {offered.map((id) => (
        <Checkbox
          key={id}
          label={PANEL_TITLES[id]}
          isChecked={chosen.includes(id)}
          onChange={(isOn) => onChange(isOn ? [...chosen, id] : chosen.filter((other) => other !== id))}
        />
      ))}
    </div>
  );
}

/** In pixels: enough for the usual panels, and for each panel that goes below them. */
const [USUAL_HEIGHT, EXTRA_HEIGHT] = [620, 220];

function snippet(panels: readonly PanelId[]): string {
  const stacked = panels.filter((id) => ['hardware', 'trace', 'schedule', 'views'].includes(id));
  const frame = document.createElement('template').content.ownerDocument.createElement('iframe');
  const attributes = {
    src: currentLink({ embed: formatPanels(panels) }),
    title: document.title,
    width: '100%',
    height: String(USUAL_HEIGHT + (stacked.length > 1 ? EXTRA_HEIGHT : 0)),
    loading: 'lazy',
    allow: 'clipboard-write',
  };
  // The browser does the escaping. A template's document loads nothing.
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}

function EmbedSnippet({ page }: { readonly page: Page | undefined }): ReactElement {
  const offered = panelsOf(page);
  const [panels, setPanels] = useState<readonly PanelId[]>(offered.filter((id) => USUAL_PANELS.includes(id)));
  const code = orProblem(() => snippet(panels));
  if (typeof code !== 'string') return <p role="alert">{code.message}</p>;
  return (
    <>
      <PanelChoices offered={offered} chosen={panels} onChange={setPanels} />
      <CopyBox label="Embed code" text={code}>
        Paste this into your course page’s HTML.
      </CopyBox>
    </>
  );
}

const FORMS = [
  { id: 'link', label: 'Link' },
  { id: 'qr', label: 'QR code' },
  { id: 'embed', label: 'Embed' },
] as const;

const PROMISES = {
  current: 'Whoever opens it sees what you see now.',
  updating: 'It holds the settings on show, whose run has not yet finished here.',
  stale: 'Whoever opens it gets the last valid settings.',
};

const LOOPBACK = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

function ShareDialog({ page }: { readonly page: Page | undefined }): ReactElement {
  const freshness = usePageFreshness();
  const [link, setLink] = useState(currentLink);
  const [copied, setCopied] = useState<string>();
  const [form, setForm] = useState<(typeof FORMS)[number]['id']>('link');
  // Text that was still being typed, and the cycle of a run that was under way, reach the address a moment later.
  useEffect(() => {
    const timer = setTimeout(() => {
      const address = currentLink();
      setLink(address);
      void copyText(address).then((worked) => worked && setCopied(address));
    });
    return () => clearTimeout(timer);
  }, [freshness]);
  const headings = {
    link: copied === link ? 'Link copied' : 'Copy this link',
    qr: 'Scan to open',
    embed: 'Embed in a page',
  };

  return (
    <Dialog className="share">
      <div className="share-head">
        <Heading slot="title">{headings[form]}</Heading>
        <Segmented label="Share as" value={form} options={FORMS} onChange={setForm} />
        <Button className="button square quiet" slot="close" aria-label="Close">
          <Icon name="cross" />
        </Button>
      </div>
      {freshness === 'stale' && (
        <Banner>
          <strong>Out of date.</strong> This may not open what you see. It holds the last valid settings: any
          text with an error is left out, and so is every change made since.
        </Banner>
      )}
      {/[?&]verilog=%40/.test(link) && (
        <Banner>
          Your Verilog is too long for a link, so this one opens only in this browser. To share the design,
          press Save above its editor, and send that file.
        </Banner>
      )}
      {form === 'link' && (
        <CopyBox label="Link" text={link}>
          {PROMISES[freshness]}
        </CopyBox>
      )}
      {form === 'qr' && (
        <Deferred>
          <QrCode link={link} />
        </Deferred>
      )}
      {form === 'embed' && <EmbedSnippet page={page} />}
      {LOOPBACK.test(location.hostname) && (
        <p className="note">
          This address works only on this computer. For a class, put the app on a web host, or serve it with{' '}
          <code>--host 0.0.0.0</code> and open the first address that it prints.
        </p>
      )}
    </Dialog>
  );
}

export function Share({ page }: { readonly page: Page | undefined }): ReactElement {
  return (
    <DialogTrigger>
      <Button className="button primary">Share</Button>
      <ModalOverlay className="backdrop" isDismissable>
        <Modal className="popover share-modal">
          <ShareDialog page={page} />
        </Modal>
      </ModalOverlay>
    </DialogTrigger>
  );
}
