import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { Fields } from '../../config/link';
import { worksheetLink } from '../../course/worksheet/options';
import type { ExportPage } from '../../export/formats';
import { navigate } from '../../features/page/router';
import { orProblem } from '../../math/refusal';

interface WorksheetChoiceProps {
  readonly page: ExportPage;
  readonly fields: Fields;
}

export function WorksheetChoice({ page, fields }: WorksheetChoiceProps): ReactElement {
  const link = orProblem(() => worksheetLink(page, fields));
  const blank = page === 'multiplier' ? 'trace table' : 'Gantt grid';
  return (
    <section aria-labelledby="export-exercises">
      <h3 id="export-exercises">Exercises</h3>
      <div className="export-row">
        <p className="note">
          {'page' in link ? `A blank ${blank} for each student, and an answer key, to print.` : link.message}
        </p>
        {'page' in link && (
          <Button className="button" slot="close" onPress={() => navigate('worksheet', link.fields)}>
            Make worksheets
          </Button>
        )}
      </div>
    </section>
  );
}
