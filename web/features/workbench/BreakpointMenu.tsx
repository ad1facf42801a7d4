import { type ReactElement, useRef } from 'react';
import { Button, Dialog, DialogTrigger, Heading, Popover } from 'react-aria-components';
import { quantity } from '../../config/numberText';
import type { Run } from '../../sim/core/types';
import { MOST_BREAKPOINTS, type RunBreakpoint } from '../../trace/breakpoints';
import { IconButton } from '../../ui/IconButton';
import { BreakpointForm } from './BreakpointForm';
import './breakpoints.css';

interface BreakpointMenuProps {
  readonly run: Run;
  readonly cycle: number;
  readonly selected?: number;
  readonly breakpoints: readonly RunBreakpoint[];
  /** Takes the new value of the link's key. */
  readonly onChange: (text: string) => void;
}

export function BreakpointMenu({ breakpoints, onChange, ...place }: BreakpointMenuProps): ReactElement {
  const dialog = useRef<HTMLElement>(null);
  const texts = breakpoints.map(({ text }) => text);

  function objectionTo(text: string): string | undefined {
    if (texts.includes(text)) return 'That one is set.';
    return texts.length < MOST_BREAKPOINTS
      ? undefined
      : `The limit is ${MOST_BREAKPOINTS}. Remove one first.`;
  }

  function remove(text: string): void {
    // The button goes with its row, and the keyboard must not be left nowhere.
    dialog.current?.focus();
    onChange(texts.filter((other) => other !== text).join());
  }

  return (
    <DialogTrigger>
      <Button className="button breakpoint-button" aria-label={`Breakpoints: ${breakpoints.length}`}>
        <span className="breakpoint-dot" data-set={breakpoints.length > 0 || undefined} />
        {breakpoints.length > 0 ? breakpoints.length : <span className="breakpoint-word">Breakpoints</span>}
      </Button>
      <Popover className="popover" placement="top end">
        <Dialog ref={dialog} className="breakpoints">
          <Heading slot="title">Breakpoints</Heading>
          {breakpoints.length > 0 && (
            <ul>
              {breakpoints.map(({ text, label, hits }) => (
                <li key={text}>
                  <span>{label}</span>
                  <span className="note">
                    {hits.length > 0 ? quantity(hits.length, 'time') : 'not in this run'}
                  </span>
                  <IconButton
                    className="quiet"
                    icon="cross"
                    label={`Remove: ${label}`}
                    onPress={() => remove(text)}
                  />
                </li>
              ))}
            </ul>
          )}
          <BreakpointForm
            {...place}
            objectionTo={objectionTo}
            onAdd={(text) => onChange([...texts, text].join())}
          />
          <p className="note">
            Playing stops at each. <kbd>[</kbd> runs back to one, and <kbd>]</kbd> runs on.
          </p>
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
