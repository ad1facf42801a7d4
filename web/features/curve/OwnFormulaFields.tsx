import type { ReactElement } from 'react';
import type { PointOperation } from '../../compiler/formula/lawCheck';
import { only } from '../../config/fields';
import { formatLink } from '../../config/link';
import { formatNumber } from '../../config/numbers';
import { isOwnKey } from '../../config/ownInCore';
import { OPERATION_NOUNS, OWN_KEYS, POINT_OPERATIONS, systemForOwn } from '../../config/ownFormulas';
import type { Curve } from '../../math/curve';
import { Disclosure } from '../../ui/Disclosure';
import { Editor } from '../../ui/Editor';
import { ResultLink } from '../../ui/freshness';
import { useTextSetting } from '../page/controls';
import { useControls } from '../page/usePageState';
import { hasOwnFormula } from './draft';

function OwnFormula({
  operation,
  curve,
}: {
  readonly operation: PointOperation;
  readonly curve: Curve;
}): ReactElement {
  const key = OWN_KEYS[operation];
  const { draft, problem, change } = useControls();
  const { [key]: op3, design = '', muls = '' } = draft;
  const setting = useTextSetting(key, true);
  return (
    <Editor {...setting} rows={op3 === undefined ? 2 : 8} placeholder="the built-in one">
      {op3 !== undefined && (
        <>
          <button type="button" className="link-button" onClick={() => change({ [key]: undefined })}>
            Remove this {OPERATION_NOUNS[operation]}
          </button>
          {problem === undefined && (
            <ResultLink
              href={formatLink('formula', {
                op3,
                p: formatNumber(curve.p),
                design,
                muls,
                ...only(draft, isOwnKey),
              })}
            >
              Run it alone
            </ResultLink>
          )}
        </>
      )}
    </Editor>
  );
}

export function OwnFormulaFields({ curve }: { readonly curve: Curve }): ReactElement | null {
  const { draft } = useControls();
  const hasOwn = hasOwnFormula(draft);
  if (!hasOwn && !systemForOwn(draft.coords ?? '')) return null;
  return (
    <Disclosure title="Your own formulas" isWanted={hasOwn}>
      {POINT_OPERATIONS.map((operation) => (
        <OwnFormula key={operation} operation={operation} curve={curve} />
      ))}
    </Disclosure>
  );
}
