// What the bare address opens: the simplest design, and on a first visit a line that says what this is.
import { type ReactElement, useEffect, useState } from 'react';
import { choice } from '../config/keys';
import { type Fields, formatLink } from '../config/link';
import { IconButton } from '../ui/IconButton';
import { hasSavedAnything, Stored } from '../ui/storage';
import './welcome.css';

/** The example of lesson 1. */
export const FIRST_EXAMPLE: Fields = { design: 'r2im', p: '23', x: '17', y: '13', t: '0' };
const FIRST_LESSON = formatLink('lesson', { lesson: 'reduce', step: '1' });

export function isBare(fragment: string): boolean {
  return /^#?\/?$/.test(fragment);
}

const welcomed = new Stored<'yes' | undefined>('fieldscope.welcomed', choice(['yes'])('welcomed'), undefined);

/** Whether this is a first visit that began at the bare address, and a function that ends the welcome. */
export function useWelcome(): [isDue: boolean, dismiss: () => void] {
  const [isDue, setDue] = useState(() => isBare(location.hash) && !hasSavedAnything());
  useEffect(() => {
    if (isDue) welcomed.set('yes');
  }, [isDue]);
  return [isDue, () => setDue(false)];
}

export function Welcome({ onDismiss }: { readonly onDismiss: () => void }): ReactElement {
  function close(): void {
    // The button goes, and the focus would otherwise fall to the page.
    document.querySelector<HTMLElement>('.header nav [aria-current]')?.focus();
    onDismiss();
  }
  return (
    <aside className="welcome" aria-label="Welcome">
      <p>
        <strong>Fieldscope</strong> shows how a chip does the arithmetic of cryptography, one clock cycle at a
        time.
      </p>
      <a className="button primary" href={FIRST_LESSON} onClick={onDismiss}>
        Start lesson 1
      </a>
      <IconButton className="quiet" icon="cross" label="Close the welcome" onPress={close} />
    </aside>
  );
}
