import type { ReactElement, ReactNode } from 'react';
import { ToggleButton } from 'react-aria-components';

interface FilterProps {
  readonly label: string;
  readonly values: readonly number[];
  /** None means all. */
  readonly chosen: readonly number[];
  /** How the scatter draws a value, so that the filter is its legend too. */
  readonly legend: (value: number) => ReactNode;
  readonly onChange: (chosen: number[]) => void;
}

export function Filter({ label, values, chosen, legend, onChange }: FilterProps): ReactElement {
  const toggle = (toggled: number): void =>
    onChange(values.filter((value) => chosen.includes(value) !== (value === toggled)));
  return (
    <div className="field" role="group" aria-label={label}>
      <span className="field-label">{label}</span>
      <div className="filter-choices">
        <ToggleButton className="button" isSelected={chosen.length === 0} onChange={() => onChange([])}>
          All
        </ToggleButton>
        {values.map((value) => (
          <ToggleButton
            key={value}
            className="button"
            isSelected={chosen.includes(value)}
            onChange={() => toggle(value)}
          >
            {legend(value)}
            {value}
          </ToggleButton>
        ))}
      </div>
    </div>
  );
}
