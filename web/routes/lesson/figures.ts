import type { Evaluator } from '../../course/figures/evaluator';
import type { Figure } from '../../course/figures/figure';
import { type Expression, needsRecords } from '../../course/figures/syntax';
import { loadRecords } from '../../features/cost/useRecords';
import { type Connection, connectWorker } from '../../sim/workers';

let connection: (Connection<Evaluator> & { hasRecords?: boolean }) | undefined;
const figures = new WeakMap<Expression, Promise<Figure>>();

function ask(expression: Expression): Promise<Figure> {
  if (!connection?.isAlive())
    connection = connectWorker(
      new Worker(new URL('../../workers/figures.worker.ts', import.meta.url), { type: 'module' }),
    );
  const open = connection;
  return open.ask(async (evaluator) => {
    if (needsRecords(expression)) {
      const { records, failure } = await loadRecords();
      if (records === undefined) throw new Error(failure);
      // Messages arrive in order, so the records need not be waited for.
      if (!open.hasRecords) void evaluator.setRecords(records);
      open.hasRecords = true;
    }
    return evaluator.evaluate(expression);
  });
}

/** Each figure is worked out once, in a worker. One that failed is tried again when it is next wanted. */
export function evaluate(expression: Expression): Promise<Figure> {
  let figure = figures.get(expression);
  if (figure === undefined) {
    figure = ask(expression);
    figures.set(expression, figure);
    figure.catch(() => figures.delete(expression));
  }
  return figure;
}
