import { ModelStore } from './models';

/** Models from the site that serves this script, wherever that is mounted. */
export function downloadedModels(): ModelStore {
  // A built script lies in assets/; the development server has the public folder at its root.
  const folder = new URL(import.meta.env.DEV ? '/models/' : '../models/', import.meta.url);
  return new ModelStore(async (file) => {
    const fail = (reason: string): never => {
      throw new Error(`The hardware model ${file} could not be downloaded (${reason}).`);
    };
    const broken = (): never => fail('check the connection');
    const response = await fetch(new URL(file, folder)).catch(broken);
    return response.ok
      ? response.arrayBuffer().catch(broken)
      : fail(`the server answered ${response.status}`);
  });
}
