import { type ReactElement, type SyntheticEvent, useEffect } from 'react';
import { currentLink } from '../../features/page/router';

/** Followed inside the frame, a link would add to the history of the page around it. */
function openLinksOutside({ target }: MouseEvent): void {
  if (target instanceof Element) target.closest('a[href]')?.setAttribute('target', '_blank');
}

/** The cycle changes without a render here, so the address is brought up to date as it is used. */
function pointAtPresent({ currentTarget }: SyntheticEvent<HTMLAnchorElement>): void {
  currentTarget.href = currentLink({ embed: '' });
}

/** Takes the header's place in an embedded view. */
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
