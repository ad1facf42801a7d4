import { type Design, isBinary } from '../web/catalog/design';
import { ALL_DESIGNS, BINARY_DESIGNS, DESIGNS, findDesign } from '../web/catalog/designs';
import {
  BINARY_WIDTHS,
  FIRST_MULTIPLIER,
  HOSTED_SIGNALS,
  hostedDesign,
  hostedSignal,
  MAX_MULTIPLIERS,
  MODEL_WIDTHS,
  WIDE_SCALAR_BITS,
  WIDE_WIDTHS,
} from '../web/catalog/hardware';
import { HASH_CHOICES } from '../web/catalog/hashes';
import { type HashChoice, hashModelFile, unitSettings } from '../web/catalog/hashes/hash';
import { type CoreMultiplier, EXTRA_DIVIDER, macrosOf } from '../web/catalog/rtl';
import {
  hashShape,
  RAM_BYTES,
  SYSTEM_DESIGN,
  SYSTEM_HASHES,
  systemHash,
  systemModelFile,
} from '../web/catalog/system';
import { indices } from '../web/math/lists';
import { modelFile, variantName } from '../web/sim/models';
import { PICORV32, picorv32 } from './picorv32';
import { codeOf, filesOf, readSource, rtlClosure, sourceHash } from './sources';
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
  /** Set where PicoRV32 joins the sources. */
  readonly processor?: typeof PICORV32;
}

