import type { ReactElement } from 'react';
import { CURVES } from '../../catalog/curves';
import type { ProtocolConfig } from '../../config/protocol';
import { CoreMenus } from '../../features/curve/CoreMenus';
import { CurveFields } from '../../features/curve/CurveFields';
import { OWN_CURVE } from '../../features/curve/form';
import { BaseField } from '../../features/hardware/HardwareFields';
import type { SidebarProps } from '../../features/workbench/workbench';
import type { Option } from '../../ui/choice';
import { Select } from '../../ui/Select';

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
  return (
    <>
      <Select
        label="Field size and curve"
        value={form.values.curve ?? OWN_CURVE}
        options={CURVE_OPTIONS}
        onChange={(curve) => onChange({ curve })}
      />
      <CoreMenus form={form} config={core} onChange={onChange} />
      <CurveFields form={form} config={core} onChange={(key, text) => onChange({ [key]: text })} />
      <BaseField base={base} onBase={onBase} />
    </>
  );
}
