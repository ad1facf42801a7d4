import { memo, type ReactElement } from 'react';
import { CURVES } from '../../catalog/curves';
import { PROGRAMS } from '../../catalog/programs';
import { type CoreConfig, objectionToFermat } from '../../config/core';
import { formatNumber } from '../../config/numbers';
import { bitLength } from '../../math/field';
import { BaseField, DesignField, MultipliersField, RadixField } from '../bench/HardwareFields';
import type { SidebarProps } from '../bench/workbench';
import { IconButton } from '../controls/IconButton';
import type { Option } from '../controls/option';
import { Select } from '../controls/Select';
import { TextField } from '../controls/TextField';
import { CoreCost } from '../cost/CoreCost';
import { CostPanel } from '../cost/CostPanel';
import { CurveFields } from './CurveFields';
import { OWN_CURVE } from './form';
import { OwnFormulaFields } from './OwnFormulaFields';
import { type ProgramKey, programOptions } from './programOptions';
import { randomScalar } from './randomScalar';
import { schedulerOptions } from './scheduler';

const CURVE_OPTIONS: readonly Option[] = CURVES.map(({ curve, title, group }) => ({
  id: curve.name,
  label: title,
  group,
}));

export const Sidebar = memo(function Sidebar({
  form,
  config,
  run,
  base,
  onBase,
  onChange,
}: SidebarProps<CoreConfig>): ReactElement {
  const { values, problem } = form;
  const bits = bitLength(config.curve.p);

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
      onChange={(id) => onChange({ [key]: id })}
    />
  );

  return (
    <>
      <Select
        label="Field size and curve"
        value={values.curve ?? OWN_CURVE}
        options={[...CURVE_OPTIONS, ownCurve]}
        onChange={(curve) => onChange({ curve })}
      />
      <RadixField config={config} onChange={onChange} />
      {programMenu('coords', 'Coordinates')}
      <MultipliersField config={config} onChange={onChange} />
      <hr />
      <DesignField config={config} onChange={onChange} />
      {programMenu('method', 'Method')}
      {programMenu('formulas', 'Formulas')}
      <OwnFormulaFields form={form} config={config} onChange={onChange} />
      <div className="field-pair">
        <Select
          label="Scheduler"
          value={config.schedule}
          options={schedulerOptions(config)}
          onChange={(schedule) => onChange({ schedule })}
        />
        <Select
          label="Inversion"
          value={config.inversion}
          options={[
            { id: 'divider', label: 'Divider', description: 'A unit of its own, in 2n cycles.' },
            {
              id: 'fermat',
              label: 'Fermat',
              description: 'No divider: the multipliers raise to the power p − 2.',
              disabledReason: objectionToFermat(config),
            },
          ]}
          onChange={(inversion) => onChange({ inversion })}
        />
      </div>
      <TextField
        label="Scalar k"
        value={values.k ?? ''}
        problem={problem?.field === 'k' ? problem : undefined}
        onCommit={(k) => onChange({ k })}
      >
        <IconButton
          icon="die"
          label="Pick a random k"
          onPress={() => onChange({ k: formatNumber(randomScalar(config.curve)) })}
        />
      </TextField>
      <CurveFields form={form} config={config} onChange={(key, text) => onChange({ [key]: text })} />
      <BaseField base={base} onBase={onBase} />
      <hr />
      <CoreCost design={config.design} run={run} choice={config} />
      <CostPanel design={config.design} bits={bits} />
    </>
  );
});
