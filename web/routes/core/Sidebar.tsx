import { memo, type ReactElement } from 'react';
import { CURVES } from '../../catalog/curves';
import type { CoreConfig } from '../../config/core';
import { formatNumber } from '../../config/numbers';
import { CoreCost } from '../../features/cost/CoreCost';
import { CostPanel } from '../../features/cost/CostPanel';
import { CoreMenus } from '../../features/curve/CoreMenus';
import { CurveFields } from '../../features/curve/CurveFields';
import { OWN_CURVE } from '../../features/curve/form';
import { randomScalar } from '../../features/curve/randomScalar';
import { BaseField } from '../../features/hardware/HardwareFields';
import type { SidebarProps } from '../../features/workbench/workbench';
import { bitLength } from '../../math/field';
import type { Option } from '../../ui/choice';
import { IconButton } from '../../ui/IconButton';
import { Select } from '../../ui/Select';
import { TextField } from '../../ui/TextField';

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

  return (
    <>
      <Select
        label="Field size and curve"
        value={values.curve ?? OWN_CURVE}
        options={[...CURVE_OPTIONS, ownCurve]}
        onChange={(curve) => onChange({ curve })}
      />
      <CoreMenus form={form} config={config} onChange={onChange} />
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
