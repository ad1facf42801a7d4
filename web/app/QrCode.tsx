import type { ReactElement } from 'react';
import { encode } from 'uqr';
import { countText } from '../config/numberText';

/** What the largest code holds, with the least error correction. That also gives the largest squares. */
const MOST_BYTES = 2953;
/** The blank margin that the standard asks for, in squares. */
const QUIET_ZONE = 4;
/** A code of a later version has more than 77 squares a side. */
const LAST_COARSE_VERSION = 15;

export default function QrCode({ link }: { readonly link: string }): ReactElement {
  // An address is ASCII, so its characters are its bytes.
  if (link.length > MOST_BYTES) {
    return (
      <p role="alert">
        This link is too long for a QR code: it has {countText(link.length)} characters, and a code holds{' '}
        {countText(MOST_BYTES)}. Send the link itself, or embed it in a page.
      </p>
    );
  }

  const { data, size, version } = encode(link, { ecc: 'L', boostEcc: true, border: QUIET_ZONE });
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
