import type { ReactElement } from 'react';
import { kinOf } from '../../compiler/schedule/why';
import type { CompiledBlock, CompiledExit, Issue } from '../../compiler/types';
import { countText } from '../../config/numberText';
import type { Moment } from '../../trace/moment';
import { OPERATION_SIGNS, prettyName, valueName } from '../../trace/names';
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

function exitText({ when, assigns, advance, to }: CompiledExit, blocks: readonly CompiledBlock[]): string {
  const target = typeof to === 'number' ? `go to “${blocks[to]?.name}”` : ENDINGS[to.kind];
  const effects = [...assigns.map(prettyName), ...(advance ? ['next bit'] : []), target];
  return `${when.length > 0 ? `If ${prettyName(when.join(', '))}` : 'Always'}: ${effects.join(', ')}`;
}

function IssueButton({
  issue,
  block,
  focus,
}: {
  readonly issue: Issue;
  readonly block: CompiledBlock;
  readonly focus: Focus;
}): ReactElement {
  const { operation, unit, op, dest, left, right } = issue;
  return (
    <button
      type="button"
      className="issue"
      data-kind={op}
      data-kin={kinOf(block.ops, focus.selected).get(operation)}
      data-marked={operation === focus.hovered || undefined}
      aria-pressed={operation === focus.selected}
      onClick={() => focus.onSelect(operation === focus.selected ? undefined : operation)}
      onPointerEnter={() => focus.onHover(operation)}
      onPointerLeave={() => focus.onHover(undefined)}
    >
      <span className="mono">
        {unit}: r{dest} ← r{left} {OPERATION_SIGNS[op]} r{right}
      </span>{' '}
      <strong>{valueName(block, operation)}</strong>
    </button>
  );
}

export function Microcode({
  scene: { run, frame },
  moment: { block, visit },
  focus,
  onSeek,
}: MicrocodeProps): ReactElement {
  const columns: Column<CompiledBlock['instructions'][number]>[] = [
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
    {
      heading: 'Starts',
      isText: true,
      cell: ({ issues }) =>
        issues.length === 0 ? (
          <span className="muted">nothing</span>
        ) : (
          issues.map((issue) => (
            <IssueButton key={issue.operation} issue={issue} block={block} focus={focus} />
          ))
        ),
    },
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
            {exitText(exit, run.program.blocks)} {i === visit.exit && <strong>(taken)</strong>}
          </li>
        ))}
      </ul>
    </Table>
  );
}
