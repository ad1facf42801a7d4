import { type ReactElement, useEffect, useState } from 'react';
import { copyText } from './clipboard';

const NOTICE_MS = 1500;

/** Copying for a picture, and the notice for its corner that says whether it worked. */
export function useCopy(): [copy: (text: string) => void, notice: ReactElement] {
  const [notice, setNotice] = useState<string>();
  useEffect(() => {
    if (notice === undefined) return undefined;
    const timer = setTimeout(() => setNotice(undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  const tell = (isCopied: boolean): void =>
    setNotice(isCopied ? 'Copied' : 'The browser did not allow copying');
  return [
    (text) => void copyText(text).then(tell),
    <p key="notice" className="copy-notice tooltip" aria-live="polite">
      {notice}
    </p>,
  ];
}
