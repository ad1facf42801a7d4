import type { Design } from '../../catalog/design';
import { ALL_DESIGNS } from '../../catalog/designs';
import { type Fields, parseChoice, quote } from '../../config/fields';
import {
  type MultiplierConfig,
  multiplierFields,
  readChunk,
  readMultiplierConfig,
} from '../../config/multiplier';
import { formatNumber, parseCycle } from '../../config/numbers';
import { NUMBER_BASES, type NumberBase } from '../../config/numberText';
import { orProblem, Refusal } from '../../math/refusal';

const TABS = ['datapath', 'words', 'waveform', 'verilog', 'conversion'] as const;
const PANELS = ['stage', 'trace'] as const;
const AXES = ['cycles', 'ns'] as const;
export type Axis = (typeof AXES)[number];

/** What is simulated. */
export interface Setup {
  readonly config: MultiplierConfig;
  /** The design that it is compared with, on the same operands. */
  readonly rival?: MultiplierConfig;
  /** The ordinary operands, while one product of their Montgomery conversion is on show. */
  readonly plain?: { readonly x: bigint; readonly y: bigint };
}

/** How it is looked at. */
export interface Outlook {
  readonly t?: number;
  /** Predict mode, with the cycle that the student has worked up to. */
  readonly predict?: number;
  readonly tab?: (typeof TABS)[number];
  readonly enlarge?: (typeof PANELS)[number];
  readonly base?: NumberBase;
  readonly path?: 'critical';
  /** The ids of the datapath's open blocks. */
  readonly open?: readonly string[];
  /** The module in the Verilog tab. */
  readonly module?: string;
  readonly axis?: Axis;
}

export interface MultiplierLink {
  readonly setup: Setup;
  readonly outlook: Outlook;
}

/** The designs that do the same job, itself among them. */
export function rivalsOf(design: Design): Design[] {
  return ALL_DESIGNS.filter(({ operator }) => operator === design.operator);
}

function readRival(fields: Fields, config: MultiplierConfig): MultiplierConfig | undefined {
  if (fields.versus === undefined) return undefined;
  const ids = rivalsOf(config.design).map(({ id }) => id);
  const id = fields.versus.trim().toLowerCase();
  if (!ids.includes(id) && ALL_DESIGNS.some((design) => design.id === id)) {
    const message = `${id} does another job than ${config.design.id}, so they cannot share operands.`;
    throw new Refusal('versus', message, ids[0]);
  }
  const { design, operands } = readMultiplierConfig({
    ...multiplierFields(config),
    design: parseChoice('versus', fields.versus, ids),
  });
  return { design, operands: { ...operands, chunk: readChunk(design, fields, 'versusSize') } };
}

function readPlain({ plain }: Fields, config: MultiplierConfig): Setup['plain'] {
  if (plain === undefined) return undefined;
  const [x = '', y = '', ...others] = plain.split(',');
  const read = orProblem(() => readMultiplierConfig({ ...multiplierFields(config), x, y }));
  if ('operands' in read && others.length === 0) return { x: read.operands.x, y: read.operands.y };
  throw new Refusal('plain', `plain must be two operands below p, like 2,3, not ${quote(plain)}.`);
}

export function readSetup(fields: Fields): Setup {
  const config = readMultiplierConfig(fields);
  return { config, rival: readRival(fields, config), plain: readPlain(fields, config) };
}

export function setupFields({ config, rival, plain }: Setup): Fields {
  return {
    ...multiplierFields(config),
    ...(rival && { versus: rival.design.id }),
    ...(rival?.design.chunks && { versusSize: String(rival.operands.chunk) }),
    ...(plain && { plain: `${formatNumber(plain.x)},${formatNumber(plain.y)}` }),
  };
}

/** Equal for setups that simulate the same thing. */
export function identityOf(setup: Setup): string {
  return JSON.stringify(setupFields(setup));
}

export function readOutlook(fields: Fields): Outlook {
  const choice = <Choice extends string>(key: string, choices: readonly Choice[]): Choice | undefined => {
    const text = fields[key];
    return text === undefined ? undefined : parseChoice(key, text, choices);
  };
  const { t, predict, open, module } = fields;
  if (predict !== undefined && !/^\d{1,9}$/.test(predict)) {
    throw new Refusal(
      'predict',
      `predict is the cycle to start predicting from, not ${quote(predict)}.`,
      '0',
    );
  }
  return {
    t: t === undefined ? undefined : parseCycle(t),
    predict: predict === undefined ? undefined : Number(predict),
    tab: choice('tab', TABS),
    enlarge: choice('enlarge', PANELS),
    base: choice('base', NUMBER_BASES),
    path: choice('path', ['critical']),
    open: open?.split(','),
    module,
    axis: choice('axis', AXES),
  };
}

export function linkFields({ setup, outlook }: MultiplierLink): Fields {
  const texts = Object.entries(outlook).map(([key, value]) => [key, String(value ?? '')] as const);
  return { ...setupFields(setup), ...Object.fromEntries(texts.filter(([, text]) => text !== '')) };
}
