import type { ReactElement } from 'react';
import { type Fields, formatLink, PAGE_TITLES } from '../../config/link';
import { readMultiplierConfig } from '../../config/multiplier';
import { NUMBER_BASES } from '../../config/numberText';
import { MOST_VARIANTS, type Worksheet } from '../../course/worksheet/link';
import { suitedBase } from '../../course/worksheet/traceDeck';
import type { Problem } from '../../math/refusal';
import { Checkbox } from '../../ui/Checkbox';
import { Segmented } from '../../ui/Segmented';
import { Select } from '../../ui/Select';
import { TextField } from '../../ui/TextField';

const EACH_BLOCK = 'each in turn';

interface SidebarProps {
  readonly worksheet: Worksheet;
  /** The link's keys, with any text that was refused. */
  readonly values: Fields;
  readonly problem?: Problem;
  readonly blocks: readonly string[];
  readonly onChange: (changes: Fields) => void;
}

export function Sidebar({ worksheet, values, problem, blocks, onChange }: SidebarProps): ReactElement {
  const { source, base, block = EACH_BLOCK, variesMuls } = worksheet.order;
  const textField = (key: string, label: string, placeholder?: string): ReactElement => (
    <TextField
      label={label}
      value={values[key] ?? ''}
      placeholder={placeholder}
      problem={problem?.field === key ? problem : undefined}
      onCommit={(text) => onChange({ [key]: text })}
    />
  );
  return (
    <>
      {textField('title', 'Title', 'Optional')}
      {textField('count', `Variants (up to ${MOST_VARIANTS})`)}
      {textField('seed', 'Seed')}
      <p className="note">A seed and a variant’s number always give the same sheet, whatever the count.</p>
      <hr />
      {source.page === 'multiplier' ? (
        <>
          {textField('first', 'First cycle', 'Automatic')}
          <Segmented
            label="Numbers"
            value={base ?? suitedBase(readMultiplierConfig(source.fields))}
            options={NUMBER_BASES.map((id) => ({ id, label: id }))}
            onChange={(id) => onChange({ base: id })}
          />
        </>
      ) : (
        <>
          {blocks.length > 1 && (
            <Select
              label="Block"
              value={block.trim().toLowerCase()}
              options={[EACH_BLOCK, ...blocks].map((label) => ({ id: label.toLowerCase(), label }))}
              onChange={(id) => onChange({ block: id === EACH_BLOCK ? '' : id })}
            />
          )}
          {source.fields.muls !== '1' && (
            <Checkbox
              label={`Vary the multipliers, 1 to ${source.fields.muls}`}
              isChecked={variesMuls}
              onChange={(isChecked) => onChange({ vary: isChecked ? 'muls' : 'inputs' })}
            />
          )}
        </>
      )}
      <p className="note">
        For another design or field, go back to{' '}
        <a href={formatLink(source.page, source.fields)}>the {PAGE_TITLES[source.page]} page</a>.
      </p>
      <p className="note">This page’s link opens the key too, so give students paper or a PDF.</p>
    </>
  );
}
