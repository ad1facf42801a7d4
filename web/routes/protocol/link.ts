import { type Fields, parseChoice } from '../../config/fields';
import { parseCount } from '../../config/numbers';
import { NUMBER_BASES, type NumberBase } from '../../config/numberText';
import { type ProtocolConfig, protocolFields, readProtocolConfig } from '../../config/protocol';

/** How a run is looked at. */
export interface Outlook {
  readonly base?: NumberBase;
  /** The number of the step on show. Without one, all are. */
  readonly step?: number;
}

export interface ProtocolLink {
  readonly config: ProtocolConfig;
  readonly outlook: Outlook;
}

export function readLink(fields: Fields): ProtocolLink {
  const { base, at: step } = fields;
  const outlook = {
    base: base === undefined ? undefined : parseChoice('base', base, NUMBER_BASES),
    step: step === undefined ? undefined : parseCount('at', step, 1, Number.MAX_SAFE_INTEGER),
  };
  return { config: readProtocolConfig(fields), outlook };
}

export function linkFields(config: ProtocolConfig, { base, step }: Outlook): Fields {
  return {
    ...protocolFields(config),
    ...(base && { base }),
    ...(step !== undefined && { at: String(step) }),
  };
}
