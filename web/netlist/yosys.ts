// Yosys, as WebAssembly. The build copies its package into a folder of the app, which the page and the command both load.
import type { runYosys } from '@yowasp/yosys';
import { Refusal } from '../math/refusal';

/** As vite.config.ts names it. The version is in the name, so that a stored copy is never stale. */
export const YOSYS_FOLDER = 'yosys-0.70.62';

export interface YosysRun {
  readonly ok: boolean;
  readonly log: string;
  /** Every text file in its folder afterwards. */
  readonly files: Readonly<Record<string, string>>;
}

/** Runs a script among these files. It blocks its thread, so the thread's owner ends it after `seconds`. */
export type Yosys = (
  script: string,
  files: Readonly<Record<string, string>>,
  seconds: number,
) => Promise<YosysRun>;

export type YosysLoader = (onProgress?: (fraction: number) => void) => Promise<Yosys>;

export function overtimeRefusal(seconds: number): Refusal {
  const message = `Yosys did not finish within its limit of ${seconds} seconds. Use a smaller width, or shorter loops.`;
  return new Refusal('verilog', message);
}

/** The smallest module that needs exception references: it declares a function type with an `exnref` result. */
const EXNREF_PROBE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x69);

export function canRunYosys(): boolean {
  return WebAssembly.validate(EXNREF_PROBE);
}

/** `url` is that of the package's bundle.js. */
export async function loadYosys(url: string, onProgress?: (fraction: number) => void): Promise<Yosys> {
  if (!canRunYosys()) {
    throw new Error(
      'This browser is too old for Yosys, which reads the Verilog. Use a current Chrome, Edge, Firefox or Safari.',
    );
  }
  const { runYosys: run } = (await import(/* @vite-ignore */ url)) as { runYosys: typeof runYosys };
  await run(
    undefined,
    {},
    { fetchProgress: ({ doneLength, totalLength }) => onProgress?.(doneLength / totalLength) },
  );
  return yosysOf(run);
}

export function yosysOf(run: typeof runYosys): Yosys {
  return async (script, given) => {
    const decoder = new TextDecoder();
    let log = '';
    const sink = (bytes: Uint8Array | null): void =>
      void (log += decoder.decode(bytes ?? undefined, { stream: true }));
    const outcome = (ok: boolean, tree: object = {}): YosysRun => ({
      ok,
      // eslint-disable-next-line no-control-regex -- Yosys colours its log
      log: log.replace(/\x1b\[[\d;]*m/g, ''),
      files: Object.fromEntries(
        Object.entries(tree).flatMap(([name, content]) => {
          if (content instanceof Uint8Array) return [[name, decoder.decode(content)]];
          return typeof content === 'string' ? [[name, content]] : [];
        }),
      ),
    });
    try {
      return outcome(
        true,
        await run(
          ['-Q', '-T', '-s', 'script.ys'],
          { ...given, 'script.ys': script },
          { stdout: sink, stderr: sink },
        ),
      );
    } catch (error) {
      if (error instanceof Error && 'files' in error) return outcome(false, error.files as object);
      // A trap: Yosys ran out of memory or of stack.
      throw new Refusal(
        'verilog',
        'The design is too large for Yosys here. Use a smaller width, or shorter loops.',
      );
    }
  };
}
