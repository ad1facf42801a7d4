import type { ReactElement } from 'react';

const PATHS = {
  chevron: 'M6 8l4 4 4-4',
  start: 'M4.5 4v12M16 4.5v11L8 10z',
  back: 'M13.5 4.5v11L5.5 10z',
  play: 'M6.5 4v12l10-6z',
  pause: 'M5.5 4.5h2v11h-2zM12.5 4.5h2v11h-2z',
  forward: 'M6.5 4.5v11l8-5.5z',
  end: 'M15.5 4v12M4 4.5v11l8-5.5z',
  moon: 'M16.5 12A7 7 0 0 1 8 3.5a7 7 0 1 0 8.5 8.5z',
  sun: 'M10 7a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM10 2v1.5M10 16.5V18M2 10h1.5M16.5 10H18M4.3 4.3l1.1 1.1M14.6 14.6l1.1 1.1M4.3 15.7l1.1-1.1M14.6 5.4l1.1-1.1',
  help: 'M10 2a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM7.8 7.8a2.25 2.25 0 1 1 3.2 2.1c-.6.3-1 .7-1 1.4M10 14v.1',
  keyboard:
    'M3.5 5h13A1.5 1.5 0 0 1 18 6.5v7a1.5 1.5 0 0 1-1.5 1.5h-13A1.5 1.5 0 0 1 2 13.5v-7A1.5 1.5 0 0 1 3.5 5zM5.5 8.3h.1M8.5 8.3h.1M11.5 8.3h.1M14.5 8.3h.1M7 11.8h6',
  die: 'M5.5 3h9A2.5 2.5 0 0 1 17 5.5v9a2.5 2.5 0 0 1-2.5 2.5h-9A2.5 2.5 0 0 1 3 14.5v-9A2.5 2.5 0 0 1 5.5 3zM7 7h.1M13 7h.1M10 10h.1M7 13h.1M13 13h.1',
  enlarge: 'M12 4h4v4M16 4l-4.5 4.5M8 16H4v-4M4 16l4.5-4.5',
  shrink: 'M15.5 8.5h-4v-4M11.5 8.5L16 4M4.5 11.5h4v4M8.5 11.5L4 16',
  download: 'M10 3v9.5M6 9l4 4 4-4M4 16.5h12',
  present: 'M3 4h14v9.5H3zM10 13.5V17M6.5 17h7',
  minus: 'M5 10h10',
  plus: 'M5 10h10M10 5v10',
  tick: 'M4 10.5l4 4 8-9',
  cross: 'M5 5l10 10M15 5L5 15',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
