import { type ReactElement, useEffect, useState } from 'react';
import type { encode } from 'uqr';
import { countText } from '../../config/numberText';

/** What the largest code holds, with the least error correction. That also gives the largest squares. */
const MOST_BYTES = 2953;
/** The blank margin that the standard asks for, in squares. */
const QUIET_ZONE = 4;
/** A code of a later version has more than 77 squares a side. */
const LAST_COARSE_VERSION = 15;

export function QrCode({ link }: { readonly link: string }): ReactElement {
  const [library, setLibrary] = useState<{ readonly encode: typeof encode } | 'failed'>();
  useEffect(() => {
    import('uqr').then(setLibrary, () => setLibrary('failed'));
  }, []);

  // An address is ASCII, so its characters are its bytes.
  if (link.length > MOST_BYTES) {
    return (
      <p role="alert">
        This link is too long for a QR code: it has {countText(link.length)} characters, and a code holds{' '}
        {countText(MOST_BYTES)}. Send the link itself, or embed it in a page.
      </p>
    );
  }
  if (library === undefined) return <p className="note">Loading…</p>;
  if (library === 'failed')
    return <p role="alert">This part could not be downloaded. Reload the page and try again.</p>;

  const { data, size, version } = library.encode(link, { ecc: 'L', boostEcc: true, border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x},${y}h1v1h-1z` : '')));
  return (
    <>
      <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link">
        <path d={squares.join('')} />
      </svg>
      {version > LAST_COARSE_VERSION && (
        <p className="note">A long link makes a fine code, which scans only from close by.</p>
      )}
    </>
  );
}
