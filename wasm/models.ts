import type { Design } from '../web/catalog/design';
import { ALL_DESIGNS, DESIGNS } from '../web/catalog/designs';
import {
  FIRST_MULTIPLIER,
  HOSTED_SIGNALS,
  hostedDesign,
  hostedSignal,
  MAX_MULTIPLIERS,
  MODEL_WIDTHS,
} from '../web/catalog/hardware';
import { indices } from '../web/math/lists';
import { modelFile, variantName } from '../web/sim/models';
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
const LEAN_SIGNALS = [
  'next_pc',
  'start',
  'write',
  'a',
  'b',
  'written',
  'this_bit',
  'u_registers.place_q',
  'u_registers.value_q',
];

function unitModels({ id, module, chunks }: Design, width: number): ModelSpec[] {
  return (chunks?.sizes ?? [undefined]).map((chunk) => ({
    file: modelFile('unit', variantName(id, chunk), width),
    top: module,
    sources: rtlClosure([module]),
    settings: [`-GWidth=${width}`, ...(chunks ? [`-G${chunks.parameter}=${chunk ?? chunks.usual}`] : [])],
    observed: 'all',
  }));
}

function coreModel(
  { id, module, lazy, precomputed }: Pick<Design, 'id' | 'module' | 'lazy' | 'precomputed'>,
  width: number,
  kind: 'core' | 'lean',
): ModelSpec {
  const top = kind === 'lean' ? 'lean_core' : 'core';
  return {
    file: modelFile(kind, id, width),
    top,
    sources: rtlClosure([module, top]),
    settings: [
      `-GWidth=${width}`,
      `-DMULTIPLIER=${module}`,
      ...(lazy ? ["-GLazy=1'b1"] : []),
      ...(precomputed ? ['-DPRECOMPUTED'] : []),
    ],
    observed: kind === 'lean' ? LEAN_SIGNALS : CORE_SIGNALS,
  };
}

/** A machine whose products come from the host, for a user's own design. */
function hostedModel(width: number, kind: 'core' | 'lean', lazy: boolean): ModelSpec {
  const spec = coreModel({ id: hostedDesign(lazy), module: 'mul_hosted', lazy }, width, kind);
  const first = FIRST_MULTIPLIER[kind === 'lean' ? 'lean' : 'ideal'];
  const served = indices(MAX_MULTIPLIERS).flatMap((index) =>
    HOSTED_SIGNALS.map((signal) => hostedSignal(first + index, signal)),
  );
  return {
    ...spec,
    settings: [...spec.settings, '-DPRECOMPUTED', ...(lazy ? ['-DLAZY'] : [])],
    observed: [...(kind === 'lean' ? LEAN_SIGNALS : CORE_SIGNALS), ...served],
  };
}

export function modelSpecs(): ModelSpec[] {
  return MODEL_WIDTHS.flatMap((width) => [
    ...ALL_DESIGNS.flatMap((design) => unitModels(design, width)),
    ...DESIGNS.flatMap((design) => [coreModel(design, width, 'core'), coreModel(design, width, 'lean')]),
    ...[false, true].flatMap((lazy) => [hostedModel(width, 'core', lazy), hostedModel(width, 'lean', lazy)]),
  ]);
}

const BUILD_FILES = ['wasm/bridge.cpp', 'wasm/wide.h', 'wasm/compile.ts', 'wasm/multiplexers.ts'];

export function modelHash(spec: ModelSpec): string {
  const tools = [pinnedVersion('verilator'), pinnedVersion('emscripten')];
  return sourceHash([...spec.sources, ...BUILD_FILES], [spec, tools]);
}
