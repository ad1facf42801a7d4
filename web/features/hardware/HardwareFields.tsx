import { range } from 'd3-array';
import type { ReactElement } from 'react';
import { DESIGNS, findDesign } from '../../catalog/designs';
import { MAX_MULTIPLIERS } from '../../catalog/hardware';
import type { Hardware } from '../../config/core';
import type { Fields } from '../../config/fields';
import { NUMBER_BASES, type NumberBase } from '../../config/numberText';
import { Segmented } from '../../ui/Segmented';
import { Select } from '../../ui/Select';
import { designOptions, designWithRadix, radixOptions } from './options';

interface KnobProps {
  readonly config: Pick<Hardware, 'design' | 'muls'>;
  readonly onChange: (changes: Fields) => void;
}

const MULTIPLIER_OPTIONS = range(1, MAX_MULTIPLIERS + 1).map((count) => ({
  id: String(count),
  label: String(count),
}));
const BASE_OPTIONS = NUMBER_BASES.map((id) => ({ id, label: id }));

export function RadixField({ config, onChange }: KnobProps): ReactElement {
  const design = findDesign(config.design);
  return (
    <Segmented
      label="Radix"
      value={String(design.radix)}
      options={radixOptions(DESIGNS)}
      onChange={(radix) => onChange({ design: designWithRadix(DESIGNS, design, Number(radix)).id })}
    />
  );
}

export function MultipliersField({ config, onChange }: KnobProps): ReactElement {
  return (
    <Segmented
      label="Multipliers"
      value={String(config.muls)}
      options={MULTIPLIER_OPTIONS}
      onChange={(muls) => onChange({ muls })}
    />
  );
}

export function DesignField({ config, onChange }: KnobProps): ReactElement {
  return (
    <Select
      label="Design"
      value={config.design}
      options={designOptions(DESIGNS, findDesign(config.design).radix)}
      onChange={(design) => onChange({ design })}
    />
  );
}

interface BaseFieldProps {
  readonly base: NumberBase;
  readonly onBase: (base: NumberBase) => void;
}

export function BaseField({ base, onBase }: BaseFieldProps): ReactElement {
  return <Segmented label="Number base" value={base} options={BASE_OPTIONS} onChange={onBase} />;
}
