import { type ReactElement, useState } from 'react';
import type { Fields } from '../../config/fields';
import { readFormulaConfig } from '../../config/formula';
import { checkRoomInLink } from '../../config/link';
import { BrokenLink } from '../../features/page/LinkedPage';
import { navigate } from '../../features/page/router';
import { orProblem, type Problem } from '../../math/refusal';
import { FormulaEditor } from '../../ui/FormulaEditor';

interface MendFormulaProps {
  readonly fields: Fields;
  readonly problem: Problem;
}

/** A link whose formula is at fault opens it in an editor, and goes on as soon as it is mended. */
export function MendFormula({ fields, problem }: MendFormulaProps): ReactElement {
  const [draft, setDraft] = useState<{ readonly of: Fields; readonly op3: string; readonly error: string }>();
  const { op3, error } = draft?.of === fields ? draft : { op3: fields.op3 ?? '', error: problem.message };

  function commit(text: string): void {
    const mended = { ...fields, op3: text };
    const read = orProblem(() => {
      checkRoomInLink('formula', mended, 'op3');
      return readFormulaConfig(mended);
    });
    if ('field' in read && read.field === 'op3') setDraft({ of: fields, op3: text, error: read.message });
    else navigate('formula', mended, 'replace');
  }

  return (
    <BrokenLink problem={{ field: 'op3', message: 'Its formula cannot be run as it stands.' }}>
      <div className="mend-formula">
        <FormulaEditor label="Mend the formula" value={op3} rows={12} error={error} onCommit={commit} />
      </div>
    </BrokenLink>
  );
}
