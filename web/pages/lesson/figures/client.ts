import { type Remote, wrap } from 'comlink';
import { loadRecords } from '../../cost/useRecords';
import type { Evaluator } from './evaluator';
import type { Figure } from './figure';
import { type Expression, needsRecords } from './syntax';

interface Connection {
  readonly evaluator: Remote<Evaluator>;
  /** Rejects if the worker fails, whose calls would otherwise never settle. */
  readonly failure: Promise<never>;
  hasRecords: boolean;
}

let connection: Connection | undefined;
const figures = new WeakMap<Expression, Promise<Figure>>();

function connect(): Connection {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => {
      worker.terminate();
      connection = undefined;
      reject(new Error('The simulator stopped unexpectedly.'));
    });
  });
  return { evaluator: wrap<Evaluator>(worker), failure, hasRecords: false };
}

async function ask(expression: Expression): Promise<Figure> {
  const open = (connection ??= connect());
  if (needsRecords(expression)) {
    const { records, failure } = await loadRecords();
    if (records === undefined) throw new Error(failure);
    // Messages arrive in order, so the records need not be waited for.
    if (!open.hasRecords) void open.evaluator.setRecords(records);
    open.hasRecords = true;
  }
  return Promise.race([open.evaluator.evaluate(expression), open.failure]);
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
