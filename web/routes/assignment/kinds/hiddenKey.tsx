import { type ReactElement, useMemo } from 'react';
import {
  keyFault,
  type KeySettings,
  type KeySheet,
  targetOf,
} from '../../../course/assignment/kinds/hiddenKey';
import { SIZES } from '../../../course/powerExercise';
import { TraceMarker } from '../../../features/power/MarkingPanel';
import { endOf } from '../../../features/power/marks';
import { noiseOptions } from '../../../features/power/PowerTab';
import { loopBlocksOf } from '../../../sim/power/moves';
import { Select } from '../../../ui/Select';
import { type AnswerProps, type KindControls, type SetUpProps, TypedAnswer } from './controls';
import '../../../features/power/power.css';

const SECRETS = [
  { id: 'scalar', label: 'A scalar, in double-and-add' },
  { id: 'exponent', label: 'An exponent, right to left' },
] as const;

function SetUp({
  item: { settings },
  sheet,
  onChange,
}: SetUpProps<KeySettings, undefined, KeySheet>): ReactElement {
  const set = (change: Partial<KeySettings>): void => onChange({ settings: { ...settings, ...change } });
  return (
    <>
      <div className="item-fields">
        <Select
          label="Secret"
          value={settings.secret}
          options={SECRETS}
          onChange={(secret) => set({ secret })}
        />
        <Select
          label="Field size"
          value={String(settings.size)}
          options={SIZES.map((size) => ({ id: String(size), label: `${size} bits` }))}
          onChange={(id) => set({ size: SIZES.find((size) => String(size) === id) })}
        />
        <Select
          label="Noise"
          value={String(settings.noise)}
          options={noiseOptions(targetOf(settings), settings.noise)}
          onChange={(id) => set({ noise: Number(id) })}
        />
      </div>
      {sheet && (
        <p className="note">
          Each student gets another key of {sheet.bits} bits. Its bits count up to the first wrong one, so a
          guess earns little.
        </p>
      )}
    </>
  );
}

function Answer({
  sheet,
  answer: { key = '', _marks: noted = '' },
  onAnswer,
}: AnswerProps<KeySheet>): ReactElement {
  const { task, bits, program, trace, templates } = sheet;
  const marks = useMemo(() => {
    const blocks = noted === '' ? [] : noted.split(',').map(Number);
    const isSound =
      blocks.every((block) => loopBlocksOf(program).includes(block)) &&
      endOf(program, blocks) <= trace.length;
    return isSound ? blocks : [];
  }, [noted, program, trace]);
  return (
    <>
      <p>{task} Marks on the trace are an aid: only the key counts.</p>
      <TraceMarker
        program={program}
        trace={trace}
        templates={templates}
        marks={marks}
        onMarks={(next) => onAnswer({ key, _marks: next.join() })}
      />
      <TypedAnswer
        label={`The key in binary: ${bits} bits, starting with 1`}
        text={key}
        fault={keyFault(key, bits)}
        onText={(typed) => onAnswer({ key: typed, _marks: noted })}
      />
    </>
  );
}

export const hiddenKeyControls: KindControls<KeySettings, undefined, KeySheet> = {
  start: { settings: { secret: 'scalar', size: 16, noise: 0 } },
  points: 2,
  SetUp,
  Answer,
};
