import type { ProgramChoice } from '../../catalog/program';
import { findProgram, type OwnChoice } from '../../catalog/programs';
import { SCHEDULERS } from '../../compiler/schedule';
import type { SchedulerName } from '../../compiler/types';
import { type CoreConfig, objectionToFermat, unpublishedReason } from '../../config/core';
import type { Option } from '../controls/option';

const DESCRIPTIONS: Readonly<Record<SchedulerName, string>> = {
  best: 'An exact search for the fewest cycles.',
  list: 'List scheduling: the longest chain goes first.',
  paper: 'The order that was published.',
};

export function isPublished(choice: OwnChoice, muls: number): boolean {
  return findProgram(choice).published?.muls === muls;
}

export function schedulerOptions(config: CoreConfig): Option[] {
  const reason = isPublished(config, config.muls)
    ? undefined
    : unpublishedReason(findProgram(config).published);
  return SCHEDULERS.map((id) => ({
    id,
    label: id,
    description: DESCRIPTIONS[id],
    disabledReason: id === 'paper' ? reason : undefined,
  }));
}

/** The same task with another program or count. Hand-made schedules are dropped, and what no longer suits gives way. */
export function variantOf(config: CoreConfig, change: ProgramChoice | Pick<CoreConfig, 'muls'>): CoreConfig {
  const keepsOwn = !('coords' in change) || change.coords === config.coords;
  const changed = { ...config, ...change, edits: undefined, own: keepsOwn ? config.own : undefined };
  const needsDivider = changed.inversion === 'fermat' && objectionToFermat(changed) !== undefined;
  const variant: CoreConfig = needsDivider ? { ...changed, inversion: 'divider' } : changed;
  return variant.schedule === 'paper' && !isPublished(variant, variant.muls)
    ? { ...variant, schedule: 'best' }
    : variant;
}
