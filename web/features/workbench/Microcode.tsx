import type { ReactElement, ReactNode } from 'react';
import type { Value } from '../../catalog/blocks';
import { inMode, isDivstep } from '../../compiler/divsteps';
import { kinOf } from '../../compiler/schedule/why';
import type { CompiledBlock, CompiledExit, Instruction } from '../../compiler/types';
import { countText } from '../../config/numberText';
import { itemAt } from '../../math/lists';
import type { Moment } from '../../trace/moment';
import { conditionOf, OPERATION_SIGNS, prettyName, valueName } from '../../trace/names';
import { type Column, Table } from '../../ui/Table';
import type { Scene } from './player';
import type { Focus } from './workbench';

interface MicrocodeProps {
  readonly scene: Scene;
  readonly moment: Moment;
  readonly focus: Focus;
  readonly onSeek: (cycle: number) => void;
}

const ENDINGS = { values: 'stop', infinity: 'stop at infinity', refused: 'stop without a result' } as const;

function exitText(block: CompiledBlock, exit: CompiledExit, blocks: readonly CompiledBlock[]): string {
  const { when, assigns, advance, to } = exit;
  const target = typeof to === 'number' ? `go to “${blocks[to]?.name}”` : ENDINGS[to.kind];
  const next = isDivstep(block) ? 'next step' : 'next bit';
  const effects = [...assigns.map(prettyName), ...(advance ? [next] : []), target];
  return `${when.length > 0 ? `If ${conditionOf(block, exit)}` : 'Always'}: ${effects.join(', ')}`;
}

interface FieldProps {
  readonly block: CompiledBlock;
  readonly focus: Focus;
  /** The operation that this field of a word serves. */
  readonly id: number;
  readonly code: string;
  /** The value to name, if not the operation's result. */
  readonly value?: Value;
}

function FieldButton({ block, focus, id, code, value = id }: FieldProps): ReactElement {
  return (
    <button
      type="button"
      className="issue"
      data-kind={block.ops[id]?.op}
      data-kin={kinOf(block.ops, focus.selected).get(id)}
      data-marked={id === focus.hovered || undefined}
      aria-pressed={id === focus.selected}
      onClick={() => focus.onSelect(id === focus.selected ? undefined : id)}
      onPointerEnter={() => focus.onHover(id)}
      onPointerLeave={() => focus.onHover(undefined)}
    >
      <span className="mono">{code}</span> <strong>{valueName(block, value)}</strong>
    </button>
  );
}

type Shared = Pick<FieldProps, 'block' | 'focus'>;

function idealColumns(shared: Shared): Column<Instruction>[] {
  const cell = ({ issues }: Instruction): ReactNode =>
    issues.length === 0 ? (
      <span className="muted">nothing</span>
    ) : (
      issues.map(({ operation, unit, op, dest, left, right }) => (
        <FieldButton
          key={operation}
          {...shared}
          id={operation}
          code={`${unit}: r${dest} ← r${left} ${OPERATION_SIGNS[op]} r${right}`}
        />
      ))
    );
  return [{ heading: 'Starts', isText: true, cell }];
}

/** A word of the lean machine has a field for each port and one for a start, and they serve different operations. */
function leanColumns(shared: Shared): Column<Instruction>[] {
  const { block } = shared;
  const reads = ({ read }: Instruction): ReactNode => {
    if (!read) return null;
    const { register, operation, value } = read;
    if (operation !== undefined)
      return <FieldButton {...shared} id={operation} code={`r${register}`} value={value} />;
    return (
      <span className="issue-note">
        <span className="mono">r{register}</span> <strong>{valueName(block, value)}</strong> = 0?
      </span>
    );
  };
  const starts = ({ issues }: Instruction): ReactNode =>
    issues.map(({ operation, unit, op }) => (
      <FieldButton
        key={operation}
        {...shared}
        id={operation}
        code={`${unit}: ${inMode(itemAt(block.ops, operation), `A ${OPERATION_SIGNS[op]} B`)}`}
      />
    ));
  const writes = (word: Instruction): ReactNode => {
    const op = block.ops[word.write ?? -1];
    return (
      <>
        {op && <FieldButton {...shared} id={op.id} code={`r${op.register} ← ${op.unit}`} />}
        {word === block.instructions.at(-1) && <span className="issue-note">{op && 'then '}exit</span>}
      </>
    );
  };
  return [
    { heading: 'Reads', description: 'A read loads B, and moves B to A', isText: true, cell: reads },
    { heading: 'Starts', isText: true, cell: starts },
    { heading: 'Writes', isText: true, cell: writes },
  ];
}

export function Microcode({
  scene: { run, frame },
  moment: { block, visit },
  focus,
  onSeek,
}: MicrocodeProps): ReactElement {
  const columns: Column<Instruction>[] = [
    { heading: 'Address', cell: ({ address }) => address },
    {
      heading: 'Cycle',
      cell: ({ start }) => (
        <button
          type="button"
          className="link-button"
          aria-label={`Go to cycle ${visit.start + start}`}
          onClick={() => onSeek(visit.start + start)}
        >
          {countText(visit.start + start)}
        </button>
      ),
    },
    { heading: 'Lasts', cell: ({ cycles }) => cycles },
    ...(run.program.machine.kind === 'lean' ? leanColumns : idealColumns)({ block, focus }),
  ];
  return (
    <Table
      label="Microcode"
      className="microcode"
      overflow="scroll"
      columns={columns}
      rows={block.instructions}
      rowKey={({ address }) => address}
      current={frame.address}
    >
      <h2>Exits</h2>
      <ul>
        {block.exits.map((exit, i) => (
          <li key={exit.address} className={i === visit.exit ? undefined : 'muted'}>
            {exitText(block, exit, run.program.blocks)} {i === visit.exit && <strong>(taken)</strong>}
          </li>
        ))}
      </ul>
    </Table>
  );
}
