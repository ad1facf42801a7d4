import { range } from 'd3-array';
import { type ReactElement, useState } from 'react';
import { Button } from 'react-aria-components';
import { itemAt } from '../../math/lists';
import type { Run } from '../../sim/core/types';
import { type Breakpoint, formatBreakpoint } from '../../trace/breakpoints';
import { momentAt, operationOnShow } from '../../trace/moment';
import { equationOf } from '../../trace/names';
import type { Option } from '../../ui/choice';
import { Select } from '../../ui/Select';

type Kind = Exclude<Breakpoint['kind'], 'result'>;

interface BreakpointFormProps {
  readonly run: Run;
  /** The form opens on what this cycle is about. */
  readonly cycle: number;
  readonly selected?: number;
  /** Why a breakpoint cannot be added, if it cannot. */
  readonly objectionTo: (text: string) => string | undefined;
  readonly onAdd: (text: string) => void;
}

const KINDS: readonly Option<Kind>[] = [
  { id: 'block', label: 'A block' },
  { id: 'op', label: 'An operation' },
  { id: 'bit', label: 'A bit' },
  { id: 'write', label: 'A register write' },
  { id: 'exception', label: 'An exceptional case' },
];

function optionOf(point: Breakpoint, label: string, group?: string): Option {
  return { id: formatBreakpoint(point), label, group };
}

function targetsOf({ program, visits }: Run, kind: Kind): Option[] {
  switch (kind) {
    case 'block':
      return program.blocks.map(({ name }) => optionOf({ kind, block: name }, name));
    case 'op':
      return program.blocks.flatMap((block) =>
        block.ops.map((op) =>
          optionOf({ kind, block: block.name, id: op.id }, equationOf(block, op), block.name),
        ),
      );
    case 'bit':
      return [...new Set(visits.map(({ bitIndex }) => bitIndex))].map((bit) =>
        optionOf({ kind, bit }, String(bit)),
      );
    case 'write':
      return range(program.registerCount).map((register) => optionOf({ kind, register }, `r${register}`));
    case 'exception':
      return [optionOf({ kind }, 'Any')];
  }
}

export function BreakpointForm({
  run,
  cycle,
  selected,
  objectionTo,
  onAdd,
}: BreakpointFormProps): ReactElement {
  const [kind, setKind] = useState<Kind>(selected === undefined ? 'block' : 'op');
  const [chosen, setChosen] = useState(() => {
    const moment = momentAt(run, cycle);
    const block = moment.block.name;
    const op = moment.block.ops[selected ?? -1] ?? operationOnShow(moment);
    const nearby: Breakpoint[] = [
      { kind: 'block', block },
      { kind: 'op', block, id: op?.id ?? 0 },
      { kind: 'bit', bit: moment.visit.bitIndex },
      { kind: 'write', register: op?.register ?? 0 },
    ];
    return Object.fromEntries(nearby.map((point) => [point.kind, formatBreakpoint(point)]));
  });
  const targets = targetsOf(run, kind);
  const { id } = targets.find((target) => target.id === chosen[kind]) ?? itemAt(targets, 0);
  const objection = objectionTo(id);
  const kinds = KINDS.filter(
    (each) => each.id !== 'op' || run.program.blocks.some(({ ops }) => ops.length > 0),
  );

  return (
    <div className="breakpoint-form">
      <Select label="Stop at" value={kind} options={kinds} onChange={setKind} />
      <Select
        label="Which"
        value={id}
        options={targets}
        onChange={(next) => setChosen({ ...chosen, [kind]: next })}
      />
      <Button
        className="button primary"
        aria-disabled={objection !== undefined}
        onPress={() => objection === undefined && onAdd(id)}
      >
        Add
      </Button>
      {objection !== undefined && <p className="note">{objection}</p>}
    </div>
  );
}
