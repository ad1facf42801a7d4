import { Fragment, type ReactElement } from 'react';
import type { CoreConfig } from '../../config/core';
import { formatLink } from '../../config/link';
import { formatNumber } from '../../config/numbers';
import { OWN_KEYS, POINT_OPERATIONS, systemForOwn } from '../../config/ownFormulas';
import { Disclosure } from '../../ui/Disclosure';
import { FormulaEditor } from '../../ui/FormulaEditor';
import type { SidebarProps } from '../workbench/workbench';

const NOUNS = { double: 'doubling', add: 'addition' } as const;

export function OwnFormulaFields({
  form: { values, problem },
  config: { coords, curve, own, design, muls },
  onChange,
}: Pick<SidebarProps<CoreConfig>, 'form' | 'config' | 'onChange'>): ReactElement | null {
  const hasOwn = Object.values(OWN_KEYS).some((key) => key in values);
  if (!hasOwn && !systemForOwn(coords)) return null;
  const formulaLink = (op3: string): string =>
    formatLink('formula', { op3, p: formatNumber(curve.p), design, muls: String(muls) });
  return (
    <Disclosure title="Your own formulas" isWanted={hasOwn}>
      {POINT_OPERATIONS.map((operation) => {
        const key = OWN_KEYS[operation];
        const running = own?.[operation];
        return (
          <Fragment key={key}>
            <FormulaEditor
              label={`Your ${NOUNS[operation]}`}
              value={values[key] ?? ''}
              rows={key in values ? 8 : 2}
              placeholder="the built-in one"
              error={problem?.field === key ? problem.message : undefined}
              onCommit={(text) => onChange({ [key]: text })}
            />
            {key in values && (
              <div className="editor-head">
                <button type="button" className="link-button" onClick={() => onChange({ [key]: '' })}>
                  Remove this {NOUNS[operation]}
                </button>
                {running && <a href={formulaLink(running.text)}>Run it alone</a>}
              </div>
            )}
          </Fragment>
        );
      })}
    </Disclosure>
  );
}