/** What the tools are given, which for a system includes a file from outside the project. */
export function withProcessor(spec: ModelSpec): ModelSpec {
  return spec.processor ? { ...spec, sources: [...spec.sources, picorv32().verilog] } : spec;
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

type Kind = 'core' | 'lean';

/** One that can invert has every means to, as it has all six multipliers. An exported core has only what its program uses. */
function coreModel(
  design: CoreMultiplier & Pick<Design, 'id' | 'lazy'>,
  width: number,
  kind: Kind,
  digit?: number,
): ModelSpec {
  const { id, module, lazy } = design;
  const top = kind === 'lean' ? 'lean_core' : 'core';
  const macros = [...macrosOf(design, digit), ...(MODEL_WIDTHS.includes(width) ? [EXTRA_DIVIDER] : [])];
  return {
    file: modelFile(kind, variantName(id, digit), width),
    top,
    sources: rtlClosure([module, top], macros),
    settings: [
      `-GWidth=${width}`,
      ...macros.map((macro) => `-D${macro}`),
      ...(lazy ? ["-GLazy=1'b1"] : []),
      ...(kind === 'lean' && isBinary(design) ? ["-GDivsteps=1'b0"] : []),
    ],
    observed: kind === 'lean' ? LEAN_SIGNALS : CORE_SIGNALS,
  };
}

function binaryModels(design: Design, width: number): ModelSpec[] {
  return (design.chunks?.sizes ?? []).flatMap((digit) => [
    coreModel(design, width, 'core', digit),
    coreModel(design, width, 'lean', digit),
  ]);
}

/** `digit-fixed` behind its 32-bit ports, at its usual digit. */
const WORD_INTERFACE: ModelSpec = {
  file: modelFile('unit', 'word-interface', 576),
  top: 'word_interface',
  sources: rtlClosure(['word_interface']),
  settings: ['-GWidth=576'],
  observed: [],
};

/** A machine whose products come from the host, for a user's own design. */
function hostedModel(width: number, kind: Kind, lazy: boolean): ModelSpec {
  const spec = coreModel(
    { id: hostedDesign(lazy), module: 'mul_hosted', operator: 'multiply', lazy },
    width,
    kind,
  );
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

/** For RSA's sizes. These machines only exponentiate, so they have no means to invert. */
function wideModels(design: Design, width: number): ModelSpec[] {
  const machines = (['core', 'lean'] as const).map((kind) => {
    const spec = coreModel(design, width, kind);
    const inverter = kind === 'lean' ? 'Divsteps' : 'Divider';
    const settings = [`-GScalarWidth=${WIDE_SCALAR_BITS}`, `-G${inverter}=1'b0`, "-GFermat=1'b0"];
    return { ...spec, settings: [...spec.settings, ...settings] };
  });
  const chunks = design.chunks && { ...design.chunks, sizes: [design.chunks.usual] };
  return [...unitModels({ ...design, chunks }, width), ...machines];
}

const HASH_RULES = 'wasm/hash.vlt';

/** It keeps the names that `HASH_RULES` makes readable. */
function hashModel(choice: HashChoice): ModelSpec {
  const { parameters, macros } = unitSettings(choice);
  const rules = [...readSource(HASH_RULES).matchAll(/-module "(.*)" -var "(.*)"/g)].map(
    ([, module, name]) => new RegExp(`^${module} ${name}$`.replaceAll('*', '\\w*')),
  );
  const instances = {
    u_wrapper: 'hash_wrapper',
    u_core: choice.hash.module,
    'u_core.u_control': 'hash_control',
  };
  const observed = Object.entries(instances).flatMap(([instance, module]) =>
    [...new Set(codeOf(module)?.match(/\w+/g))]
      .filter((name) => rules.some((rule) => rule.test(`${module} ${name}`)))
      .map((name) => `${instance}.${name}`),
  );
  return {
    file: hashModelFile(choice),
    top: 'hash_unit',
    sources: [HASH_RULES, ...rtlClosure([choice.hash.module, 'hash_unit'])],
    settings: [
      ...Object.entries(parameters).map(([name, value]) => `-G${name}=${value}`),
      ...macros.map((macro) => `-D${macro}`),
    ],
    observed,
  };
}

/** The three units on their bus, with no master. The tests of the bus drive it. */
export function busModel(choice: HashChoice): ModelSpec {
  const multiplier = findDesign(SYSTEM_DESIGN);
  const macros = [...macrosOf(multiplier), EXTRA_DIVIDER, ...unitSettings(choice).macros];
  const words = hashShape(choice).map(([, value]) => value.toString(16).padStart(8, '0'));
  return {
    file: 'bus.wasm',
    top: 'axi_units',
    sources: rtlClosure([multiplier.module, choice.hash.module, 'axi_units'], macros),
    settings: [`-GHashShape=${32 * words.length}'h${words.join('')}`, ...macros.map((macro) => `-D${macro}`)],
    observed: [],
  };
}

function systemModel(choice: HashChoice): ModelSpec {
  const { sources, settings } = busModel(choice);
  return {
    file: systemModelFile(choice),
    top: 'system',
    sources: ['wasm/system.vlt', ...sources, ...filesOf(['processor', 'system'])],
    // PicoRV32 has a time scale, so the rest need one too.
    settings: [...settings, `-GRamBytes=${RAM_BYTES}`, '--timescale', '1ns/1ps'],
    observed: ['ram_q', 'u_processor.u_cpu.cpuregs', 'u_units.u_core.u_core.u_scalar.index_o'],
    processor: PICORV32,
  };
}

export function modelSpecs(): ModelSpec[] {
  const usual = MODEL_WIDTHS.flatMap((width) => [
    ...ALL_DESIGNS.flatMap((design) => unitModels(design, width)),
    ...DESIGNS.flatMap((design) => [coreModel(design, width, 'core'), coreModel(design, width, 'lean')]),
    ...[false, true].flatMap((lazy) => [hostedModel(width, 'core', lazy), hostedModel(width, 'lean', lazy)]),
  ]);
  const wide = DESIGNS.filter((design) => design.wide);
  const binary = BINARY_WIDTHS.flatMap((width) =>
    BINARY_DESIGNS.flatMap((design) => binaryModels(design, width)),
  );
  return [
    ...usual,
    ...binary,
    WORD_INTERFACE,
    ...HASH_CHOICES.map(hashModel),
    busModel(systemHash('SHA-256')),
    ...[...SYSTEM_HASHES.values()].map(systemModel),
    ...WIDE_WIDTHS.flatMap((width) => wide.flatMap((design) => wideModels(design, width))),
  ];
}

const BUILD_FILES = [
  'bridge.cpp',
  'wide.h',
  'compile.ts',
  'clockLogic.ts',
  'multiplexers.ts',
  'vectors.ts',
].map((file) => `wasm/${file}`);

export function modelHash(spec: ModelSpec): string {
  const tools = [pinnedVersion('verilator'), pinnedVersion('emscripten')];
  return sourceHash([...spec.sources, ...BUILD_FILES], [spec, tools]);
}
