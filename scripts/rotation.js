// Checks that are too many to run each time take turns, by the commit.
import { spawnSync } from 'node:child_process';
import { hashBuildInputs, ROOT } from './project.js';

/**
 * The commit under test, as a number. `FIELDSCOPE_COMMIT` repeats the choices of another.
 * @returns {number}
 */
export function currentTurn() {
  /** @returns {string} */
  const head = () => {
    const git = spawnSync('git', ['rev-parse', 'HEAD'], { cwd: ROOT, encoding: 'utf8' });
    // An exported tree has no commit, but its sources change as often.
    return git.status === 0 ? git.stdout.trim() : hashBuildInputs(ROOT);
  };
  const commit = process.env.FIELDSCOPE_COMMIT ?? head();
  if (!/^[\da-f]{7,}$/i.test(commit))
    throw new Error(`FIELDSCOPE_COMMIT is "${commit}". Give at least 7 digits of a commit's hash.`);
  return parseInt(commit.slice(0, 7), 16);
}

/**
 * The item whose turn it is.
 * @template Item
 * @param {readonly Item[]} items
 * @returns {Item}
 */
export function inTurn(items) {
  const item = items[currentTurn() % items.length];
  if (item === undefined) throw new Error('There is nothing to choose from.');
  return item;
}
