import type { ReactElement } from 'react';

export function Givens({ givens }: { readonly givens: readonly string[] }): ReactElement | null {
  if (givens.length === 0) return null;
  return (
    <ul className="sheet-givens mono" aria-label="Given">
      {givens.map((given) => (
        <li key={given}>{given}</li>
      ))}
    </ul>
  );
}
