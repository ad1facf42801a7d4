import { DESIGNS } from '../web/catalog/designs';
import { DIVIDER_MODULE, MODEL_WIDTHS } from '../web/catalog/hardware';
import { modelFile } from '../web/sim/models';
import { rtlClosure, sourceHash } from './sources';
import { pinnedVersion } from './toolchain';

/** One Wasm file to build. */
export interface ModelSpec {
  readonly file: string;
  readonly top: string;
  readonly sources: readonly string[];
  /** Verilator's flags for parameters and macros. */
  readonly settings: readonly string[];
  /** The top module's inner signals that stay readable, or all signals at every level. */
  readonly observed: readonly string[] | 'all';
}

// Verilator cannot optimise a readable signal away, so the core keeps only those that the trace needs.
const CORE_SIGNALS = ['pc', 'start', 'done', 'left', 'right', 'result', 'this_bit'];

function unitModel(id: string, module: string, width: number): ModelSpec {
  return {
    file: modelFile('unit', id, width),
    top: module,
    sources: rtlClosure([module]),
    settings: [`-GWidth=${width}`],
    observed: 'all',
  };
}

export function coreModel(id: string, module: string, width: number): ModelSpec {
  return {
    file: modelFile('core', id, width),
    top: 'core',
    sources: rtlClosure([module, 'core']),
    settings: [`-GWidth=${width}`, `-DMULTIPLIER=${module}`],
    observed: CORE_SIGNALS,
  };
}

export function modelSpecs(): ModelSpec[] {
  return MODEL_WIDTHS.flatMap((width) => [
    unitModel('euclid', DIVIDER_MODULE, width),
    ...DESIGNS.flatMap(({ id, module }) => [unitModel(id, module, width), coreModel(id, module, width)]),
  ]);
}

export function modelHash(spec: ModelSpec): string {
  const tools = [pinnedVersion('verilator'), pinnedVersion('emscripten')];
  return sourceHash([...spec.sources, 'wasm/bridge.cpp', 'wasm/compile.ts'], [spec, tools]);
}
