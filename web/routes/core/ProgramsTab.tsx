import { ascending, descending } from 'd3-array';
import { memo, type ReactElement, useMemo, useState } from 'react';
import type { Program } from '../../catalog/program';
import { choiceOf, findProgram, PROGRAMS } from '../../catalog/programs';
import type { CoreConfig } from '../../config/core';
import type { Changes } from '../../config/fields';
import { OWN_KEYS } from '../../config/ownFormulas';
import { objectionTo, variantOf } from '../../features/curve/programOptions';
import { TaskProgress } from '../../features/tasks/TaskProgress';
import type { Measurement } from '../../sim/survey/measure';
import { FIGURE_COLUMNS, programTitle } from './programColumns';
import type { CoreTabProps } from './settings';
import { useSurvey } from './useSurvey';

interface Row {
  readonly program: Program;
  readonly variant: CoreConfig;
  readonly result?: Measurement;
}

interface Heading {
  readonly title: string;
  readonly meaning: string;
  readonly rank: (row: Row) => number | string | undefined;
}

const HEADINGS: readonly Heading[] = [
  {
    title: 'Program',
    meaning: 'Coordinates, formulas and method',
    rank: ({ program }) => programTitle(program),
  },
  ...FIGURE_COLUMNS.map(({ title, meaning, value }) => ({
    title,
    meaning,
    rank: ({ result }: Row) => (result?.ok ? value(result.run) : undefined),
  })),
  {
    title: 'Sequence',
    meaning: 'Whether the sequence of operations depends on the key',
    rank: ({ program }) => Number(!program.method.regular),
  },
];

/** A row with nothing to rank it by goes last, whichever the direction. */
function sorted(rows: readonly Row[], { rank }: Heading, isFalling: boolean): Row[] {
  const ranked = rows.filter((row) => rank(row) !== undefined);
  ranked.sort((a, b) => (isFalling ? descending : ascending)(rank(a), rank(b)));
  return [...ranked, ...rows.filter((row) => rank(row) === undefined)];
}

/** A row in other coordinates was counted without the user's own formulas, so it opens without them. */
function changesFor({ coords, formulas, method, schedule, own }: CoreConfig): Changes {
  return {
    coords,
    formulas,
    method,
    schedule,
    ...(!own && { [OWN_KEYS.double]: undefined, [OWN_KEYS.add]: undefined }),
  };
}

function FigureCells({ result }: Pick<Row, 'result'>): ReactElement {
  if (!result?.ok) {
    return (
      <td colSpan={FIGURE_COLUMNS.length} className="muted no-figures">
        {result ? `Refused: ${result.message}` : 'not counted yet'}
      </td>
    );
  }
  return (
    <>
      {FIGURE_COLUMNS.map(({ title, value, text }) => (
        <td key={title}>{text(value(result.run))}</td>
      ))}
    </>
  );
}

const ProgramTable = memo(function ProgramTable({
  config,
  onChange,
}: { readonly config: CoreConfig } & Pick<CoreTabProps, 'onChange'>): ReactElement {
  const variants = useMemo(
    () =>
      PROGRAMS.filter((program) => objectionTo(program, config.curve) === undefined).map((program) =>
        variantOf(config, choiceOf(program)),
      ),
    [config],
  );
  const survey = useSurvey(variants);
  const [order, setOrder] = useState<{ readonly by: Heading; readonly isFalling: boolean }>();
  const rows = variants.map((variant, i) => ({
    program: findProgram(variant),
    variant,
    result: survey.results[i],
  }));
  const direction = order?.isFalling ? 'descending' : 'ascending';
  const current = findProgram(config);

  return (
    <div className="tab-fill programs">
      <div className="program-scroller">
        <table aria-label="Programs">
          <thead>
            <tr>
              {HEADINGS.map((by) => (
                <th key={by.title} scope="col" aria-sort={order?.by === by ? direction : undefined}>
                  <button
                    type="button"
                    className="link-button"
                    title={by.meaning}
                    onClick={() => setOrder({ by, isFalling: order?.by === by && !order.isFalling })}
                  >
                    {by.title}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {(order ? sorted(rows, order.by, order.isFalling) : rows).map(({ program, variant, result }) => (
              <tr key={programTitle(program)} aria-current={program === current || undefined}>
                <th scope="row">
                  <button type="button" className="link-button" onClick={() => onChange(changesFor(variant))}>
                    {programTitle(program)}
                  </button>
                </th>
                <FigureCells result={result} />
                <td>{program.method.regular ? 'fixed' : 'follows k'}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <TaskProgress
        task={survey.task}
        activity="Counting"
        done={survey.results.filter(Boolean).length}
        total={variants.length}
      >
        Counted on the model for this k. Multiplications, additions, divisions and stages are per bit.
      </TaskProgress>
    </div>
  );
});

export function ProgramsTab({ scene, onChange }: CoreTabProps): ReactElement {
  return <ProgramTable config={scene.config} onChange={onChange} />;
}
