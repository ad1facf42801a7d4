import type { ReactElement, ReactNode } from 'react';

/** A message above the pictures. */
export function Banner({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <p className="banner" role="alert">
      {children}
    </p>
  );
}

interface ProgressProps {
  readonly label: string;
  readonly fraction: number;
  readonly onCancel: () => void;
}

/** Floats over the page, and only once the work has lasted long enough to notice. */
export function Progress({ label, fraction, onCancel }: ProgressProps): ReactElement {
  return (
    <div className="progress popover">
      <label>
        {label} <progress value={fraction} />
      </label>
      <button type="button" className="button" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}
