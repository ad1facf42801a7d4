import {
  createContext,
  memo,
  type ReactElement,
  type ReactNode,
  use,
  useCallback,
  useLayoutEffect,
  useRef,
} from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';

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

const Slots = createContext<Readonly<Record<'aside' | 'body', ReactNode>>>({ aside: null, body: null });

function Slot({ name }: { readonly name: 'aside' | 'body' }): ReactNode {
  return use(Slots)[name];
}

interface TabFrameProps extends Pick<PanelProps, 'title' | 'className'> {
  /** Each tab's id and title, as JSON, which compares by value. */
  readonly headings: string;
  readonly open: string;
  readonly onOpen: (id: string) => void;
}

// A tab panel forces a layout whenever it renders, so what changes with each cycle passes round it, by context.
const TabFrame = memo(function TabFrame({
  title,
  className = '',
  headings,
  open,
  onOpen,
}: TabFrameProps): ReactElement {
  const tabs = JSON.parse(headings) as [id: string, title: string][];
  return (
    <Tabs
      className={`panel ${className}`}
      selectedKey={open}
      onSelectionChange={(key) => onOpen(String(key))}
    >
      <div className="panel-head">
        <TabList className="tabs" aria-label={title}>
          {tabs.map(([id, heading]) => (
            <Tab key={id} id={id} className="tab">
              {heading}
            </Tab>
          ))}
        </TabList>
        <Slot name="aside" />
      </div>
      <TabPanel key={open} id={open} className="panel-body">
        <Slot name="body" />
      </TabPanel>
    </Tabs>
  );
});

/** A panel whose heading is a row of tabs. Only the open tab's content is mounted. */
export function TabbedPanel<Id extends string>({
  title,
  aside,
  className,
  tabs,
  open,
  onOpen,
}: TabbedPanelProps<Id>): ReactElement {
  const latest = useRef({ tabs, onOpen });
  useLayoutEffect(() => {
    latest.current = { tabs, onOpen };
  });
  const openById = useCallback((chosen: string) => {
    const tab = latest.current.tabs.find(({ id }) => id === chosen);
    if (tab !== undefined) latest.current.onOpen(tab.id);
  }, []);
  const headings = JSON.stringify(tabs.map((tab) => [tab.id, tab.title]));
  return (
    <Slots value={{ aside, body: tabs.find(({ id }) => id === open)?.content }}>
      <TabFrame title={title} className={className} headings={headings} open={open} onOpen={openById} />
    </Slots>
  );
}
