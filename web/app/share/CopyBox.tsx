import { type ReactElement, useState } from 'react';
import { copyText } from '../../ui/clipboard';

interface CopyBoxProps {
  readonly label: string;
  readonly text: string;
  /** What the text is for. */
  readonly children: string;
}

export function CopyBox({ label, text, children }: CopyBoxProps): ReactElement {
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
