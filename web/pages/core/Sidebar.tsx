import { range } from 'd3-array';
import { memo, type ReactElement } from 'react';
import { CURVES } from '../../catalog/curves';
import { DESIGNS } from '../../catalog/designs';
import { MAX_MULTIPLIERS } from '../../catalog/hardware';
import { PROGRAMS } from '../../catalog/programs';
import { formatNumber } from '../../config/numbers';
import { bitLength } from '../../math/field';
import { designOptions, designWithRadix, radixOptions } from '../controls/designOptions';
import { IconButton } from '../controls/IconButton';
import { NUMBER_BASES, type NumberBase } from '../controls/numberText';
import type { Option } from '../controls/option';
import { Segmented } from '../controls/Segmented';
import { Select } from '../controls/Select';
import { TextField } from '../controls/TextField';
import { CostPanel } from '../cost/CostPanel';
import { CurveFields } from './CurveFields';
import { type Edit, OWN_CURVE } from './form';
import { type ProgramKey, programOptions } from './programOptions';
import { randomScalar } from './randomScalar';

interface SidebarProps extends Edit {
  readonly base: NumberBase;
  readonly onBase: (base: NumberBase) => void;
  readonly onChange: (key: string, text: string) => void;
}

const CURVE_OPTIONS: readonly Option[] = CURVES.map(({ curve, title, group }) => ({
  id: curve.name,
  label: title,
  group,
}));
const MULTIPLIER_OPTIONS = range(1, MAX_MULTIPLIERS + 1).map((count) => ({
  id: String(count),
  label: String(count),
}));
const BASE_OPTIONS = NUMBER_BASES.map((id) => ({ id, label: id }));

export const Sidebar = memo(function Sidebar({
  form,
  config,
  base,
  onBase,
  onChange,
}: SidebarProps): ReactElement {
  const { values, problem } = form;
  const bits = bitLength(config.curve.p);
  const design = DESIGNS.find(({ id }) => id === config.design);
  if (design === undefined) throw new Error(`The catalogue has no design ${config.design}.`);

  const ownCurve = {
    id: OWN_CURVE,
    label: values.curve === undefined ? `Your own ${bits}-bit curve` : 'Your own curve',
    group: 'Other',
  };
  const programMenu = (key: ProgramKey, label: string): ReactElement => (
    <Select
      label={label}
      value={config[key]}
      options={programOptions(PROGRAMS, config.curve, config.coords, key)}
      onChange={(id) => onChange(key, id)}
    />
  );

  return (
    <>
      <Select
        label="Field size and curve"
        value={values.curve ?? OWN_CURVE}
        options={[...CURVE_OPTIONS, ownCurve]}
        onChange={(id) => onChange('curve', id)}
      />
      <Segmented
        label="Radix"
        value={String(design.radix)}
        options={radixOptions(DESIGNS)}
        onChange={(radix) => onChange('design', designWithRadix(DESIGNS, design, Number(radix)).id)}
      />
      {programMenu('coords', 'Coordinates')}
      <Segmented
        label="Multipliers"
        value={String(config.muls)}
        options={MULTIPLIER_OPTIONS}
        onChange={(muls) => onChange('muls', muls)}
      />
      <hr />
      <Select
        label="Design"
        value={design.id}
        options={designOptions(DESIGNS, design.radix)}
        onChange={(id) => onChange('design', id)}
      />
      {programMenu('method', 'Method')}
      <div className="field-pair">
        {programMenu('formulas', 'Formulas')}
        <Segmented label="Number base" value={base} options={BASE_OPTIONS} onChange={onBase} />
      </div>
      <TextField
        label="Scalar k"
        value={values.k ?? ''}
        problem={problem?.field === 'k' ? problem : undefined}
        onCommit={(text) => onChange('k', text)}
      >
        <IconButton
          icon="die"
          label="Pick a random k"
          onPress={() => onChange('k', formatNumber(randomScalar(config.curve)))}
        />
      </TextField>
      <CurveFields form={form} config={config} onChange={onChange} />
      <hr />
      <CostPanel design={design.id} bits={bits} />
    </>
  );
});
