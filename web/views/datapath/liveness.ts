import { type Diagram, type Part, read } from '../../catalog/diagram';
import type { Moment } from '../../catalog/explanation';
import { type Route, routesOf } from '../../trace/wiring';

export function chosenInput({ select }: Part, moment: Moment): number | undefined {
  return select === undefined ? undefined : Number(read(select, moment));
}

/** The wires whose values reach a register at the coming edge, traced back through the chosen inputs. */
export function liveRoutes(diagram: Diagram, moment: Moment): Set<Route> {
  const live = new Set<Route>();
  // Until the first edge the registers hold nothing, and only the operands are loaded.
  if (moment.cycle === 0) return live;
  const trace = (part: Part): void => {
    for (const route of routesOf(diagram)) {
      const { wire, source, target, input } = route;
      if (target !== part || live.has(route) || wire.when?.(moment) === false) continue;
      if (input !== undefined && input !== chosenInput(part, moment)) continue;
      live.add(route);
      if (source.kind !== 'register') trace(source);
    }
  };
  for (const part of diagram.parts) {
    if (part.kind === 'output' && (part.loads?.(moment) ?? true)) trace(part);
    if (part.kind === 'register' && (part.loads?.(moment) ?? moment.now('busy_o') === 1n)) trace(part);
  }
  return live;
}
