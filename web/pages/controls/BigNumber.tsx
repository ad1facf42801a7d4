import { createContext, type ReactElement, use, useState } from 'react';
import { Button, Tooltip, TooltipTrigger } from 'react-aria-components';
import { copyText } from './clipboard';
import { type NumberBase, numberText, shorten } from './numberText';

/** The base of every BigNumber inside it. */
export const NumberBaseContext = createContext<NumberBase>('dec');

interface BigNumberProps {
  readonly value: bigint;
  /** The most characters to show. */
  readonly length?: number;
}

/** A number that is shortened in the middle, whole on hover or focus, and copied by a click. */
export function BigNumber({ value, length = 15 }: BigNumberProps): ReactElement {
  const text = numberText(value, use(NumberBaseContext));
  const [isOpen, setOpen] = useState(false);
  const [outcome, setOutcome] = useState<string>();

  async function copy(): Promise<void> {
    setOutcome((await copyText(text)) ? 'Copied' : 'The browser did not allow copying');
    setOpen(true);
  }

  return (
    <TooltipTrigger
      delay={200}
      closeDelay={150}
      shouldCloseOnPress={false}
      isOpen={isOpen}
      onOpenChange={(opens) => {
        setOpen(opens);
        setOutcome(undefined);
      }}
    >
      <Button className="big-number" onPress={() => void copy()}>
        {shorten(text, length)}
      </Button>
      <Tooltip className="tooltip" offset={4}>
        <div className="mono">{text}</div>
        {outcome ?? 'Click to copy'}
      </Tooltip>
    </TooltipTrigger>
  );
}
