import type { Hardware } from '../../config/core';
import { messageOf, type Problem } from '../../math/refusal';
import type { CoreClient } from '../../sim/core/client';
import type { CoreFrame, Run } from '../../sim/core/types';
import { cycleOf, type Position } from '../../trace/position';

interface Simulation<Config, Done> {
  readonly config: Config;
  readonly run: Done;
}

/** All that the pictures draw. Its parts always belong to the same run. */
export interface Scene<Config = Hardware, Done = Run> extends Simulation<Config, Done> {
  readonly frame: CoreFrame;
}

/** How the configuration last opened has fared. Unless it is `ready`, the scene is of an earlier one. */
export type Status =
  | { readonly kind: 'ready' }
  | { readonly kind: 'running'; readonly fraction: number }
  | { readonly kind: 'cancelled' }
  | { readonly kind: 'refused'; readonly problem: Problem }
  | { readonly kind: 'failed'; readonly message: string };

export interface SessionState<Config = Hardware, Done = Run> {
  readonly scene?: Scene<Config, Done>;
  readonly status: Status;
}

/** Keeps the page in step with the worker, whose answers come late and may have been overtaken. */
export class CoreSession<Config, Done extends Run> {
  private state: SessionState<Config, Done> = { status: { kind: 'running', fraction: 0 } };
  private readonly listeners = new Set<() => void>();
  private client?: CoreClient<Config, Done>;
  /** The run that the worker takes frames from. */
  private held?: Simulation<Config, Done>;
  private wantedCycle = 0;
  private isFetching = false;
  /** The latest request, until its first frame is on show. */
  private request?: { readonly config: Config };

  readonly getState = (): SessionState<Config, Done> => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Returns a function that closes the client again. */
  connect(client: CoreClient<Config, Done>): () => void {
    this.client = client;
    return () => {
      client.close();
      this.client = this.held = this.request = undefined;
      this.isFetching = false;
    };
  }

  async open(config: Config, position: Position): Promise<void> {
    const request = { config };
    this.request = request;
    const report = (status: Status): void => {
      if (this.request === request) this.publish({ status });
    };
    report({ kind: 'running', fraction: 0 });
    try {
      const loaded = await this.client?.load(config, (fraction) => {
        if (this.state.status.kind === 'running') report({ kind: 'running', fraction });
      });
      if (loaded === undefined) return;
      if (!loaded.ok) {
        report({ kind: 'refused', problem: loaded });
        return;
      }
      // Even if it has been overtaken, this is now the only run that the worker can give frames of.
      this.held = { config, run: loaded.run };
      this.wantedCycle = cycleOf(loaded.run, position);
      await this.fetchFrames();
    } catch (error) {
      report(failure(error));
    }
  }

  readonly cancel = (): void => {
    void this.client?.cancel();
    this.publish({ status: { kind: 'cancelled' } });
  };

  readonly now = (): number => (this.isSwitching() ? (this.state.scene?.frame.cycle ?? 0) : this.wantedCycle);

  readonly seek = (cycle: number): void => {
    if (this.held === undefined || this.isSwitching()) return;
    this.wantedCycle = Math.max(0, Math.min(Math.round(cycle), this.held.run.cycles));
    this.fetchFrames().catch((error: unknown) => this.publish({ status: failure(error) }));
  };

  /** Whether the worker has moved on to a run that is not on show yet. */
  private isSwitching(): boolean {
    return this.held?.run !== this.state.scene?.run;
  }

  /** Asks for one frame at a time, so that a slow worker skips cycles and builds up no queue. */
  private async fetchFrames(): Promise<void> {
    if (this.isFetching) return;
    this.isFetching = true;
    try {
      while (
        this.client &&
        this.held &&
        (this.isSwitching() || this.state.scene?.frame.cycle !== this.wantedCycle)
      ) {
        await this.fetchFrame(this.client, this.held);
      }
    } finally {
      this.isFetching = false;
    }
  }

  private async fetchFrame(
    client: CoreClient<Config, Done>,
    simulation: Simulation<Config, Done>,
  ): Promise<void> {
    // The worker answers in order: if a load finished first, this answer or error is of that other run.
    const frame = await client.frame(this.wantedCycle).catch((error: unknown) => {
      if (this.held === simulation) throw error;
    });
    if (frame === undefined || this.held !== simulation) return;
    const isAnswer = this.request?.config === simulation.config && this.isSwitching();
    if (isAnswer) this.request = undefined;
    this.publish({
      scene: { ...simulation, frame },
      status: isAnswer ? { kind: 'ready' } : this.state.status,
    });
  }

  private publish(change: Partial<SessionState<Config, Done>>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}

function failure(error: unknown): Status {
  return { kind: 'failed', message: messageOf(error) };
}
