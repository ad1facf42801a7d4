import type { ReactElement } from 'react';
import { Label, Radio, RadioGroup, Text } from 'react-aria-components';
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
          <Radio
            key={option.id}
            className="segment"
            value={option.id}
            isDisabled={option.disabledReason !== undefined}
          >
            {option.label}
          </Radio>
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
