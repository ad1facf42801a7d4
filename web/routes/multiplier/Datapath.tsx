import { type ReactElement, useCallback, useEffect, useMemo, useState } from 'react';
import { isConcealed, type Marking, type Reading } from '../../trace/reading';
import { shortText, wholeText } from '../../trace/spelling';
import { copyText } from '../../ui/clipboard';
import { Picture } from '../../ui/Picture';
import { createDatapath } from '../../views/datapath/datapath';
import type { Outlook } from './link';

const NOTICE_MS = 1500;

interface DatapathProps extends Marking {
  readonly reading: Reading;
  readonly cycle: number;
  readonly outlook: Outlook;
  readonly onLook: (change: Outlook) => void;
}

export function Datapath({ reading, cycle, outlook, onLook, ...marking }: DatapathProps): ReactElement {
  const { run, base } = reading;
  const { open = [], path } = outlook;
  const moment = useMemo(() => run.moment(cycle, (value) => shortText(value, base)), [run, cycle, base]);
  const whole = useCallback((value: bigint) => wholeText(value, base), [base]);
  const [notice, setNotice] = useState<string>();
  useEffect(() => {
    if (notice === undefined) return undefined;
    const timer = setTimeout(() => setNotice(undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  async function copy(text: string): Promise<void> {
    setNotice((await copyText(text)) ? 'Copied' : 'The browser did not allow copying');
  }

  return (
    <>
      <Picture
        create={createDatapath}
        props={{
          diagram: run.design.diagram,
          moment,
          criticalPath: path === 'critical',
          concealed: isConcealed(reading, cycle),
          opened: open,
          onToggle: (id) =>
            onLook({ open: open.includes(id) ? open.filter((other) => other !== id) : [...open, id] }),
          whole,
          onCopy: (text) => void copy(text),
          ...marking,
        }}
      />
      <p className="copy-notice tooltip" aria-live="polite">
        {notice}
      </p>
    </>
  );
}
