import type { CostRecord } from '../../catalog/records';
import { bytesOf } from '../../config/fileText';
import { isProblem, type Problem, Refusal } from '../../math/refusal';
import type { Yosys, YosysRun } from '../../netlist/yosys';
import type { ModelStore } from '../../sim/models';
import { Evaluator } from '../figures/evaluator';
import type { Figure } from '../figures/figure';
import type { Expression } from '../figures/syntax';
import { type Assignment, type Item, kindOf, type Submission } from './files';
import { type Gradebook, markClass, markSubmission, type Score } from './gradebook';
import { type Received, receiveAll } from './inbox';
import type { Services } from './kind';
import { runSchedule, type ScheduleRun, type ScheduleSheet } from './kinds/schedule';

/** What the kinds of question use, in a worker and on the command line. */
export function servicesOn(models: ModelStore, loadRecords: () => Promise<readonly CostRecord[]>): Services {
  const evaluator = new Evaluator(models);
  // A whole class is marked against the same few figures.
  const figures = new WeakMap<Expression, Figure>();
  return {
    models,
    async evaluate(expression) {
      const figure = figures.get(expression) ?? (await evaluator.evaluate(expression, loadRecords));
      figures.set(expression, figure);
      return figure;
    },
  };
}

/** What a worker offers the Assignments page. */
export class AssignmentService {
  constructor(private readonly services: Services) {}

  variant(item: Item, seed: number): Promise<unknown> {
    return kindOf(item).variant(item.settings, seed, this.services);
  }

  runSchedule(sheet: ScheduleSheet, edit: string): Promise<ScheduleRun> {
    return runSchedule(sheet, edit, this.services.models);
  }

  receive(files: readonly File[]): Promise<Received[]> {
    const read = (file: File): Promise<Uint8Array> =>
      bytesOf(file).catch(() => {
        throw new Refusal('file', 'It could not be read. If it is a folder, give the files in it.');
      });
    return receiveAll(files.map((file) => ({ name: file.name, size: file.size, read: () => read(file) })));
  }

  markOne(assignment: Assignment, submission: Submission): Promise<Score[]> {
    return markSubmission(assignment, submission, this.services);
  }

  /** `runYosys` runs in another worker, so that one design that never finishes does not end the marking. */
  markClass(
    assignment: Assignment,
    received: readonly Received[],
    onProgress: (fraction: number) => void,
    runYosys: (...args: Parameters<Yosys>) => Promise<YosysRun | Problem>,
  ): Promise<Gradebook> {
    const yosys: Yosys = async (...args) => {
      const run = await runYosys(...args);
      if (isProblem(run)) throw Refusal.of(run);
      return run;
    };
    return markClass(assignment, received, { ...this.services, yosys }, onProgress);
  }

  async exportQuiz(
    assignment: Assignment,
    format: 'moodle' | 'qti',
    count: number,
  ): Promise<{ readonly bytes: Uint8Array; readonly extent: string }> {
    return (await import('./quiz')).exportQuiz(assignment, format, count, this.services);
  }
}
