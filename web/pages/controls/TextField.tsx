import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { FieldError, Input, Label, TextField as AriaTextField } from 'react-aria-components';
import type { Problem } from '../../math/refusal';
import { ProblemText } from './ProblemText';

const TYPING_PAUSE_MS = 450;

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly problem?: Problem;
  /** Called after a pause in typing, on Enter, on leaving the field, and with the problem's fix. */
  readonly onCommit: (text: string) => void;
  /** Buttons beside the input. */
  readonly children?: ReactNode;
}

export function TextField({
  label,
  value,
  placeholder,
  problem,
  onCommit,
  children,
}: TextFieldProps): ReactElement {
  const [typed, setTyped] = useState<string>();

  function commit(): void {
    if (typed !== undefined && typed !== value) onCommit(typed);
    setTyped(undefined);
  }

  const commitAfterPause = useEffectEvent(commit);
  useEffect(() => {
    // An emptied field is usually about to be filled again.
    if (typed === undefined || typed.trim() === '') return undefined;
    const timer = setTimeout(() => commitAfterPause(), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <AriaTextField
      className="field"
      value={typed ?? value}
      isInvalid={problem !== undefined}
      validationBehavior="aria"
      onChange={setTyped}
      onBlur={commit}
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
      <FieldError className="field-error">
        {problem !== undefined && (
          <span role="alert">
            <ProblemText problem={problem} onFix={onCommit} />
          </span>
        )}
      </FieldError>
    </AriaTextField>
  );
}
