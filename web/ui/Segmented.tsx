import { Label, RadioButton, RadioField, RadioGroup, Text } from 'react-aria-components';
import { choiceControl } from './choice';

/** A few short choices, all on show. */
export const Segmented = choiceControl(function Segmented({ name, label, value, options, onChange }) {
  const chosen = options.filter(({ id }) => id === value).flatMap(({ description }) => description ?? []);
  const notes = new Set([...chosen, ...options.flatMap(({ disabledReason }) => disabledReason ?? [])]);
  return (
    <RadioGroup className="field" name={name} orientation="horizontal" value={value} onChange={onChange}>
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
      {notes.size > 0 && (
        <Text slot="description" className="note">
          {[...notes].join(' ')}
        </Text>
      )}
    </RadioGroup>
  );
});
