import { type ReactElement, useCallback, useEffect } from 'react';
import { formatLink, PAGE_TITLES } from '../../config/link';
import { readMultiplierConfig } from '../../config/multiplier';
import { NUMBER_BASES, quantity } from '../../config/numberText';
import { answerTable } from '../../course/worksheet/key';
import {
  drawSeed,
  inSmallField,
  LEAST_DRAWN_SEED,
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
import { toCsv } from '../../export/csv';
import { useSaving } from '../../features/export/useSaving';
import { SettingField, SettingSegments, SettingSelect } from '../../features/page/controls';
import { LinkedPage } from '../../features/page/LinkedPage';
import { PageLayout } from '../../features/page/PageLayout';
import { currentLink, type PageProps } from '../../features/page/router';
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
  readonly seed: number;
  readonly blocks?: readonly string[];
}

function Sidebar({ source, seed, blocks = [] }: SidebarProps): ReactElement {
  const { draft, change } = useControls();
  return (
    <>
      <SettingField name="title" placeholder="Optional" />
      <SettingField name="count" label={`Variants (up to ${MOST_VARIANTS})`} />
      <SettingField name="seed" />
      <p className="note">
        The seed makes the same sheets again. Only the key shows it.{' '}
        {seed < LEAST_DRAWN_SEED && <strong>A student could guess this one. </strong>}
        <button type="button" className="link-button" onClick={() => change({ seed: drawSeed() })}>
          Draw a new seed
        </button>
      </p>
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
      <p className="note">
        This page’s link opens the key too, so give students paper or a PDF. They can still put a sheet’s
        numbers into the simulator, so supervise work that counts.
      </p>
    </>
  );
}

/** Some browsers print the address on each page, and this page's opens the key. */
function useBareAddressInPrint(): void {
  useEffect(() => {
    let address: string | undefined;
    const life = new AbortController();
    function hide(): void {
      address ??= currentLink();
      history.replaceState(null, '', location.pathname);
    }
    function restore(): void {
      if (address !== undefined) history.replaceState(null, '', address);
      address = undefined;
    }
    addEventListener('beforeprint', hide, life);
    addEventListener('afterprint', restore, life);
    return () => life.abort();
  }, []);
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
  useBareAddressInPrint();
  const { status, save } = useSaving();

  function saveKeys(): void {
    if (batch === undefined) return;
    const blob = new Blob([toCsv(answerTable(batch))], { type: 'text/csv' });
    save(() => Promise.resolve({ name: `fieldscope-keys-${batch.seed}.csv`, blob }));
  }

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
      sidebar={<Sidebar source={options.source} seed={options.seed} blocks={batch?.blocks} />}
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
        <ResultButton className="button" onPress={saveKeys}>
          Keys as CSV
        </ResultButton>
        {batch && batch.bits > SMALL_BITS && (
          <button type="button" className="button" onClick={shrink}>
            Use an {SMALL_BITS}-bit field
          </button>
        )}
        <p role="status" className="note">
          {batch?.remarks.join(' ')} {status?.text}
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
