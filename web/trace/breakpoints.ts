import { bisectLeft } from 'd3-array';
import { REGISTER_COUNT } from '../catalog/hardware';
import type { CompiledProgram, ScheduledOperation } from '../compiler/types';
import { quote } from '../config/fields';
import { Refusal } from '../math/refusal';
import type { Run, Visit } from '../sim/core/types';
import { blockOf, momentAt } from './moment';
import { equationOf, prettyName } from './names';

const BREAK_KEY = 'break';
export const MOST_BREAKPOINTS = 24;

export type Breakpoint =
  | { readonly kind: 'block'; readonly block: string }
  | { readonly kind: 'op'; readonly block: string; readonly id: number }
  | { readonly kind: 'result'; readonly block: string; readonly name: string }
  | { readonly kind: 'bit'; readonly bit: number }
  | { readonly kind: 'write'; readonly register: number }
  | { readonly kind: 'exception' };

/** A breakpoint in one run. */
export interface RunBreakpoint {
  /** As a link spells it. */
  readonly text: string;
  readonly point: Breakpoint;
  readonly label: string;
  /** The cycles in which it is hit, in ascending order. */
  readonly hits: readonly number[];
}

export function formatBreakpoint(point: Breakpoint): string {
  switch (point.kind) {
    case 'block':
      return `block:${point.block}`;
    case 'op':
      return `op:${point.block}:${point.id}`;
    case 'result':
      return `result:${point.block}:${point.name}`;
    case 'bit':
      return `bit:${point.bit}`;
    case 'write':
      return `write:r${point.register}`;
    case 'exception':
      return 'exception';
  }
}

function parseBreakpoint(text: string): Breakpoint | undefined {
  if (text === 'exception') return { kind: 'exception' };
  const [, inBlock, name] = /^result:(.{1,60}):([^:]+)$/.exec(text) ?? [];
  if (inBlock !== undefined && name !== undefined) return { kind: 'result', block: inBlock, name };
  const [, kind, rest = ''] = /^(\w+):(.{1,60})$/.exec(text) ?? [];
  if (kind === 'block') return { kind, block: rest };
  if (kind === 'bit' && /^\d{1,4}$/.test(rest)) return { kind, bit: Number(rest) };
  const register = Number(/^r(\d+)$/.exec(rest)?.[1]);
  if (kind === 'write' && register < REGISTER_COUNT) return { kind, register };
  const [, block, id] = /^(.+):(\d{1,4})$/.exec(rest) ?? [];
  return kind === 'op' && block !== undefined ? { kind, block, id: Number(id) } : undefined;
}

/** Reads the value of `break`. One that this program lacks is kept, for another may have it. */
export function parseBreakpoints(text = ''): Breakpoint[] {
  // A block that follows an inversion has a comma in its name: “to affine, continued”.
  const parts = [...new Set(text.split(/,(?! continued)/).map((part) => part.trim()))].filter(Boolean);
  if (parts.length > MOST_BREAKPOINTS) {
    const message = `break lists ${parts.length} breakpoints, and the limit is ${MOST_BREAKPOINTS}.`;
    throw new Refusal(BREAK_KEY, message, parts.slice(0, MOST_BREAKPOINTS).join());
  }
  return parts.map((part) => {
    const point = parseBreakpoint(part);
    if (point) return point;
    throw new Refusal(
      BREAK_KEY,
      `break holds ${quote(part)}, which is not a breakpoint. Write them like block:double, op:double:7, bit:3, write:r4 (up to r${REGISTER_COUNT - 1}) or exception.`,
      parts.filter(parseBreakpoint).join() || undefined,
    );
  });
}

type OnOperation = Extract<Breakpoint, { kind: 'op' | 'result' }>;

function operationOf({ blocks }: CompiledProgram, point: OnOperation): ScheduledOperation | undefined {
  const ops = blocks.find(({ name }) => name === point.block)?.ops;
  return point.kind === 'op' ? ops?.[point.id] : ops?.find(({ dest }) => dest === point.name);
}

function operationText(program: CompiledProgram, point: OnOperation): string {
  const block = program.blocks.find(({ name }) => name === point.block);
  const op = operationOf(program, point);
  if (block && op) return equationOf(block, op);
  return point.kind === 'op' ? `Operation ${point.id}` : prettyName(point.name);
}

