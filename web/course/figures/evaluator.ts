import type { CostRecord } from '../../catalog/records';
import { readCoreConfig } from '../../config/core';
import { readExponentConfig } from '../../config/exponent';
import type { Fields, Link } from '../../config/link';
import { readMultiplierConfig } from '../../config/multiplier';
import { SECRET_KEY } from '../../config/power';
import { itemAt } from '../../math/lists';
import { Refusal } from '../../math/refusal';
import { runCore } from '../../sim/core/run';
import { runWorkload } from '../../sim/core/workload';
import { EXPONENTIATION } from '../../sim/exponent/run';
import type { ModelStore } from '../../sim/models';
import { runUnit } from '../../sim/unit/run';
import { combine, type Figure, figureOf, inBase } from './figure';
import { type CoreOutcome, readCore, readUnit } from './runs';
import type { Expression, Reading } from './syntax';

const MOST_RUNS_KEPT = 64;

function keyOf(config: object): string {
  return JSON.stringify(config, (_, value: unknown) => (typeof value === 'bigint' ? String(value) : value));
}

/** Works out a lesson's figures on the hardware models. Runs in a worker and in Node. */
export class Evaluator {
  private readonly runs = new Map<string, Promise<CoreOutcome>>();
  private records: readonly CostRecord[] = [];

  constructor(private readonly models: ModelStore) {}

  setRecords(records: readonly CostRecord[]): void {
    this.records = records;
  }

  async evaluate({ operands, operators, base }: Expression): Promise<Figure> {
    const figures = await Promise.all(operands.map((operand) => this.read(operand)));
    const figure = figures.reduce((left, right, index) => combine(left, itemAt(operators, index - 1), right));
    return base === undefined ? figure : inBase(figure, base);
  }

  private async read(operand: Reading | string): Promise<Figure> {
    if (typeof operand === 'string')
      return figureOf(operand.includes('.') ? Number(operand) : BigInt(operand), []);
    if (operand.link.page !== 'multiplier')
      return readCore(await this.core(operand.link), operand, this.records);
    const { design, operands } = readMultiplierConfig(operand.link.fields);
    return readUnit(await runUnit(design, operands, this.models), operand, this.records);
  }

  private core({ page, fields }: Link): Promise<CoreOutcome> {
    if (SECRET_KEY in fields) throw new Refusal('figure', 'An exercise with a hidden key gives no figures.');
    return page === 'core'
      ? this.once(fields, readCoreConfig, (config) => runCore(config, this.models))
      : this.once(fields, readExponentConfig, (config) => runWorkload(EXPONENTIATION, config, this.models));
  }

  /** Links that differ only in what is on show share a run. */
  private once<Config extends { readonly design: string }>(
    fields: Fields,
    read: (fields: Fields) => Config,
    start: (config: Config) => Promise<Omit<CoreOutcome, 'design'>>,
  ): Promise<CoreOutcome> {
    const config = read(fields);
    const key = keyOf(config);
    let run = this.runs.get(key);
    if (run === undefined) {
      if (this.runs.size >= MOST_RUNS_KEPT) this.runs.clear();
      run = start(config).then((done) => ({ ...done, design: config.design }));
      this.runs.set(key, run);
      run.catch(() => this.runs.delete(key));
    }
    return run;
  }
}
