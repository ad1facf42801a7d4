import { memo, type ReactElement } from 'react';
import { POWER_METHODS } from '../../catalog/exponentiation';
import type { ExponentConfig } from '../../config/exponent';
import { formatNumber } from '../../config/numbers';
import { CoreCost } from '../../features/cost/CoreCost';
import { CostPanel } from '../../features/cost/CostPanel';
import { BaseField, DesignField, MultipliersField, RadixField } from '../../features/hardware/HardwareFields';
import { PRIME_SIZES, withOwnSize } from '../../features/hardware/options';
import type { SidebarProps } from '../../features/workbench/workbench';
import { bitLength } from '../../math/field';
import type { Option } from '../../ui/choice';
import { Select } from '../../ui/Select';
import { TextField } from '../../ui/TextField';
import { SIZE_KEY } from './form';
import { RSA_KEYS } from './rsa';

const MODULI: readonly Option[] = [
  ...RSA_KEYS.map(({ n }) => ({
    id: formatNumber(n),
    label: `Toy RSA, ${bitLength(n)} bits`,
    group: 'Two primes',
  })),
  ...PRIME_SIZES.map((option) => ({ ...option, group: 'A prime' })),
];
const METHODS = POWER_METHODS.map(({ id, title, summary }) => ({ id, label: title, description: summary }));

export const Sidebar = memo(function Sidebar({
  form: { values, problem },
  config,
  run,
  base,
  onBase,
  onChange,
}: SidebarProps<ExponentConfig>): ReactElement {
  const [modulus, bits] = [formatNumber(config.p), bitLength(config.p)];
  const field = (key: string, label: string): ReactElement => (
    <TextField
      label={label}
      value={values[key] ?? ''}
      problem={problem?.field === key ? problem : undefined}
      onCommit={(text) => onChange({ [key]: text })}
    />
  );
  return (
    <>
      <Select
        label="Size of the modulus"
        value={modulus}
        options={withOwnSize(MODULI, modulus, bits)}
        onChange={(id) => onChange({ [SIZE_KEY]: id })}
      />
      <RadixField config={config} onChange={onChange} />
      <Select
        label="Method"
        value={config.method}
        options={METHODS}
        onChange={(method) => onChange({ method })}
      />
      <MultipliersField config={config} onChange={onChange} />
      <hr />
      <DesignField config={config} onChange={onChange} />
      {field('x', 'Base x')}
      {field('e', 'Exponent e')}
      {field('p', 'Modulus p')}
      <BaseField base={base} onBase={onBase} />
      <hr />
      <CoreCost design={config.design} run={run} />
      <CostPanel design={config.design} bits={bits} />
    </>
  );
});
