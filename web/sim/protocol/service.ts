import type { ProtocolConfig } from '../../config/protocol';
import { Refusal } from '../../math/refusal';
import { SCALAR_MULTIPLICATION } from '../core/run';
import { CoreService } from '../core/service';
import type { Loaded } from '../core/types';
import type { ModelStore } from '../models';
import { runProtocol } from './run';
import type { ProtocolRun, Runner } from './types';

class Overtaken extends Error {}

/** Runs protocols for a page, with the `load` and `cancel` of a core's service. */
export class ProtocolService {
  private latestRequest = 0;
  private running: { cancel(): void } | undefined;

  constructor(private readonly models: ModelStore) {}

  async load(
    config: ProtocolConfig,
    onProgress?: (fraction: number) => void,
  ): Promise<Loaded<ProtocolRun> | undefined> {
    this.cancel();
    const request = this.latestRequest;
    // The scalar multiplications take nearly all the time.
    const expected = config.kind === 'ecdh' && typeof config.peer === 'bigint' ? 4 : 2;
    let finished = 0;

    const runner: Runner = async (workload, task) => {
      if (request !== this.latestRequest) throw new Overtaken();
      const weight = Number(Object.is(workload, SCALAR_MULTIPLICATION));
      const service = new CoreService(workload, this.models);
      this.running = service;
      const loaded = await service.load(task, (fraction) =>
        onProgress?.(Math.min(1, (finished + weight * fraction) / expected)),
      );
      if (!loaded) throw new Overtaken();
      if (!loaded.ok) throw new Refusal(loaded.field, loaded.message, loaded.fix);
      finished += weight;
      return loaded.run;
    };

    try {
      return { ok: true, run: await runProtocol(config, runner) };
    } catch (error) {
      if (error instanceof Overtaken) return undefined;
      if (error instanceof Refusal) return { ok: false, ...error.problem };
      throw error;
    }
  }

  cancel(): void {
    this.latestRequest++;
    this.running?.cancel();
  }
}
