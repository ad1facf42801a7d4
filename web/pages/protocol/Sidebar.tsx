import type { ReactElement } from 'react';
import { CURVES } from '../../catalog/curves';
import { PROGRAMS } from '../../catalog/programs';
import { objectionToFermat } from '../../config/core';
import type { ProtocolConfig } from '../../config/protocol';
import { BaseField, DesignField, MultipliersField, RadixField } from '../bench/HardwareFields';
import type { SidebarProps } from '../bench/workbench';
import type { Option } from '../controls/option';
import { Select } from '../controls/Select';
import { CurveFields } from '../core/CurveFields';
import { OWN_CURVE } from '../core/form';
import { OwnFormulaFields } from '../core/OwnFormulaFields';
import { type ProgramKey, programOptions } from '../core/programOptions';
import { schedulerOptions } from '../core/scheduler';

const CURVE_OPTIONS: readonly Option[] = [
  ...CURVES.map(({ curve, title, group }) => ({
    id: curve.name,
    label: title,
    group,
    disabledReason: curve.form === 'weierstrass' ? undefined : 'ECDH and ECDSA need a Weierstrass curve.',
  })),
  { id: OWN_CURVE, label: 'Your own curve', group: 'Other' },
];

export function Sidebar({
  form,
  config,
  base,
  onBase,
  onChange,
}: SidebarProps<ProtocolConfig>): ReactElement {
  const { core } = config;
  const programMenu = (key: ProgramKey, label: string): ReactElement => (
    <Select
      label={label}
      value={core[key]}
      options={programOptions(PROGRAMS, core.curve, core.coords, key)}
      onChange={(id) => onChange({ [key]: id })}
    />
  );
  return (
    <>
      <Select
        label="Field size and curve"
        value={form.values.curve ?? OWN_CURVE}
        options={CURVE_OPTIONS}
        onChange={(curve) => onChange({ curve })}
      />
      <RadixField config={core} onChange={onChange} />
      {programMenu('coords', 'Coordinates')}
      <MultipliersField config={core} onChange={onChange} />
      <hr />
      <DesignField config={core} onChange={onChange} />
      {programMenu('method', 'Method')}
      {programMenu('formulas', 'Formulas')}
      <OwnFormulaFields form={form} config={core} onChange={onChange} />
      <div className="field-pair">
        <Select
          label="Scheduler"
          value={core.schedule}
          options={schedulerOptions(core)}
          onChange={(schedule) => onChange({ schedule })}
        />
        <Select
          label="Inversion"
          value={core.inversion}
          options={[
            { id: 'divider', label: 'Divider' },
            { id: 'fermat', label: 'Fermat', disabledReason: objectionToFermat(core) },
          ]}
          onChange={(inversion) => onChange({ inversion })}
        />
      </div>
      <CurveFields form={form} config={core} onChange={(key, text) => onChange({ [key]: text })} />
      <BaseField base={base} onBase={onBase} />
    </>
  );
}
