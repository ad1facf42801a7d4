import { Fragment, type ReactElement, useState } from 'react';
import { Button, Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { IconButton } from '../ui/IconButton';
import { useShortcuts } from '../ui/shortcuts';

const KEYS: readonly (readonly [keys: readonly string[], effect: string])[] = [
  [['Space'], 'Play or pause'],
  [['←', '→'], 'Step back or forward'],
  [['PageUp', 'PageDown'], 'The same, from a clicker. In a lesson, go through it as through slides'],
  [[',', '.'], 'Step, even where a presented lesson has the arrows'],
  [['Shift', '←', '→'], 'Step by the next larger unit'],
  [['Home', 'End'], 'Jump to the start or the end'],
  [['−', '+'], 'Play slower or faster'],
  [['[', ']'], 'Run back or on to a breakpoint'],
  [['Alt', '←', '→', '↑', '↓'], 'Move the focused bar while editing a schedule'],
  [['Ctrl', 'Z'], 'Undo an edit to the schedule'],
  [['Ctrl', 'Shift', 'Z'], 'Redo it'],
  [['P'], 'Start or stop presenting'],
  [['?'], 'Show this list'],
];

export function KeyList(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  useShortcuts({ '?': () => setOpen(true) });
  return (
    <>
      <IconButton
        className="quiet keys-button"
        icon="keyboard"
        label="List the keys"
        onPress={() => setOpen(true)}
      />
      <ModalOverlay className="backdrop" isDismissable isOpen={isOpen} onOpenChange={setOpen}>
        <Modal className="popover">
          <Dialog className="keys">
            <Heading slot="title">Keys</Heading>
            <dl>
              {KEYS.map(([keys, effect]) => (
                <Fragment key={effect}>
                  <dt>
                    {keys.map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dt>
                  <dd>{effect}</dd>
                </Fragment>
              ))}
            </dl>
            <p className="note">The browser’s Back and Forward undo and redo changes of settings.</p>
            <Button className="button" slot="close">
              Close
            </Button>
          </Dialog>
        </Modal>
      </ModalOverlay>
    </>
  );
}
