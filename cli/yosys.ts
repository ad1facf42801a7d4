// Yosys for the command line. It runs in a thread of its own, which can be ended at the time limit.
import { once } from 'node:events';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { messageOf, Refusal } from '../web/math/refusal';
import {
  canRunYosys,
  loadYosys,
  overtimeRefusal,
  type Yosys,
  YOSYS_FOLDER,
  type YosysRun,
} from '../web/netlist/yosys';

/** Their WebAssembly has exception references. */
export const YOSYS_NODE = 'Node 25 or later, or the latest 22 or 24';

/** `script` is the command's own file, which calls `serveYosys` when it finds itself in a thread. */
export function threadedYosys(script: string, appDir: string): Yosys {
  if (!canRunYosys()) {
    throw new Refusal(
      'node',
      `Reading Verilog needs ${YOSYS_NODE}, and this is ${process.versions.node}. Get a current one from https://nodejs.org.`,
    );
  }
  const url = pathToFileURL(path.join(appDir, YOSYS_FOLDER, 'bundle.js')).href;
  let thread: Worker | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  const run: Yosys = async (...args) => {
    const worker = (thread ??= new Worker(script, { workerData: url }));
    const signal = AbortSignal.timeout(args[2] * 1000);
    worker.ref();
    worker.postMessage(args);
    try {
      const [answer] = (await once(worker, 'message', { signal })) as [YosysRun | string];
      if (typeof answer === 'string') throw new Refusal('verilog', answer);
      return answer;
    } catch (error) {
      thread = undefined;
      await worker.terminate();
      throw signal.aborted ? overtimeRefusal(args[2]) : error;
    } finally {
      worker.unref();
    }
  };
  return (...args) => {
    const result = queue.then(() => run(...args));
    queue = result.catch(() => undefined);
    return result;
  };
}

export async function serveYosys(): Promise<void> {
  const yosys = await loadYosys(workerData as string);
  parentPort?.on('message', (args: Parameters<Yosys>) => {
    void yosys(...args)
      .catch(messageOf)
      .then((answer) => parentPort?.postMessage(answer));
  });
}
