import type { ReactElement, ReactNode } from 'react';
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

/** A panel whose heading is a row of tabs. Only the open tab's content is mounted. */
export function TabbedPanel<Id extends string>({
  title,
  aside,
  className = '',
  tabs,
  open,
  onOpen,
}: TabbedPanelProps<Id>): ReactElement {
  return (
    <Tabs
      className={`panel ${className}`}
      selectedKey={open}
      onSelectionChange={(key) => {
        const tab = tabs.find(({ id }) => id === key);
        if (tab !== undefined) onOpen(tab.id);
      }}
    >
      <div className="panel-head">
        <TabList className="tabs" aria-label={title}>
          {tabs.map((tab) => (
            <Tab key={tab.id} id={tab.id} className="tab">
              {tab.title}
            </Tab>
          ))}
        </TabList>
        {aside}
      </div>
      {tabs.map(({ id, content }) => (
        <TabPanel key={id} id={id} className="panel-body">
          {content}
        </TabPanel>
      ))}
    </Tabs>
  );
}
