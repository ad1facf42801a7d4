// What the site that serves this script holds beside it, wherever that is mounted.
import type { CostRecord } from '../catalog/records';
import { ModelStore } from './models';

function folderOf(name: string): URL {
  // A built script lies in assets/; the development server has the public folder at its root.
  const root = import.meta.env.DEV ? '/' : '../';
  return new URL(root + name + '/', import.meta.url);
}

export async function downloadRecords(): Promise<CostRecord[]> {
  // The schema's library is large, and no page needs it for its first picture.
  const { RECORD_FILES, parseRecords } = await import('../catalog/records');
  const lists = RECORD_FILES.map(async (file) => {
    const response = await fetch(new URL(file, folderOf('data')));
    if (!response.ok) throw new Error(`The server answered ${response.status} for ${file}.`);
    return parseRecords(await response.text(), file);
  });
  return (await Promise.all(lists)).flat();
}

export function downloadedModels(): ModelStore {
  const folder = folderOf('models');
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
