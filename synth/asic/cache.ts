import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { YosysModule } from '../../web/gates/module';

/** What the slow tools make of a module. */
export interface TimedModule {
  readonly module: YosysModule;
  readonly periodNs: number;
}

/** Outside the project, so that every checkout shares it. */
function cacheFile(key: string): string {
  const directory = process.env.FIELDSCOPE_NETLISTS ?? path.join(homedir(), '.cache/fieldscope/netlists');
  return path.join(directory, `${key}.json.gz`);
}

export function cachedNetlist(key: string): TimedModule | undefined {
  const file = cacheFile(key);
  return existsSync(file)
    ? (JSON.parse(gunzipSync(readFileSync(file)).toString()) as TimedModule)
    : undefined;
}

/** The file appears in one step, so an interrupted run leaves no half of one. */
export function cacheNetlist(key: string, { module, periodNs }: TimedModule): void {
  const file = cacheFile(key);
  const cells = Object.entries(module.cells).map(
    ([name, { type, connections }]) => [name, { type, connections }] as const,
  );
  const kept: TimedModule = { module: { ports: module.ports, cells: Object.fromEntries(cells) }, periodNs };
  const draft = `${file}.${process.pid}`;
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(draft, gzipSync(JSON.stringify(kept)));
  renameSync(draft, file);
}
