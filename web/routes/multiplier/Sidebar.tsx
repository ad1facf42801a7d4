import { memo, type ReactElement } from 'react';
import type { Design } from '../../catalog/design';
import { ALL_DESIGNS, findDesign } from '../../catalog/designs';
import { isBinary, multiplierFields } from '../../config/multiplier';
import { NUMBER_BASES, type NumberBase } from '../../config/numberText';
import { CostPanel } from '../../features/cost/CostPanel';
import { designWithRadix, PRIME_SIZES, radixOptions, withOwnSize } from '../../features/hardware/options';
import { bitLength } from '../../math/field';
import { Segmented } from '../../ui/Segmented';
import { Select } from '../../ui/Select';
import { TextField } from '../../ui/TextField';
import { type Changes, designOf, type Edit, suitedChunk } from './form';
import { BINARY_SIZES, designsBeside, NO_RIVAL, rivalOptions, usableDesigns } from './options';

interface SidebarProps extends Edit {
  readonly base: NumberBase;
  readonly onBase: (base: NumberBase) => void;
  readonly onChange: (changes: Changes) => void;
}

const FIELD_OPTIONS = ['prime', 'binary'].map((id) => ({ id, label: id }));
const BASE_OPTIONS = NUMBER_BASES.map((id) => ({ id, label: id }));
/** Operands longer than this each get a whole line. */
const MOST_PAIRED_BITS = 32;

export const Sidebar = memo(function Sidebar({
  form,
  setup,
  base,
  onBase,
  onChange,
}: SidebarProps): ReactElement {
  const { values, problem } = form;
  const { config } = setup;
  const { bits, chunk } = config.operands;
  const design = designOf({ form, setup });
  const designs = designsBeside(design);
  const rivals = rivalOptions(design, config, values.versus);

  const [modulusKey, presets] = isBinary(design) ? ['poly', BINARY_SIZES] : ['p', PRIME_SIZES];
  const modulus = multiplierFields(config)[modulusKey] ?? '';

  const text = (key: string, label: string, placeholder?: string): ReactElement => (
    <TextField
      label={label}
      value={values[key] ?? ''}
      placeholder={placeholder}
      problem={problem?.field === key ? problem : undefined}
      onCommit={(typed) =>
        onChange({ [key]: placeholder !== undefined && typed.trim() === '' ? undefined : typed })
      }
    />
  );
  const chunkChoice = ({ chunks }: Design, key?: string, suffix = ''): ReactElement | undefined =>
    chunks && (
      <Segmented
        label={`Bits in a ${chunks.key}${suffix}`}
        value={values[key ?? chunks.key] ?? String(suitedChunk(chunks, bits))}
        options={chunks.sizes.map((size) => ({ id: String(size), label: String(size) }))}
        onChange={(size) => onChange({ [key ?? chunks.key]: size })}
      />
    );
  const hasY = design.operator !== 'invert';
  const isPaired = hasY && bits <= MOST_PAIRED_BITS && problem?.field !== 'x' && problem?.field !== 'y';

  return (
    <>
      <Segmented
        label="Field"
        value={isBinary(design) ? 'binary' : 'prime'}
        options={FIELD_OPTIONS}
        onChange={(kind) =>
          onChange({ design: ALL_DESIGNS.find((other) => isBinary(other) === (kind === 'binary'))?.id })
        }
      />
      <Select
        label="Field size"
        value={modulus}
        options={withOwnSize(presets, modulus, bits)}
        onChange={(id) => onChange({ [modulusKey]: id, bits: undefined, x: undefined, y: undefined })}
      />
      {!isBinary(design) && (
        <Segmented
          label="Radix"
          value={String(design.radix)}
          options={radixOptions(designs)}
          onChange={(radix) => onChange({ design: designWithRadix(designs, design, Number(radix)).id })}
        />
      )}
      {chunkChoice(design)}
      <Select
        label="Design"
        value={design.id}
        options={usableDesigns(designs, config, design.radix)}
        onChange={(id) => onChange({ design: id })}
      />
      <p className="note">{design.summary}</p>
      <hr />
      {isBinary(design) ? (
        text('poly', 'Polynomial p, by its exponents')
      ) : (
        <div
          className={
            problem?.field === 'p' || problem?.field === 'bits' ? 'field-stack' : 'field-pair modulus-pair'
          }
        >
          {text('p', 'Modulus p')}
          {text('bits', 'Length n', String(bitLength(config.operands.p)))}
        </div>
      )}
      <div className={isPaired ? 'field-pair' : 'field-stack'}>
        {text('x', 'x')}
        {hasY && text('y', 'y')}
      </div>
      <Segmented label="Number base" value={base} options={BASE_OPTIONS} onChange={onBase} />
      {rivals.length > 1 && (
        <Select
          label="Compare with"
          value={values.versus ?? NO_RIVAL}
          options={rivals}
          onChange={(id) => onChange({ versus: id === NO_RIVAL ? undefined : id })}
        />
      )}
      {values.versus !== undefined && chunkChoice(findDesign(values.versus), 'versusSize', ', for B')}
      <hr />
      <CostPanel design={config.design.id} bits={bits} chunk={chunk} />
    </>
  );
});
