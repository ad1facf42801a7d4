import { type ReactElement, useCallback } from 'react';
import { formatLink, PAGE_TITLES } from '../../config/link';
import { readMultiplierConfig } from '../../config/multiplier';
import { NUMBER_BASES, quantity } from '../../config/numberText';
import {
  inSmallField,
  MOST_VARIANTS,
  readWorksheet,
  type Source,
  suitedBase,
  type Worksheet,
  WORKSHEET_KEYS,
  WORKSHEET_VIEW_KEYS,
  worksheetFields,
} from '../../course/worksheet/options';
import type { Batch } from '../../course/worksheet/types';
import { SettingField, SettingSegments, SettingSelect } from '../../features/page/controls';
import { LinkedPage } from '../../features/page/LinkedPage';
import { PageLayout } from '../../features/page/PageLayout';
import type { PageProps } from '../../features/page/router';
import { type OpenedLink, openLink, type PageDefinition } from '../../features/page/state';
import { useAddressBar, useControls, usePageState } from '../../features/page/usePageState';
import { useTask, type Work } from '../../features/tasks/useTask';
import { Checkbox } from '../../ui/Checkbox';
import { ResultButton } from '../../ui/freshness';
import { Segmented } from '../../ui/Segmented';
import { withWorker } from '../../workers/start';
import { Sheet } from './Sheet';
import './worksheet.css';

type ViewKeys = typeof WORKSHEET_VIEW_KEYS;

const WORKSHEET: PageDefinition<Worksheet, ViewKeys> = {
  page: 'worksheet',
  settingKeys: WORKSHEET_KEYS,
  viewKeys: WORKSHEET_VIEW_KEYS,
  read: readWorksheet,
  write: worksheetFields,
  // A new title keeps the options object, so the variants are not made again.
  readDraft(draft, before) {
    const next = readWorksheet(draft);
    const isSame = JSON.stringify(next.options) === JSON.stringify(before.options);
    return isSame ? { ...next, options: before.options } : next;
  },
};

const SMALL_BITS = 8;
const EACH_BLOCK = 'each in turn';
const SHOW_OPTIONS = [
  { id: 'sheets', label: 'Sheets' },
  { id: 'key', label: 'Answer key' },
] as const;

interface SidebarProps {
  readonly source: Source;
  readonly blocks?: readonly string[];
}

function Sidebar({ source, blocks = [] }: SidebarProps): ReactElement {
  const { draft, change } = useControls();
  return (
    <>
      <SettingField name="title" placeholder="Optional" />
      <SettingField name="count" label={`Variants (up to ${MOST_VARIANTS})`} />
      <SettingField name="seed" />
      <p className="note">A seed and a variant’s number always give the same sheet, whatever the count.</p>
      <hr />
      {source.page === 'multiplier' && (
        <>
          <SettingField name="first" placeholder="Automatic" />
          <SettingSegments
            name="base"
            value={draft.base ?? suitedBase(readMultiplierConfig(source.fields))}
            options={NUMBER_BASES.map((id) => ({ id, label: id }))}
          />
        </>
      )}
      {source.page !== 'multiplier' && blocks.length > 1 && (
        <SettingSelect
          name="block"
          value={draft.block?.trim().toLowerCase() ?? EACH_BLOCK}
          options={[EACH_BLOCK, ...blocks].map((label) => ({ id: label.toLowerCase(), label }))}
          onChange={(id) => change({ block: id === EACH_BLOCK ? undefined : id })}
        />
      )}
      {source.page !== 'multiplier' && source.fields.muls !== '1' && (
        <Checkbox
          label={`${WORKSHEET_KEYS.vary.label}, 1 to ${source.fields.muls}`}
          isChecked={draft.vary === 'muls'}
          onChange={(isChecked) => change({ vary: isChecked ? 'muls' : 'inputs' })}
        />
      )}
      <p className="note">
        For another design or field, go back to{' '}
        <a href={formatLink(source.page, source.fields)}>the {PAGE_TITLES[source.page]} page</a>.
      </p>
      <p className="note">This page’s link opens the key too, so give students paper or a PDF.</p>
    </>
  );
}

function Worksheets({ link }: { readonly link: OpenedLink<Worksheet, ViewKeys> }): ReactElement {
  const state = usePageState(WORKSHEET, link);
  const { config, view, controls, look } = state;
  const { options, title } = config;
  const { show = 'sheets' } = view;
  useAddressBar(WORKSHEET, config, view);
  const task = useTask(
    useCallback<Work<Batch>>(
      ({ signal, report }) => withWorker('worksheet', signal, (service) => service.make(options, report)),
      [options],
    ),
  );
  const batch = task.latest;

  function shrink(): void {
    const keys = ['first', 'base', ...Object.keys(options.source.fields)];
    controls.change({
      ...Object.fromEntries(keys.map((key) => [key, undefined])),
      ...inSmallField(options.source),
    });
  }

  return (
    <PageLayout
      title="Worksheets"
      state={state}
      task={task}
      activity="Simulating the variants"
      summary={`${quantity(options.count, 'variant')}, seed ${options.seed}`}
      sidebar={<Sidebar source={options.source} blocks={batch?.blocks} />}
    >
      <div className="sheet-tools">
        <Segmented
          label={WORKSHEET_VIEW_KEYS.show.label}
          value={show}
          options={SHOW_OPTIONS}
          onChange={(id) => look({ show: id })}
        />
        <ResultButton className="button primary" onPress={() => print()}>
          Print {quantity(options.count, show === 'key' ? 'key' : 'sheet')}
        </ResultButton>
        {batch && batch.bits > SMALL_BITS && (
          <button type="button" className="button" onClick={shrink}>
            Use an {SMALL_BITS}-bit field
          </button>
        )}
        <p role="status" className="note">
          {batch?.remarks.join(' ')}
        </p>
      </div>
      <div className="sheets">
        {batch?.variants.map((variant, index) => (
          <Sheet
            key={index}
            variant={variant}
            number={index + 1}
            seed={batch.seed}
            title={title}
            isKey={show === 'key'}
          />
        ))}
      </div>
    </PageLayout>
  );
}

export function WorksheetPage({ fields }: PageProps): ReactElement {
  return (
    <LinkedPage definition={WORKSHEET} fields={fields}>
      {(link) => <Worksheets link={link} />}
    </LinkedPage>
  );
}

export function checkLink({ fields }: PageProps): void {
  openLink(WORKSHEET, fields);
}
