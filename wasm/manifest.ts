import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { modelHash, type ModelSpec } from './models';
import { ROOT, shortHash } from './sources';

export const MODELS_DIR = path.join(ROOT, 'public/models');
const MANIFEST_FILE = path.join(MODELS_DIR, 'manifest.json');

/** For each model: the hash of what made it, and of its own bytes. */
type Manifest = Record<string, { sources: string; bytes: string } | undefined>;

function readManifest(): Manifest {
  return existsSync(MANIFEST_FILE) ? (JSON.parse(readFileSync(MANIFEST_FILE, 'utf8')) as Manifest) : {};
}

export function isStale(spec: ModelSpec): boolean {
  const entry = readManifest()[spec.file];
  const file = path.join(MODELS_DIR, spec.file);
  return (
    entry?.sources !== modelHash(spec) || !existsSync(file) || entry.bytes !== shortHash(readFileSync(file))
  );
}

/** `sources` is the model's hash from before the build, in case a file was edited meanwhile. */
export function saveModel(spec: ModelSpec, sources: string, bytes: Buffer): void {
  writeFileSync(path.join(MODELS_DIR, spec.file), bytes);
  const manifest: Manifest = { ...readManifest(), [spec.file]: { sources, bytes: shortHash(bytes) } };
  const kept = Object.keys(manifest).filter((file) => existsSync(path.join(MODELS_DIR, file)));
  const sorted = Object.fromEntries(kept.sort().map((file) => [file, manifest[file]]));
  writeFileSync(MANIFEST_FILE, `${JSON.stringify(sorted, null, 2)}\n`);
}
