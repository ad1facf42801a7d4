import type { ReactElement } from 'react';
import { PROGRAMS } from '../../catalog/programs';
import { type CoreConfig, objectionToFermat } from '../../config/core';
import { Select } from '../../ui/Select';
import { DesignField, MultipliersField, RadixField } from '../hardware/HardwareFields';
import type { SidebarProps } from '../workbench/workbench';
import { OwnFormulaFields } from './OwnFormulaFields';
import { type ProgramKey, programOptions, schedulerOptions } from './programOptions';

type CoreMenusProps = Pick<SidebarProps<CoreConfig>, 'form' | 'config' | 'onChange'>;

/** The choice of hardware and program for a curve. */
export function CoreMenus({ form, config, onChange }: CoreMenusProps): ReactElement {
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
    </>
  );
}
