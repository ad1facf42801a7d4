import { type ReactElement, useState } from 'react';
import type { Page } from '../../config/link';
import { formatPanels, type PanelId, panelsOf, USUAL_PANELS } from '../../features/page/panels';
import { currentLink } from '../../features/page/router';
import { orProblem } from '../../math/refusal';
import { PanelChoices } from '../presenting/PanelChoices';
import { CopyBox } from './CopyBox';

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

export function EmbedSnippet({ page }: { readonly page: Page | undefined }): ReactElement {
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
