// What can be told of a user's Verilog before Yosys reads it: its files, its modules, and where a name stands.
import { moduleClosure } from '../catalog/rtl';
import { listChoices, nearest } from '../config/fields';
import { type Place, Refusal } from '../math/refusal';

export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

export interface SourceModule {
  readonly name: string;
  /** Without comments and strings. */
  readonly code: string;
  /** Where that begins in the whole text. */
  readonly start: number;
  readonly isTestBench: boolean;
}

/** Several files are edited as one text, in which this line begins each. */
const FILE_HEADING = /^\/\/ File: (.+)$/gm;

export function joinFiles(files: readonly SourceFile[]): string {
  if (files.length === 1) return files[0]?.text ?? '';
  // A macro must be defined before its use.
  const hasModule = ({ text }: SourceFile): number => Number(modulesOf(text).length > 0);
  return files
    .toSorted((one, other) => hasModule(one) - hasModule(other))
    .map(({ name, text }) => `// File: ${name.replace(/\s/g, ' ')}\n${text.trimEnd()}\n`)
    .join('\n');
}

/** Each file of the text, and the line of the text that is its first. */
export function splitFiles(text: string): (SourceFile & { readonly line: number })[] {
  const headings = [...text.matchAll(FILE_HEADING)];
  const files = headings.map(({ 0: heading, 1: name = '', index }, order) => ({
    name: name.trim(),
    text: text.slice(index + heading.length + 1, headings[order + 1]?.index),
    line: placeAt(text, index).line + 1,
  }));
  return [{ name: '', text: text.slice(0, headings[0]?.index), line: 1 }, ...files];
}

/** Spaces in place of the text, so that what follows keeps its line and column. */
export function blank(text: string): string {
  return text.replace(/[^\n]/g, ' ');
}

