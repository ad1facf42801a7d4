// Every worker runs this script. Its name says which service it offers.
import { expose } from 'comlink';
import { type Problem, problemOf } from '../math/refusal';
import { type ServiceName, SERVICES } from './services';

/** Comlink keeps only an error's message, so a refusal crosses as data. */
export type Answer = { readonly value: unknown } | { readonly problem: Problem };
type Methods = Readonly<Record<string, (...args: unknown[]) => unknown>>;

const loading: Promise<unknown> = SERVICES[self.name as ServiceName]();
// The page then ends this worker, as it does when the script itself fails, so that a retry downloads afresh.
const service = loading.catch(() => {
  postMessage('not downloaded');
  return new Promise(() => undefined);
});

expose(async (method: string, ...args: unknown[]): Promise<Answer> => {
  try {
    return { value: await ((await service) as Methods)[method]?.(...args) };
  } catch (error) {
    return { problem: problemOf(error) };
  }
});
