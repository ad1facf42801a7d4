import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { ProtocolConfig } from '../../config/protocol';
import type { Status } from '../../features/workbench/session';
import { messageOf } from '../../math/refusal';
import { connectCore, type CoreClient } from '../../sim/core/client';
import type { ProtocolRun } from '../../sim/protocol/types';

/** A run, with the configuration that it is of. */
export interface FinishedRun {
  readonly config: ProtocolConfig;
  readonly run: ProtocolRun;
}

export interface ProtocolState {
  readonly status: Status;
  /** The last run that finished, which stays on show while another runs or is refused. */
  readonly shown?: FinishedRun;
  readonly cancel: () => void;
  readonly retry: () => void;
}

const STARTED: Status = { kind: 'running', fraction: 0 };

/** Runs the configuration in a worker, whenever its identity changes. */
export function useProtocol(config: ProtocolConfig, identity: string): ProtocolState {
  const client = useRef<CoreClient<ProtocolConfig, ProtocolRun>>(undefined);
  const [attempt, setAttempt] = useState(0);
  const [shown, setShown] = useState<FinishedRun>();
  const request = `${attempt} ${identity}`;
  const [latest, setLatest] = useState({ request, status: STARTED });
  if (latest.request !== request) setLatest({ request, status: STARTED });

  // Another attempt gets another worker, in case the last one died.
  useEffect(() => {
    const worker = new Worker(new URL('../../workers/protocol.worker.ts', import.meta.url), {
      type: 'module',
    });
    const connected = connectCore<ProtocolConfig, ProtocolRun>(worker);
    client.current = connected;
    return () => connected.close();
  }, [attempt]);

  const start = useEffectEvent(() => {
    let isOpen = true;
    const report = (status: Status): void => {
      if (isOpen) setLatest({ request, status });
      // Progress comes by another channel, and may arrive after the end.
      isOpen &&= status.kind === 'running';
    };
    client.current
      ?.load(config, (fraction) => report({ kind: 'running', fraction }))
      .then((loaded) => {
        if (loaded?.ok && isOpen) setShown({ config, run: loaded.run });
        if (!loaded) report({ kind: 'cancelled' });
        else report(loaded.ok ? { kind: 'ready' } : { kind: 'refused', problem: loaded });
      })
      .catch((error: unknown) => report({ kind: 'failed', message: messageOf(error) }));
    return () => {
      isOpen = false;
    };
  });
  useEffect(() => start(), [request]);

  return {
    status: latest.request === request ? latest.status : STARTED,
    shown,
    cancel: () => void client.current?.cancel(),
    retry: () => setAttempt(attempt + 1),
  };
}
