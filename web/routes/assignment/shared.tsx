// What the three uses of the page have in common.
import { type ReactElement, type ReactNode } from 'react';
import { Button, FileTrigger, Input, Label, NumberField } from 'react-aria-components';
import { type Document, documentText, fileNameOf } from '../../course/assignment/files';
import type { Download, Saving } from '../../features/export/useSaving';
import { startWorker } from '../../workers/start';

/** It is never ended, so that one question after another shares its models and what it has compiled. */
export const worker = startWorker('assignment', new AbortController().signal);

/** Says what was just done, with a way back where something was replaced or removed. */
export interface Notice {
  readonly text: string;
  readonly isFault?: boolean;
  readonly undo?: () => void;
}

export interface UseProps {
  /** The switch between the page's uses. */
  readonly tabs: ReactNode;
  readonly banner: ReactNode;
  readonly onFiles: (files: readonly File[]) => void;
  readonly onNotice: (notice?: Notice) => void;
}

interface ColumnsProps {
  readonly side: ReactNode;
  /** More of the side column. On a phone it follows the rest. */
  readonly foot?: ReactNode;
  readonly children: ReactNode;
}

export function Columns({ side, foot, children }: ColumnsProps): ReactElement {
  return (
    <main className="assignment">
      <div className="assignment-side">
        <div>{side}</div>
        {foot && <div className="assignment-foot">{foot}</div>}
      </div>
      <div className="assignment-body">{children}</div>
    </main>
  );
}

interface FileButtonProps {
  readonly isMultiple?: boolean;
  readonly className?: string;
  readonly onFiles: (files: readonly File[]) => void;
  readonly children: string;
}

export function FileButton({
  isMultiple,
  className = 'button',
  onFiles,
  children,
}: FileButtonProps): ReactElement {
  return (
    <FileTrigger allowsMultiple={isMultiple} onSelect={(chosen) => chosen && onFiles([...chosen])}>
      <Button className={className}>{children}</Button>
    </FileTrigger>
  );
}

interface CountFieldProps {
  readonly label: string;
  readonly value: number;
  readonly range: readonly [number, number];
  readonly step?: number;
  readonly onChange: (value: number) => void;
}

/** It holds only a number in its range. */
export function CountField({
  label,
  value,
  range: [least, most],
  step = 1,
  onChange,
}: CountFieldProps): ReactElement {
  return (
    <NumberField
      className="field count-field"
      value={value}
      minValue={least}
      maxValue={most}
      step={step}
      isWheelDisabled
      onChange={(typed) => Number.isNaN(typed) || onChange(typed)}
    >
      <Label className="field-label">{label}</Label>
      <Input className="input" />
    </NumberField>
  );
}

export function SavingStatus({ saving: { status } }: { readonly saving: Saving }): ReactElement {
  return (
    <p role="status" className={status?.isFailure ? 'field-error' : 'note'}>
      {status?.text}
    </p>
  );
}

export function downloadOf(document: Document, extent?: string): Download {
  return {
    name: fileNameOf(document),
    blob: new Blob([documentText(document)], { type: 'application/json' }),
    extent,
  };
}

export const pointsText = (points: number): string => `${points} ${points === 1 ? 'point' : 'points'}`;
