import type { ChunkSizes, Design } from '../../catalog/design';
import { findDesign } from '../../catalog/designs';
import { without } from '../../config/fields';
import { isBinary } from '../../config/multiplier';
import type { Form } from '../../features/workbench/workbench';
import { bitLength } from '../../math/field';
import { orProblem } from '../../math/refusal';
import { readSetup, type Setup, setupFields } from './link';

const RIVAL_KEYS = ['versus', 'versusSize'];

export interface Edit {
  readonly form: Form;
  /** What to run now. */
  readonly setup: Setup;
}

/** A new value for each key. One that is undefined goes back to its default. */
export type Changes = Readonly<Record<string, string | undefined>>;

/** The size for a form that names none. A link that names none means the core's size. */
export function suitedChunk({ sizes, usual, mostShown = 0 }: ChunkSizes, bits: number): number {
  return sizes.find((size) => size * mostShown >= bits) ?? usual;
}

function readForm(values: Form['values']): Setup {
  const setup = readSetup(values);
  const { design, operands } = setup.config;
  if (!design.chunks?.mostShown) return setup;
  return readSetup({ [design.chunks.key]: String(suitedChunk(design.chunks, operands.bits)), ...values });
}

/** The usual operand length and word size are left blank, so that they follow p. */
export function formOf(setup: Setup): Form {
  const { bits, p, chunk } = setup.config.operands;
  const { chunks } = setup.config.design;
  const usual = [
    ...(bits === bitLength(p) ? ['bits'] : []),
    ...(chunks?.mostShown && chunk === suitedChunk(chunks, bits) ? [chunks.key] : []),
  ];
  return { values: without(setupFields(setup), usual) };
}

export function designOf({ form, setup }: Edit): Design {
  return findDesign(form.values.design ?? setup.config.design.id);
}

/** The keys whose values lose their meaning with these changes. */
function outdatedKeys(from: Design, changes: Changes): string[] {
  const to = changes.design === undefined ? from : findDesign(changes.design);
  return [
    'plain',
    ...('versus' in changes ? ['versusSize'] : []),
    ...(from.operator === to.operator ? [] : RIVAL_KEYS),
    ...(isBinary(from) === isBinary(to) ? [] : ['p', 'poly', 'bits', 'x', 'y']),
    ...(from === to || from.chunks === undefined ? [] : [from.chunks.key]),
  ];
}

/** Changes some controls. Bad text stays with its problem, while the last good setup goes on running. */
export function editForm(before: Edit, changes: Changes): Edit {
  const kept = without(before.form.values, outdatedKeys(designOf(before), changes));
  const values = Object.fromEntries(
    Object.entries({ ...kept, ...changes }).filter((pair): pair is [string, string] => pair[1] !== undefined),
  );
  const setup = orProblem(() => readForm(values));
  if (!('config' in setup)) return { form: { values, problem: setup }, setup: before.setup };
  return { form: { values: { ...formOf(setup).values, ...values } }, setup };
}
