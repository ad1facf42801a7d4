import type { ReactElement } from 'react';
import { findDesign } from '../../../catalog/designs';
import { formatLink } from '../../../config/link';
import { quantity } from '../../../config/numberText';
import {
  MOST_CYCLES,
  MOST_VERILOG_BYTES,
  OWN,
  ownDesignFields,
  ownDesignFile,
  readOwnDesign,
} from '../../../config/ownDesign';
import {
  answerFields,
  BITS_RANGE,
  MOST_LUTS,
  type MultiplierSettings,
  taskOf,
} from '../../../course/assignment/kinds/multiplier';
import { EXERCISES } from '../../../course/starters';
import { keepWork, workOption, WORKS } from '../../../features/own/work';
import { isProblem, orProblem } from '../../../math/refusal';
import { Checkbox } from '../../../ui/Checkbox';
import { Editor } from '../../../ui/Editor';
import { Select } from '../../../ui/Select';
import { useStored } from '../../../ui/storage';
import { CountField } from '../shared';
import type { AnswerProps, KindControls, SetUpProps } from './controls';

const JOBS = [
  { id: 'plain', label: 'x·y mod p' },
  { id: 'montgomery', label: 'Montgomery, R = 2ⁿ' },
] as const;
const PROMPT = 'prompt';
/** A little more than R2IM takes. */
const USUAL_LUTS_A_BIT = 10;

interface LimitProps {
  readonly noun: string;
  readonly value: number | undefined;
  readonly usual: number;
  readonly most: number;
  readonly onChange: (value: number | undefined) => void;
}

function Limit({ noun, value, usual, most, onChange }: LimitProps): ReactElement {
  return (
    <>
      <Checkbox
        label={`Limit the ${noun}`}
        isChecked={value !== undefined}
        onChange={(isOn) => onChange(isOn ? usual : undefined)}
      />
      {value !== undefined && (
        <CountField label={`Most ${noun}`} value={value} range={[1, most]} onChange={onChange} />
      )}
    </>
  );
}

function SetUp({
  item: { settings },
  onChange,
}: SetUpProps<MultiplierSettings, undefined, MultiplierSettings>): ReactElement {
  const { job, bits, cycles, luts } = settings;
  const set = (change: Partial<MultiplierSettings>): void =>
    onChange({ settings: { ...settings, ...change } });
  const model = findDesign(job === 'plain' ? 'r2im' : 'mmm');
  const latency = model.latency(bits);
  return (
    <>
      <div className="item-fields">
        <Select label="Product" value={job} options={JOBS} onChange={(id) => set({ job: id })} />
        <CountField label="Bits" value={bits} range={BITS_RANGE} onChange={(count) => set({ bits: count })} />
        <Limit
          noun="cycles"
          value={cycles}
          usual={latency + 2}
          most={MOST_CYCLES}
          onChange={(count) => set({ cycles: count })}
        />
        <Limit
          noun="LUTs"
          value={luts}
          usual={USUAL_LUTS_A_BIT * bits}
          most={MOST_LUTS}
          onChange={(count) => set({ luts: count })}
        />
      </div>
      <p className="note">
        Every student gets this task. With a limit, a right design earns half of the points, and the limits
        share the rest. For scale,{' '}
        <a
          href={formatLink('multiplier', { design: OWN, from: model.id, bits: String(bits), tab: 'cost' })}
          target="_blank"
          rel="noreferrer"
        >
          see what {model.id} costs
        </a>
        : it takes {quantity(latency, 'cycle')}.
      </p>
    </>
  );
}

function Answer({
  sheet,
  answer: { verilog = '' },
  onAnswer,
}: AnswerProps<MultiplierSettings>): ReactElement {
  const works = useStored(WORKS);
  const own = orProblem(() =>
    readOwnDesign(answerFields(sheet, verilog.trim() === '' ? EXERCISES.skeleton : verilog)),
  );
  const tryLink = isProblem(own)
    ? undefined
    : formatLink('multiplier', { design: OWN, bits: String(sheet.bits), ...ownDesignFields(own) });

  /** The text that is replaced joins the earlier work, so that it can be taken back. */
  function take(id: string): void {
    const work = works.find((candidate) => workOption(candidate).id === id);
    if (work === undefined) return;
    if (verilog.trim() !== '') keepWork({ verilog }, {});
    onAnswer({ verilog: ownDesignFile(readOwnDesign(work.fields)) });
  }

  return (
    <>
      <p>{taskOf(sheet)}</p>
      <p>
        <a href={tryLink} target="_blank" rel="noreferrer">
          {verilog.trim() === '' ? 'Write' : 'Check'} it on the Multiplier page
        </a>
        , which runs the same tests as the marking. Only the text below is handed in, so bring your changes
        back here.
      </p>
      {works.length > 0 && (
        <div className="item-fields">
          <Select
            label="From the Multiplier page"
            value={PROMPT}
            options={[{ id: PROMPT, label: 'Take a design…' }, ...works.map(workOption)]}
            onChange={take}
          />
        </div>
      )}
      <Editor
        label="Your Verilog"
        language="verilog"
        rows={18}
        mostBytes={MOST_VERILOG_BYTES}
        value={verilog}
        problem={isProblem(own) ? own : undefined}
        onCommit={(text) => onAnswer({ verilog: text })}
      />
    </>
  );
}

export const multiplierControls: KindControls<MultiplierSettings, undefined, MultiplierSettings> = {
  start: { settings: { job: 'plain', bits: 16, cycles: 20 } },
  points: 4,
  SetUp,
  Answer,
};
