import type { ReactElement } from 'react';
import './marks.css';

interface GlyphProps {
  readonly shape: string;
  readonly colour?: string;
  readonly isFilled?: boolean;
}

/** A point of the scatter, for a legend or a row. */
export function Glyph({ shape, colour, isFilled = true }: GlyphProps): ReactElement {
  return (
    <svg className="glyph" viewBox="-9 -9 18 18" style={{ color: colour }} aria-hidden="true">
      <path d={shape} fill={isFilled ? 'currentColor' : 'none'} />
    </svg>
  );
}
