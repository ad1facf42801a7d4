import type { ReactElement } from 'react';
import { type Page, PAGE_TITLES } from '../config/link';
import { IconButton } from '../ui/IconButton';
import { ExportButton } from './export/ExportButton';
import { KeyList } from './KeyList';
import { LISTED_PAGES } from './pages';
import { Share } from './share/Share';
import { chooseTheme, useTheme } from './theme';

interface HeaderProps {
  readonly current: Page | undefined;
  readonly onPresent: () => void;
}

export function Header({ current, onPresent }: HeaderProps): ReactElement {
  const otherTheme = useTheme() === 'dark' ? 'light' : 'dark';
  return (
    <header className="header">
      <span className="brand">Fieldscope</span>
      <nav aria-label="Pages">
        {LISTED_PAGES.map((id) => (
          <a
            key={id}
            href={`#/${id}`}
            aria-current={id === current ? 'page' : undefined}
            // Following the link to the open page would throw its settings away.
            onClick={id === current ? (event) => event.preventDefault() : undefined}
          >
            {PAGE_TITLES[id]}
          </a>
        ))}
      </nav>
      <KeyList />
      <IconButton
        className="quiet"
        icon={otherTheme === 'dark' ? 'moon' : 'sun'}
        label={`Use the ${otherTheme} theme`}
        onPress={() => chooseTheme(otherTheme)}
      />
      <IconButton className="quiet present-button" icon="present" label="Present (P)" onPress={onPresent} />
      <ExportButton />
      <Share page={current} />
    </header>
  );
}
