import { type ReactElement, useMemo, useState } from 'react';
import { without } from '../../config/fields';
import type { Fields } from '../../config/link';
import { quantity } from '../../config/numberText';
import { checkedLink, readWorksheet, type Worksheet, worksheetFields } from '../../course/worksheet/link';
import { remarksOn } from '../../course/worksheet/remarks';
import { inSmallField } from '../../course/worksheet/source';
import { MendableLink } from '../../features/page/LinkedPage';
import { PageLayout } from '../../features/page/PlainLayout';
import { navigate, type PageProps } from '../../features/page/router';
import { orProblem, type Problem } from '../../math/refusal';
import { Banner, Progress } from '../../ui/Banner';
import { Segmented } from '../../ui/Segmented';
import { Paper } from './Paper';
import { Sidebar } from './Sidebar';
import { useBatch } from './useBatch';
import './worksheet.css';

const SMALL_BITS = 8;
const TYPED_KEYS = ['title', 'count', 'seed', 'first'];
const SHOWN = [
  { id: 'sheets', label: 'Sheets' },
  { id: 'key', label: 'Answer key' },
] as const;

/** Changes that were refused, which stay in their fields while the last good sheets stay on show. */
interface Draft {
  readonly of: Worksheet;
  readonly values: Fields;
  readonly problem: Problem;
}

function Worksheets({ worksheet }: { readonly worksheet: Worksheet }): ReactElement {
  const { order, title, show } = worksheet;
  const { batch, latest, problem, stopped, progress, cancel, retry } = useBatch(order);
  const [refused, setRefused] = useState<Draft>();
  const draft = refused?.of === worksheet ? refused : undefined;
  const fields = worksheetFields(worksheet);
  if (problem) return <MendableLink page="worksheet" fields={fields} problem={problem} />;

  function open(values: Fields): void {
    const next = orProblem(() => checkedLink(values));
    if ('page' in next) navigate('worksheet', next.fields);
    else setRefused({ of: worksheet, values, problem: next });
  }
  const typed = Object.fromEntries(
    Object.entries(draft?.values ?? {}).filter(([key]) => TYPED_KEYS.includes(key)),
  );
  const change = (changes: Fields): void => open({ ...fields, ...typed, ...changes });
  const shrink = (): void =>
    open({
      ...without(fields, ['first', 'base', ...Object.keys(order.source.fields)]),
      ...inSmallField(order.source),
    });

  const isTypo = draft !== undefined && TYPED_KEYS.includes(draft.problem.field);
  const sidebar = (
    <Sidebar
      worksheet={worksheet}
      values={{ ...fields, ...typed }}
      problem={draft?.problem}
      blocks={latest?.blocks ?? []}
      onChange={change}
    />
  );
  return (
    <PageLayout
      title="Worksheets"
      summary={`${quantity(order.count, 'variant')}, seed ${order.seed}`}
      needsAttention={isTypo}
      sidebar={sidebar}
    >
      <div className="sheet-tools">
        <Segmented
          label="Show"
          value={show}
          options={SHOWN}
          onChange={(id) => open({ ...fields, show: id })}
        />
        <button type="button" className="button primary" disabled={!batch} onClick={() => print()}>
          Print {quantity(order.count, show === 'key' ? 'key' : 'sheet')}
        </button>
        {batch && batch.bits > SMALL_BITS && (
          <button type="button" className="button" onClick={shrink}>
            Use an {SMALL_BITS}-bit field
          </button>
        )}
        <p role="status" className="note">
          {batch && remarksOn(batch).join(' ')}
        </p>
      </div>
      {draft && !isTypo && <Banner>{draft.problem.message}</Banner>}
      {stopped !== undefined && (
        <Banner>
          {stopped}{' '}
          <button type="button" className="link-button" onClick={retry}>
            Try again
          </button>
        </Banner>
      )}
      {progress !== undefined && (
        <Progress label="Simulating the variants" fraction={progress} onCancel={cancel} />
      )}
      <div className="sheets">
        {batch?.variants.map((variant, index) => (
          <Paper
            key={index}
            variant={variant}
            number={index + 1}
            seed={order.seed}
            title={title}
            isKey={show === 'key'}
          />
        ))}
      </div>
    </PageLayout>
  );
}

export function WorksheetPage({ fields }: PageProps): ReactElement {
  const worksheet = useMemo(() => orProblem(() => readWorksheet(fields)), [fields]);
  if ('order' in worksheet) return <Worksheets worksheet={worksheet} />;
  return <MendableLink page="worksheet" fields={fields} problem={worksheet} />;
}
