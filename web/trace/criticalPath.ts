import { sum } from 'd3-array';
import type { Delay, Diagram } from '../catalog/diagram';
import type { Operands } from '../catalog/explanation';
import { findPart, type Route, routesOf } from './wiring';

export interface CriticalPath {
  readonly adders: number;
  readonly multiplexers: number;
  readonly text: string;
}

const NOUNS: readonly (readonly [keyof Delay, string])[] = [
  ['multipliers', 'multiplier'],
  ['adders', 'adder'],
  ['carrySaveAdders', 'carry-save adder'],
  ['gates', 'gate'],
  ['multiplexers', 'two-way multiplexer'],
];

/** Counted from the parts that are drawn, which leaves out the choice at a register's input. */
export function criticalPathOf(diagram: Diagram, operands: Operands): CriticalPath {
  const delays = diagram.criticalPath.map((id) => {
    const { delay = {} } = findPart(diagram, id);
    return typeof delay === 'function' ? delay(operands) : delay;
  });
  const total = (key: keyof Delay): number => sum(delays, (delay) => delay[key]);
  const counts = NOUNS.filter(([key]) => total(key) > 0).map(
    ([key, noun]) => `${total(key)} ${noun}${total(key) === 1 ? '' : 's'}`,
  );
  const text = `${new Intl.ListFormat('en-GB').format(counts)} in a row. ${diagram.publishedPath ?? ''}`;
  return { adders: total('adders'), multiplexers: total('multiplexers'), text: text.trim() };
}

export function criticalRoutes(diagram: Diagram): Route[] {
  return diagram.criticalPath.slice(1).map((id, index) => {
    const from = diagram.criticalPath[index];
    const joining = routesOf(diagram).filter(({ source, target }) => source.id === from && target.id === id);
    const route = joining.find(({ wire }) => !wire.transient);
    if (!route) throw new Error(`No wire runs from ${from} to ${id}`);
    return route;
  });
}
