import { findProgram } from '../../catalog/programs';
import { type CoreConfig, coreFields, hardwareFields } from '../../config/core';
import { exponentFields, readExponentConfig } from '../../config/exponent';
import type { Fields } from '../../config/fields';
import { formulaFields, inputFields, readFormulaConfig } from '../../config/formula';
import { formatNumber } from '../../config/numbers';
import type { Point } from '../../math/curve';
import { samePoint } from '../../math/group';
import { Refusal } from '../../math/refusal';
import { simulatedUse } from '../core/plan';
import { SCALAR_MULTIPLICATION } from '../core/run';
import type { Run } from '../core/types';
import { EXPONENTIATION } from '../exponent/run';
import { FORMULA } from '../formula/run';
import {
  type Party,
  type Phase,
  pointValue,
  type Runner,
  type Step,
  type StepRun,
  type Telling,
  type Values,
} from './types';

/** The core that every step runs on, and the steps so far. */
export interface Stage {
  readonly core: CoreConfig;
  readonly runner: Runner;
  readonly steps: Step[];
}

/** A formula modulo a prime, with a value below it for each input. */
export interface Arithmetic {
  readonly op3: string;
  readonly modulus: bigint;
  readonly inputs: Readonly<Record<string, bigint>>;
}

/** Projective coordinates handle every exceptional case. */
export function withSureProgram(core: CoreConfig, method: 'da' | 'ladder'): CoreConfig {
  const schedule = core.schedule === 'paper' ? 'best' : core.schedule;
  const program = { coords: 'projective', formulas: 'baldwin', method, own: undefined };
  return { ...core, ...program, schedule, edits: undefined };
}

function check(agrees: boolean, { title }: Telling): void {
  if (!agrees)
    throw new Error(`Check failed: the core disagrees with ordinary arithmetic in the step “${title}”.`);
}

/** One party in one phase. Each method does one step, and adds it to the story. */
export class Actor {
  constructor(
    private readonly stage: Stage,
    private readonly party: Party,
    private readonly phase: Phase,
  ) {}

  get core(): CoreConfig {
    return this.stage.core;
  }

  onHost(telling: Telling, values: Values = {}, note?: string): void {
    this.tell({ ...telling, values, note });
  }

  send(telling: Telling, values: Values): void {
    this.tell({ ...telling, values, isSent: true });
  }

  /** k·P, by default of the base point and by the chosen program. A ladder stands in where that stops. */
  async multiply(
    telling: Telling,
    name: string,
    task: Partial<CoreConfig> & Pick<CoreConfig, 'k'>,
    note?: string,
  ): Promise<Point> {
    const config = { ...this.core, ...task };
    let done;
    try {
      done = await this.stage.runner(SCALAR_MULTIPLICATION, config);
    } catch (error) {
      if (!(error instanceof Refusal) || error.problem.field !== 'k' || note !== undefined) throw error;
      const stopped = `${findProgram(config).method.title} stops on this input in ${config.coords} coordinates: “${error.message}”`;
      const remedy = 'So the same core runs a projective ladder here, and only that run is counted.';
      return this.multiply(telling, name, withSureProgram(config, 'ladder'), `${stopped} ${remedy}`);
    }
    check(samePoint(done.result, done.expected), telling);
    const run = this.runOf('core', coreFields(config), done);
    this.tell({ ...telling, values: { [name]: pointValue(done.result) }, run, note });
    return done.result;
  }

  /** Gives a look-up of the formula's outputs. */
  async calculate(telling: Telling, { op3, modulus, inputs }: Arithmetic): Promise<(name: string) => bigint> {
    const given = inputFields(new Map(Object.entries(inputs)));
    const { inversion } = this.core;
    const config = readFormulaConfig({
      op3,
      ...numberFields({ p: modulus }),
      ...given,
      ...this.hardware,
      inversion,
    });
    const done = await this.stage.runner(FORMULA, config);
    check(
      done.outputs.every(({ value, expected }) => value === expected),
      telling,
    );
    const values = Object.fromEntries(done.outputs.map(({ name, value }) => [name, value]));
    this.tell({ ...telling, values, run: this.runOf('formula', formulaFields(config), done) });
    return (name) => {
      const value = values[name];
      if (value === undefined) throw new Error(`The formula has no output ${name}`);
      return value;
    };
  }

  async raise(telling: Telling, name: string, power: Record<'p' | 'x' | 'e', bigint>): Promise<bigint> {
    const config = readExponentConfig({ ...numberFields(power), method: 'right-to-left', ...this.hardware });
    const done = await this.stage.runner(EXPONENTIATION, config);
    check(done.result === done.expected, telling);
    const run = this.runOf('exponent', exponentFields(config), done);
    this.tell({ ...telling, values: { [name]: done.result }, run });
    return done.result;
  }

  /** A published or edited schedule belongs to the scalar multiplication alone. */
  private get hardware(): Fields {
    return hardwareFields(withSureProgram(this.core, 'da'));
  }

  private runOf(page: StepRun['page'], fields: Fields, done: Run): StepRun {
    return { page, fields, use: simulatedUse(this.core.design, done), cycles: done.cycles };
  }

  private tell(step: Omit<Step, 'party' | 'phase'>): void {
    this.stage.steps.push({ party: this.party, phase: this.phase, ...step });
  }
}

function numberFields(numbers: Readonly<Record<string, bigint>>): Record<string, string> {
  return Object.fromEntries(Object.entries(numbers).map(([key, value]) => [key, formatNumber(value)]));
}
