// Controls that are tied to a setting. Each takes its label, its text and its problem from the page.
import { type ReactElement, use } from 'react';
import { labelOf } from '../../config/keys';
import { holdsNumber } from '../../config/notices';
import { BASE_KEYS, NUMBER_BASES, type NumberBase } from '../../config/numberText';
import { baseHint } from '../../config/readings';
import { NumberBaseContext } from '../../ui/BigNumber';
import type { ChoiceProps } from '../../ui/choice';
import { Segmented } from '../../ui/Segmented';
import { Select } from '../../ui/Select';
import { TextField, type TextFieldProps } from '../../ui/TextField';
import { useControls } from './usePageState';

/** The props that tie a field or an editor to a key. With `isOptional`, emptying it brings back the default. */
export function useTextSetting(name: string, isOptional: boolean): TextFieldProps {
  const { keys, draft, problem, typed, enter, setTyping } = useControls();
  const base = use(NumberBaseContext);
  const isTypedNumber = typed.includes(name) && holdsNumber(keys, name);
  return {
    name,
    label: labelOf(keys, name),
    value: draft[name] ?? '',
    problem: problem?.field === name ? problem : undefined,
    hint: isTypedNumber ? baseHint(name, draft[name] ?? '', base) : undefined,
    onCommit: (text) => enter({ [name]: isOptional && text.trim() === '' ? undefined : text }),
    onTyping: setTyping,
  };
}

type SettingProps<Props> = { readonly name: string } & Partial<Props>;

/** A field with a placeholder may be left empty. */
export function SettingField({ name, ...looks }: SettingProps<TextFieldProps>): ReactElement {
  return <TextField {...useTextSetting(name, looks.placeholder !== undefined)} {...looks} />;
}

type SettingChoiceProps = SettingProps<ChoiceProps> & Pick<ChoiceProps, 'options'>;

function useChoiceSetting({ name, ...looks }: SettingChoiceProps): ChoiceProps {
  const { keys, draft, change } = useControls();
  return {
    name,
    label: labelOf(keys, name),
    value: draft[name] ?? '',
    onChange: (id) => change({ [name]: id }),
    ...looks,
  };
}

export function SettingSelect(props: SettingChoiceProps): ReactElement {
  return <Select {...useChoiceSetting(props)} />;
}

export function SettingSegments(props: SettingChoiceProps): ReactElement {
  return <Segmented {...useChoiceSetting(props)} />;
}

const BASE_OPTIONS = NUMBER_BASES.map((id) => ({ id, label: id }));

export interface BaseFieldProps {
  readonly base: NumberBase;
  readonly onLook: (change: { readonly base: NumberBase }) => void;
}

export function BaseField({ base, onLook }: BaseFieldProps): ReactElement {
  return (
    <Segmented
      label={BASE_KEYS.base.label}
      value={base}
      options={BASE_OPTIONS}
      onChange={(id) => onLook({ base: id })}
    />
  );
}