function codeOf(text: string): string {
  return text.replace(/\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"/g, blank);
}

export function placeAt(text: string, index: number): Place {
  const lines = text.slice(0, index).split('\n');
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

export function modulesOf(text: string): SourceModule[] {
  const pattern =
    /\bmodule\s+(?:automatic\s+)?([A-Za-z_]\w*)[^]*?(?:\bendmodule\b(?:\s*:\s*\w+)?|(?=\bmodule\b)|$)/g;
  return [...codeOf(text).matchAll(pattern)].map(({ 0: code, 1: name = '', index }) => {
    const hasNoPorts =
      /^module\s+\w+\s*(#\s*\([^;]*?\)\s*)?(\(\s*\)\s*)?;/.test(code) && !/^[^;]*\b(in|out)put\b/.test(code);
    return {
      name,
      code,
      start: index,
      isTestBench: hasNoPorts && /\b(initial|always)\b|\.\w+\s*\(/.test(code),
    };
  });
}

/** A file with a test bench and no design. */
export function isTestBench({ text }: SourceFile): boolean {
  const modules = modulesOf(text);
  return modules.length > 0 && modules.every((module) => module.isTestBench);
}

export function refuseOtherLanguage(text: string): void {
  const vhdl = /^[ \t]*(library\s+ieee\s*;|entity\s+\w+\s+is\b|architecture\s+\w+\s+of\b)/im.exec(
    codeOf(text),
  );
  if (vhdl) {
    const entity = /^[ \t]*entity\s+(\w+)/im.exec(text)?.[1] ?? 'TOP';
    const message = `This is VHDL, and only Verilog and SystemVerilog are read. GHDL converts it: ghdl --synth --std=08 --out=verilog *.vhd -e ${entity} > ${entity}.v`;
    throw new Refusal('verilog', message, undefined, placeAt(text, vhdl.index));
  }
}

/** The modules that could be the design, the likeliest first: what a test bench drives, and then the largest. */
export function topModules(modules: readonly SourceModule[]): SourceModule[] {
  const designs = modules.filter((module) => !module.isTestBench);
  const sizes = new Map(
    designs.map((module) => [
      module,
      moduleClosure([module.name], (name) => designs.find((other) => other.name === name)?.code),
    ]),
  );
  const rank = (module: SourceModule): number => {
    const isUsed = designs.some((other) => other !== module && sizes.get(other)?.includes(module.name));
    const closure = designs.filter(({ name }) => sizes.get(module)?.includes(name));
    const isClocked = closure.some(({ code }) => /\b(pos|neg)edge\b/.test(code));
    const isDriven = modules.some(
      (bench) => bench.isTestBench && new RegExp(`\\b${module.name}\\b`).test(bench.code),
    );
    const size = closure.reduce((sum, { code }) => sum + code.replace(/\s/g, '').length, 0);
    return (isUsed ? 0 : 4) + (isClocked ? 2 : 0) + (isDriven ? 1 : 0) + size / (size + 1);
  };
  return designs
    .map((module) => ({ module, rank: rank(module) }))
    .sort((one, other) => other.rank - one.rank)
    .map(({ module }) => module);
}

export function findTop(modules: readonly SourceModule[], chosen: string | undefined): SourceModule {
  const tops = topModules(modules);
  const names = tops.map(({ name }) => name);
  const top = chosen === undefined ? tops[0] : tops.find(({ name }) => name === chosen);
  if (top) return top;
  if (chosen !== undefined && names.length > 0)
    throw new Refusal(
      'top',
      `No module is named ${chosen}. Choose ${listChoices(names)}.`,
      nearest(chosen, names) ?? names[0],
    );
  throw new Refusal(
    'verilog',
    modules.length > 0
      ? 'There is only a test bench here: no module has ports. Add the design that it tests.'
      : 'There is no module here. A design runs from "module" to "endmodule".',
  );
}

/** The names of the parameters that can be set from outside. */
export function parametersOf({ code }: SourceModule): string[] {
  const lists =
    code.match(/\bparameter\b[^]*?(?=;|\blocalparam\b|\bparameter\b|\binput\b|\boutput\b)/g) ?? [];
  return [
    ...new Set(
      lists.flatMap((list) => [...list.matchAll(/([A-Za-z_]\w*)\s*=(?!=)/g)].map(([, name = '']) => name)),
    ),
  ];
}

/** The parameter that most ports take their width from, as in [N-1:0] or [N:0]. */
export function widthParameterOf(module: SourceModule): string | undefined {
  const ranges = [...module.code.matchAll(/\b(?:in|out)put\b[\w\s]*\[[\s(]*(\w+)[\s()\d+-]*:/g)];
  const uses = (name: string): number => ranges.filter(([, used]) => used === name).length;
  return parametersOf(module)
    .filter((name) => uses(name) > 0)
    .sort((one, other) => uses(other) - uses(one))[0];
}

/** The module that holds a signal such as `u_add.sum`, and its name there. */
function homeOf(modules: readonly SourceModule[], top: SourceModule, signal: string): [SourceModule, string] {
  const path = signal.replace(/\[[^\]]*\]/g, '').split('.');
  let module = top;
  for (const instance of path.slice(0, -1).filter((part) => /^\w+$/.test(part))) {
    const { code } = module;
    const isType = ({ name }: SourceModule): boolean =>
      new RegExp(`\\b${name}\\b[^;]*\\b${instance}\\s*[([]`).test(code.slice(code.indexOf(';')));
    module = modules.find(isType) ?? module;
  }
  return [module, (path.at(-1) ?? '').replace(/\W/g, '')];
}

/** Where a signal is given a value: by an assignment or else, maybe, by an instance. Failing those, where it is declared. */
export function placesOfDrivers(text: string, topName: string, signal: string): Place[] {
  const modules = modulesOf(text);
  const [{ code, start }, name] = homeOf(modules, findTop(modules, topName), signal);
  const patterns = [
    `(?<!\\(\\s*)\\b${name}\\b\\s*(\\[[^;=]*\\]\\s*)?(,[^;=(]*\\}\\s*|\\}\\s*)?<?=(?!=)`,
    `(?<=\\.\\w+\\s*\\(\\s*)${name}\\b`,
    `\\b${name}\\b`,
  ];
  const found = patterns
    .map((pattern) => [...code.matchAll(new RegExp(pattern, 'g'))])
    .find(({ length }) => length > 0);
  return (found ?? []).map(({ index }) => placeAt(text, start + index));
}
