import { type ComponentProps, memo, type ReactElement, type ReactNode, useId } from 'react';
import { Tab, TabList, Tabs } from 'react-aria-components';
import { useLatest } from './useLatest';

interface PanelProps {
  readonly title: string;
  /** Figures, a legend or buttons at the right of the heading. */
  readonly aside?: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Panel({ title, aside, className = '', children }: PanelProps): ReactElement {
  return (
    <section className={`panel ${className}`} aria-label={title}>
      <div className="panel-head">
        <h2>{title}</h2>
        {aside}
      </div>
      <div className="panel-body">{children}</div>
    </section>
  );
}

export interface PanelTab<Id extends string> {
  readonly id: Id;
  readonly title: string;
  readonly content: ReactNode;
}

interface TabbedPanelProps<Id extends string> extends Omit<PanelProps, 'children'> {
  readonly tabs: readonly PanelTab<Id>[];
  readonly open: Id;
  readonly onOpen: (id: Id) => void;
}

interface TabRowProps {
  readonly title: string;
  /** Each tab's id and title, as JSON, which compares by value. */
  readonly headings: string;
  readonly open: string;
  readonly bodyId: string;
  readonly onOpen: (id: string) => void;
}

const TabRow = memo(function TabRow({ title, headings, open, bodyId, onOpen }: TabRowProps): ReactElement {
  const tabs = JSON.parse(headings) as [id: string, title: string][];
  return (
    <Tabs selectedKey={open} onSelectionChange={(key) => onOpen(String(key))}>
      <TabList className="tabs" aria-label={title}>
        {tabs.map(([id, heading]) => (
          <Tab
            key={id}
            id={id}
            className="tab"
            render={(props, { isSelected }) => (
              <div {...(props as ComponentProps<'div'>)} aria-controls={isSelected ? bodyId : undefined} />
            )}
          >
            {heading}
          </Tab>
        ))}
      </TabList>
    </Tabs>
  );
});

const TABBABLE = ':is(a[href], button, input, textarea, summary, [tabindex]):not(:disabled, [tabindex="-1"])';

/** Keeps a body within the keyboard's reach. React Aria's TabPanel forces a layout for this whenever a picture moves. */
function keepReachable(body: HTMLElement | null): (() => void) | undefined {
  if (body === null) return undefined;
  const update = (): void => {
    if (body.querySelector(TABBABLE)) body.removeAttribute('tabindex');
    else body.tabIndex = 0;
  };
  const observer = new MutationObserver(update);
  observer.observe(body, { childList: true, subtree: true });
  update();
  return () => observer.disconnect();
}

/** A panel whose heading is a row of tabs. Only the open tab's content is mounted. */
export function TabbedPanel<Id extends string>({
  title,
  aside,
  className = '',
  tabs,
  open,
  onOpen,
}: TabbedPanelProps<Id>): ReactElement {
  const openById = useLatest((chosen: string) => {
    const tab = tabs.find(({ id }) => id === chosen);
    if (tab !== undefined) onOpen(tab.id);
  });
  const headings = JSON.stringify(tabs.map((tab) => [tab.id, tab.title]));
  const bodyId = useId();
  const shown = tabs.find(({ id }) => id === open);
  return (
    <div className={`panel ${className}`}>
      <div className="panel-head">
        <TabRow title={title} headings={headings} open={open} bodyId={bodyId} onOpen={openById} />
        {aside}
      </div>
      <div
        key={open}
        ref={keepReachable}
        id={bodyId}
        className="panel-body"
        role="tabpanel"
        aria-label={shown?.title}
      >
        {shown?.content}
      </div>
    </div>
  );
}
