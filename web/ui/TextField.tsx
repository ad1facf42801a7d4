import type { ReactElement, ReactNode } from 'react';
import { FieldError, Input, Label, Text, TextField as AriaTextField } from 'react-aria-components';
import type { Problem } from '../math/refusal';
import { ProblemText } from './ProblemText';
import { type TextControlProps, useTypedText } from './useTypedText';

export interface TextFieldProps extends TextControlProps {
  /** The link key that it sets, if there is one. */
  readonly name?: string;
  readonly label: string;
  readonly placeholder?: string;
  readonly problem?: Problem;
  /** Says how the text was read. It gives way to a problem. */
  readonly hint?: Problem;
  /** Buttons beside the input. */
  readonly children?: ReactNode;
}

export function TextField({
  name,
  label,
  placeholder,
  problem,
  hint,
  children,
  ...control
}: TextFieldProps): ReactElement {
  const { text, type, commit } = useTypedText(control);
  return (
    <AriaTextField
      className="field"
      name={name}
      value={text}
      isInvalid={problem !== undefined}
      validationBehavior="aria"
      onChange={type}
      onBlur={() => commit()}
      onKeyDown={({ key }) => key === 'Enter' && commit()}
    >
      <Label className="field-label">{label}</Label>
      <div className="field-row">
        <Input
          className="input"
          placeholder={placeholder}
          autoCapitalize="off"
          autoComplete="off"
          spellCheck={false}
        />
        {children}
      </div>
      {hint && problem === undefined && text === control.value && (
        <Text slot="description" className="note">
          <ProblemText problem={hint} onFix={commit} />
        </Text>
      )}
      <FieldError className="field-error">
        {problem !== undefined && (
          <span role="alert">
            <ProblemText problem={problem} onFix={commit} />
          </span>
        )}
      </FieldError>
    </AriaTextField>
  );
}
