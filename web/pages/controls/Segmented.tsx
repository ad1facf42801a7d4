import type { ReactElement } from 'react';
import { Label, RadioButton, RadioField, RadioGroup, Text } from 'react-aria-components';
import type { Option } from './option';

interface SegmentedProps<Id extends string> {
  readonly label: string;
  readonly value: Id;
  readonly options: readonly Option<Id>[];
  readonly onChange: (id: Id) => void;
}

/** A few short choices, all on show. */
export function Segmented<Id extends string>({
  label,
  value,
  options,
  onChange,
}: SegmentedProps<Id>): ReactElement {
  const reasons = new Set(options.flatMap(({ disabledReason }) => disabledReason ?? []));
  return (
    <RadioGroup
      className="field"
      orientation="horizontal"
      value={value}
      onChange={(key) => {
        const option = options.find(({ id }) => id === key);
        if (option !== undefined) onChange(option.id);
      }}
    >
      <Label className="field-label">{label}</Label>
      <div className="segments">
        {options.map((option) => (
          <RadioField
            key={option.id}
            className="segment-field"
            value={option.id}
            isDisabled={option.disabledReason !== undefined}
          >
            <RadioButton className="segment">{option.label}</RadioButton>
          </RadioField>
        ))}
      </div>
      {reasons.size > 0 && (
        <Text slot="description" className="note">
          {[...reasons].join(' ')}
        </Text>
      )}
    </RadioGroup>
  );
}
