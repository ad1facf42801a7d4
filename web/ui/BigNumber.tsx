import { createContext, memo, type ReactElement, use, useState } from 'react';
import { Button, Tooltip, TooltipTrigger } from 'react-aria-components';
import { type NumberBase, numberText, shorten } from '../config/numberText';
import { copyText } from './clipboard';
import { useLatest } from './useLatest';

/** The base of every BigNumber inside it. */
export const NumberBaseContext = createContext<NumberBase>('dec');

interface BigNumberProps {
  readonly value: bigint;
  /** The most characters to show. */
  readonly length?: number;
}

const Spelling = createContext({ whole: '', short: '' });

function Digits({ form }: { readonly form: 'whole' | 'short' }): string {
  return use(Spelling)[form];
}

interface CopyButtonProps {
  readonly onCopy: (onEnd: (isCopied: boolean) => void) => void;
}

// Dozens of numbers change with each cycle, so their digits pass round the costly button, by context.
const CopyButton = memo(function CopyButton({ onCopy }: CopyButtonProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const [outcome, setOutcome] = useState<string>();

  function tell(isCopied: boolean): void {
    setOutcome(isCopied ? 'Copied' : 'The browser did not allow copying');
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
      <Button className="big-number" onPress={() => onCopy(tell)}>
        <Digits form="short" />
      </Button>
      <Tooltip className="tooltip" offset={4}>
        <div className="mono">
          <Digits form="whole" />
        </div>
        {outcome ?? 'Click to copy'}
      </Tooltip>
    </TooltipTrigger>
  );
});

/** A number that is shortened in the middle, whole on hover or focus, and copied by a click. */
export function BigNumber({ value, length = 15 }: BigNumberProps): ReactElement {
  const whole = numberText(value, use(NumberBaseContext));
  const copy: CopyButtonProps['onCopy'] = useLatest((onEnd) => void copyText(whole).then(onEnd));
  return (
    <Spelling value={{ whole, short: shorten(whole, length) }}>
      <CopyButton onCopy={copy} />
    </Spelling>
  );
}
