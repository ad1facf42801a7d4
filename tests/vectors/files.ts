import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../wasm/sources';

/** The vectors come from many publishers under their own terms, so they are kept outside the project. */
const FOLDER = path.resolve(ROOT, process.env.FIELDSCOPE_VECTORS ?? '../shared/vectors');

export function vectorPath(name) {
  const file = path.join(FOLDER, name);
  if (!existsSync(file))
    throw new Error(`${file} is missing. Set FIELDSCOPE_VECTORS to the vectors' folder.`);
  return file;
}

export const readVectors = (name) => JSON.parse(readFileSync(vectorPath(name), 'utf8'));
