// The power exercise, on a program whose timing spells its key. The student's ID draws the key and the noise.
import { max } from 'd3-array';
import * as z from 'zod/mini';
import type { CompiledProgram } from '../../../compiler/types';
import { quote } from '../../../config/fields';
import { quantity } from '../../../config/numberText';
import { bitLength } from '../../../math/field';
import { indices, itemAt } from '../../../math/lists';
import type { ModelStore } from '../../../sim/models';
import { loopBlocksOf, preludeOf } from '../../../sim/power/moves';
import { type Capture, PowerService } from '../../../sim/power/service';
import { keyBitsOf, seededKey, type Target } from '../../../sim/power/target';
import { fittedTemplates } from '../../../sim/power/templates';
import {
  EXPONENT_EXERCISE,
  type PowerExercise,
  presetFields,
  SCALAR_EXERCISE,
  SIZES,
} from '../../powerExercise';
import { plainText } from '../identity';
import type { Kind } from '../kind';
import { wholeBlank } from '../quiz/question';
import { el, type Xml, xmlText } from '../quiz/xml';

export const MOST_NOISE = 1000;

const settings = z.object({
  secret: z.enum(['scalar', 'exponent']),
  size: z.literal(SIZES),
  /** The standard deviation, in toggles. */
  noise: z.int().check(z.gte(0), z.lte(MOST_NOISE)),
});
export type KeySettings = z.infer<typeof settings>;

export interface KeySheet {
  readonly task: string;
  readonly bits: number;
  readonly program: CompiledProgram;
  readonly trace: Float32Array;
  /** The mean shape of each block, which says nothing of their order. */
  readonly templates: readonly Float32Array[];
}

/** Each exercise's first program is the one that leaks every bit. */
function targetIn<Config extends Target>(exercise: PowerExercise<Config>, size: KeySettings['size']): Target {
  return exercise.readConfig(
    presetFields(exercise, exercise.readConfig(exercise.defaultCore), exercise.presets[0], size),
  );
}

export function targetOf({ secret, size }: KeySettings): Target {
  return secret === 'scalar' ? targetIn(SCALAR_EXERCISE, size) : targetIn(EXPONENT_EXERCISE, size);
}

/** The generators of keys and noise take 32 bits. */
const narrowed = (seed: number): number => seed % 2 ** 32;

function capture(given: KeySettings, seed: number, models: ModelStore): Promise<Capture> {
  return new PowerService(models).capture(targetOf(given), { deviation: given.noise, seed: narrowed(seed) });
}

function sheetOf({ secret }: KeySettings, { program, trace, visits, key }: Capture): KeySheet {
  const [{ explanation }] = (secret === 'scalar' ? SCALAR_EXERCISE : EXPONENT_EXERCISE).presets;
  const templates = fittedTemplates(
    program,
    trace,
    visits.map(({ block }) => block),
  );
  return {
    task: `Read the hidden ${secret} off this power trace. ${explanation}`,
    bits: bitLength(key),
    program,
    trace,
    templates,
  };
}

const digitsOf = (typed: string): string => plainText(typed).replace(/^0b|_/gi, '');

/** Why this cannot be a key of that length. It says nothing of the hidden bits. */
export function keyFault(typed: string, bits: number): string | undefined {
  const digits = digitsOf(typed);
  if (!/^[01]*$/.test(digits)) return 'The key must be in binary: use only 0 and 1.';
  if (digits.length !== bits) return `That is ${quantity(digits.length, 'bit')}, and the key has ${bits}.`;
  return digits.startsWith('1') ? undefined : 'The key must start with its top bit, which is 1.';
}

const [WIDTH, STRIP_HEIGHT, LABEL_HEIGHT, BLOCKS_A_STRIP] = [720, 64, 22, 6];

/** The shapes to look for, and then the trace in strips, all on one scale. */
function pictureOf({ program, trace, templates }: KeySheet): string {
  const kinds = loopBlocksOf(program);
  const span = BLOCKS_A_STRIP * (max(kinds, (block) => itemAt(program.blocks, block).length) ?? 1);
  const peak = max(trace) ?? 1;
  const setUp = preludeOf(program).reduce((sum, block) => sum + itemAt(program.blocks, block).length, 0);
  const strips = [
    ...kinds.map((block) => ({
      label: `The shape of “${itemAt(program.blocks, block).name}”`,
      levels: itemAt(templates, block),
    })),
    ...indices(Math.ceil((trace.length - setUp) / span)).map((strip) => {
      const from = setUp + strip * span;
      return {
        label: `The trace from cycle ${from}${strip === 0 ? ', where the loop starts' : ''}`,
        levels: trace.subarray(from, from + span),
      };
    }),
  ];
  const drawn = strips.flatMap(({ label, levels }, row): Xml[] => {
    const top = row * (STRIP_HEIGHT + LABEL_HEIGHT);
    const steps = Array.from(levels, (level) => `V${-Math.round(Math.max(0, level))}h1`).join('');
    const transform = `translate(0 ${top + LABEL_HEIGHT + STRIP_HEIGHT}) scale(${WIDTH / span} ${STRIP_HEIGHT / peak})`;
    return [
      el('text', { x: 2, y: top + 17 }, label),
      el('path', { d: `M0 0${steps}V0Z`, transform, fill: '#0b66b0' }),
    ];
  });
  const size = { width: WIDTH, height: strips.length * (STRIP_HEIGHT + LABEL_HEIGHT) };
  const look = { xmlns: 'http://www.w3.org/2000/svg', 'font-family': 'sans-serif', 'font-size': 13 };
  return xmlText(el('svg', { ...look, ...size }, el('rect', { ...size, fill: '#fff' }), ...drawn));
}

export const hiddenKey: Kind<KeySettings, undefined, KeySheet> = {
  title: 'Hidden key',
  settings,
  key: z.optional(z.never()),

  subject: ({ secret, size }) => `the ${secret}, in a field of ${size} bits`,

  variant: async (given, seed, { models }) => sheetOf(given, await capture(given, seed, models)),

  mark({ settings: given, seed }, { key: typed = '' }) {
    const bits = keyBitsOf(targetOf(given));
    const key = seededKey(bits, narrowed(seed));
    const detail = `Gave ${quote(typed)}. The key is ${key.toString(2)}.`;
    // A guess has half of all the bits right, so they count only up to the first slip, in the trace's order.
    const inOrder = (digits: string): string[] =>
      given.secret === 'scalar' ? Array.from(digits.slice(1)) : Array.from(digits).reverse();
    const [read, hidden] = [inOrder(digitsOf(typed)), inOrder(key.toString(2)).slice(0, bits - 1)];
    const slip = hidden.findIndex((bit, at) => bit !== read[at]);
    const right = slip >= 0 ? slip : hidden.length - Number(keyFault(typed, bits) !== undefined);
    return Promise.resolve({ share: right / hidden.length, detail });
  },

  async quiz({ settings: given, seed }, { models }) {
    const captured = await capture(given, seed, models);
    const sheet = sheetOf(given, captured);
    return {
      body: [
        el('p', {}, sheet.task),
        el('p', {}, { picture: pictureOf(sheet), alt: 'The power trace, and the shape of each operation' }),
        el('p', {}, el('strong', {}, `Give the key in binary: ${sheet.bits} bits, starting with 1.`)),
      ],
      blank: wholeBlank(captured.key, 'bin'),
    };
  },
};
