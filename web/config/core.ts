import type { ProgramChoice, Task } from '../catalog/program';
import type { SchedulerName } from '../compiler/types';

/** A checked configuration of the core, as plain data. */
export interface CoreConfig extends Task, ProgramChoice {
  readonly design: string;
  readonly muls: number;
  readonly schedule: SchedulerName;
}
