import type { ProtocolConfig } from '../../config/protocol';
import type { Stage } from './actor';
import { exchangeKeys } from './ecdh';
import { sign, verify } from './ecdsa';
import type { Outcome, ProtocolRun, Runner } from './types';

function perform(stage: Stage, config: ProtocolConfig): Promise<Outcome> {
  if (config.kind === 'ecdh') return exchangeKeys(stage, config);
  return config.kind === 'sign' ? sign(stage, config) : verify(stage, config);
}

export async function runProtocol(config: ProtocolConfig, runner: Runner): Promise<ProtocolRun> {
  const stage: Stage = { core: config.core, runner, steps: [] };
  return { ...(await perform(stage, config)), steps: stage.steps };
}
