import type { ReactElement, ReactNode } from 'react';
import { ToggleButton } from 'react-aria-components';
import './filter.css';

interface FilterProps {
  readonly label: string;
  readonly values: readonly string[];
  /** None means all. */
  readonly chosen: readonly string[];
  /** A value's name, with how the scatter draws it, so that the filter is its legend too. */
  readonly show: (value: string) => ReactNode;
  readonly onChange: (chosen: string[]) => void;
}

export function Filter({ label, values, chosen, show, onChange }: FilterProps): ReactElement {
  const toggle = (toggled: string): void =>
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
            {show(value)}
          </ToggleButton>
        ))}
      </div>
    </div>
  );
}
