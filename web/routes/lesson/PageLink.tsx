import type { ReactElement, ReactNode } from 'react';
import scrollIntoView from 'scroll-into-view-if-needed';
import type { Link } from '../../config/link';
import { follow, hrefOf } from './links';

interface PageLinkProps {
  readonly link: Link;
  readonly className?: string;
  readonly children: ReactNode;
}

/** Goes by the router, which keeps the rest of the frame and reopens a page that has since been changed. */
export function PageLink({ link, className, children }: PageLinkProps): ReactElement {
  return (
    <a
      className={className}
      href={hrefOf(link)}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        follow(link);
        // On a phone the page lies below the lesson, where its change would go unseen.
        const page = document.querySelector('main');
        if (page) scrollIntoView(page, { block: 'start' });
      }}
    >
      {children}
    </a>
  );
}
