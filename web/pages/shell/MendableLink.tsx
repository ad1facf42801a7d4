import type { ReactElement } from 'react';
import type { Fields, Page } from '../../config/link';
import type { Problem } from '../../math/refusal';
import { shorten } from '../controls/numberText';
import { BrokenLink } from './BrokenLink';
import { navigate } from './router';

interface MendableLinkProps {
  readonly page: Page;
  readonly fields: Fields;
  readonly problem: Problem;
}

/** A link that a page refuses, with a button for the fix where there is one. */
export function MendableLink({ page, fields, problem }: MendableLinkProps): ReactElement {
  const { field, fix } = problem;
  return (
    <BrokenLink problem={problem}>
      {fix !== undefined && (
        <button
          type="button"
          className="button primary"
          onClick={() => navigate(page, { ...fields, [field]: fix }, 'replace')}
        >
          Use {field} = {shorten(fix, 24)}
        </button>
      )}
    </BrokenLink>
  );
}