/**
 * An operation's number means something else in another program. So before the settings change, each
 * breakpoint on an operation is rewritten with the name of its result.
 */
export function nameBreakpoints(text: string | undefined, program: CompiledProgram): string {
  const named = parseBreakpoints(text).map((point): Breakpoint => {
    if (point.kind !== 'op') return point;
    const op = operationOf(program, point);
    return op ? { kind: 'result', block: point.block, name: op.dest } : point;
  });
  return named.map(formatBreakpoint).join();
}

/**
 * The way back, once the new program is known. There is a notice for each breakpoint that is dropped, and for
 * each whose result is computed otherwise than in the program `before`.
 */
export function numberBreakpoints(
  text: string | undefined,
  program: CompiledProgram,
  before = program,
): { readonly text: string; readonly notices: readonly string[] } {
  const notices: string[] = [];
  const kept = parseBreakpoints(text).flatMap((point): Breakpoint[] => {
    if (point.kind !== 'result') return [point];
    const op = operationOf(program, point);
    const [was, now] = [operationText(before, point), operationText(program, point)];
    const subject = `The breakpoint on ${was} in “${point.block}”`;
    if (op === undefined) notices.push(`${subject} was dropped, because this program has no such operation.`);
    else if (was !== now) notices.push(`${subject} is now on ${now}.`);
    return op ? [{ kind: 'op', block: point.block, id: op.id }] : [];
  });
  return { text: kept.map(formatBreakpoint).join(), notices };
}

/** The cycles of a visit in which a breakpoint is hit. For a bit, every visit that serves it gives one. */
function hitsIn(run: Run, visit: Visit, point: Breakpoint): number[] {
  const { name, role, ops, exits } = blockOf(run, visit);
  const exit = exits[visit.exit];
  switch (point.kind) {
    case 'block':
      return name === point.block ? [visit.start] : [];
    case 'op':
    case 'result': {
      const op = name === point.block ? operationOf(run.program, point) : undefined;
      return op ? [visit.start + op.start] : [];
    }
    case 'bit':
      return visit.bitIndex === point.bit && role !== 'finish' ? [visit.start] : [];
    case 'write':
      return ops.flatMap(({ register, start, cycles }) => {
        const arrival = visit.start + start + cycles;
        // A result that arrives as the next block begins has been renamed by the exit.
        const target = arrival === visit.end ? exit?.rename[point.register] : point.register;
        return register === target ? [arrival] : [];
      });
    case 'exception':
      return exit?.exception === undefined ? [] : [visit.end - 1];
  }
}

function labelOf({ program }: Run, point: Breakpoint): string {
  switch (point.kind) {
    case 'block':
      return `“${point.block}” begins`;
    case 'op':
    case 'result':
      return `${operationText(program, point)} starts in “${point.block}”`;
    case 'bit':
      return `Bit ${point.bit} begins`;
    case 'write':
      return `r${point.register} is written`;
    case 'exception':
      return 'An exceptional case';
  }
}

export function ascending(cycles: readonly number[]): number[] {
  return [...new Set(cycles)].sort((a, b) => a - b);
}

export function breakpointIn(run: Run, point: Breakpoint): RunBreakpoint {
  const hits = ascending(run.visits.flatMap((visit) => hitsIn(run, visit, point)));
  return {
    text: formatBreakpoint(point),
    point,
    label: labelOf(run, point),
    hits: point.kind === 'bit' ? hits.slice(0, 1) : hits,
  };
}

/** Which breakpoints a cycle hits, in words, if it hits any. */
export function describeHits(
  run: Run,
  breakpoints: readonly RunBreakpoint[],
  cycle: number,
): string | undefined {
  const told = breakpoints.flatMap(({ point, label, hits }) => {
    const index = bisectLeft(hits, cycle);
    if (hits[index] !== cycle) return [];
    const { block, visit } = momentAt(run, cycle);
    const which = point.kind === 'exception' ? `: ${block.exits[visit.exit]?.exception ?? ''}` : '';
    return [`${label}${hits.length > 1 ? ` (${index + 1} of ${hits.length})` : ''}${which}`];
  });
  return told.length > 0 ? told.join('; ') : undefined;
}
