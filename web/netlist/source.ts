// What can be told of a user's Verilog before Yosys reads it: its files, its modules, and where a name stands.
// The text may be anyone's, so no pattern here may scan far from each of many starts: hence the bounded repeats.
import { bisectRight, greatest, rollup, sort, sum } from 'd3-array';
import { listChoices, nearest } from '../config/fields';
import { type Place, Refusal } from '../math/refusal';

export const MOST_FILES = 100;
export const MOST_MODULES = 250;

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

const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"?/g;

/** Several files are edited as one text, in which a line that starts like this begins each. */
const FILE_HEADING = '// File: ';

export function joinFiles(files: readonly SourceFile[]): string {
  if (files.length === 1) return files[0]?.text ?? '';
  // A macro or a package must be defined before its use.
  return sort(files, ({ text }) => Number(modulesOf(text).length > 0))
    .map(({ name, text }) => {
      // Many files begin with just such a comment of their own.
      const body = text.replace(new RegExp(`^${FILE_HEADING}`, 'gm'), '//  File: ').trimEnd();
      return `${FILE_HEADING}${name.replace(/\s/g, ' ')}\n${body}\n`;
    })
    .join('\n');
}

/** Each file of the text, and the line of the text that is its first. */
export function splitFiles(text: string): (SourceFile & { readonly line: number })[] {
  const headings = [...text.matchAll(COMMENT_OR_STRING)].filter(
    ({ 0: comment, index }) => comment.startsWith(FILE_HEADING) && (text[index - 1] ?? '\n') === '\n',
  );
  const placeOf = placesIn(text);
  const files = headings.map(({ 0: heading, index }, order) => ({
    name: heading.slice(FILE_HEADING.length).trim(),
    text: text.slice(index + heading.length + 1, headings[order + 1]?.index),
    line: placeOf(index).line + 1,
  }));
  return [{ name: '', text: text.slice(0, headings[0]?.index), line: 1 }, ...files];
}

/** Spaces in place of the text, so that what follows keeps its line and column. */
export function blank(text: string): string {
  return text.replace(/[^\n]/g, ' ');
}

function codeOf(text: string): string {
  return text.replace(COMMENT_OR_STRING, blank);
}

function squeezed(code: string): string {
  return code.replace(/\s+/g, ' ');
}

function placesIn(text: string): (index: number) => Place {
  const starts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  return (index) => {
    const line = bisectRight(starts, index);
    return { line, column: index - (starts[line - 1] ?? 0) + 1 };
  };
}

export function placeAt(text: string, index: number): Place {
  return placesIn(text)(index);
}

export function modulesOf(text: string): SourceModule[] {
  const pattern =
    /\bmodule\s+(?:automatic\s+)?([A-Za-z_]\w*)[^]*?(?:\bendmodule\b(?:\s*:\s*\w+)?|(?=\bmodule\b)|$)/g;
  return [...codeOf(text).matchAll(pattern)].map(({ 0: code, 1: name = '', index }) => {
    const header = squeezed(code.slice(0, code.indexOf(';') + 1));
    const hasNoPorts =
      /^module \w+ ?(# ?\(.*\) ?)?(\( ?\) ?)?;/.test(header) &&
      !/\b(in|out)put\b/.test(code.split(/\b(?:task|function)\b/, 1)[0] ?? '');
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

export function refuseTooMany(text: string): void {
  const counts = [
    ['files', splitFiles(text).length - 1, MOST_FILES],
    ['modules', modulesOf(text).length, MOST_MODULES],
  ] as const;
  for (const [what, count, limit] of counts) {
    if (count > limit)
      throw new Refusal(
        'verilog',
        `There are ${count} ${what}, and the limit is ${limit}. Keep only those of the multiplier.`,
      );
  }
}

/** The modules that could be the design, the likeliest first: what a test bench drives, and then the largest. */
export function topModules(modules: readonly SourceModule[]): SourceModule[] {
  const designs = modules.filter((module) => !module.isTestBench);
  const byName = new Map(designs.map((module) => [module.name, module]));
  const uses = new Map(
    modules.map((module) => {
      const words = new Set(module.code.match(/\w+/g));
      words.delete(module.name);
      return [module, [...words].flatMap((word) => byName.get(word) ?? [])];
    }),
  );
  const usedBy = (users: readonly SourceModule[]): Set<SourceModule> =>
    new Set(users.flatMap((user) => uses.get(user) ?? []));
  const [inner, driven] = [usedBy(designs), usedBy(modules.filter((module) => module.isTestBench))];
  const clocked = new Set(designs.filter(({ code }) => /\b(pos|neg)edge\b/.test(code)));
  const sizes = new Map(designs.map((module) => [module, squeezed(module.code).length]));
  const rank = (module: SourceModule): number => {
    const closure = new Set([module]);
    for (const member of closure) for (const used of uses.get(member) ?? []) closure.add(used);
    const isClocked = [...closure].some((member) => clocked.has(member));
    const size = sum(closure, (member) => sizes.get(member));
    return (
      (inner.has(module) ? 0 : 4) + (isClocked ? 2 : 0) + (driven.has(module) ? 1 : 0) + size / (size + 1)
    );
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
      lists.flatMap((list) => [...list.matchAll(/\b([A-Za-z_]\w*)\s*=(?!=)/g)].map(([, name = '']) => name)),
    ),
  ];
}

/** The parameter that most ports take their width from, as in [N-1:0], [N:0] or [0:N-1]. */
export function widthParameterOf(module: SourceModule): string | undefined {
  const range = /\b(?:in|out)put\b[\w ]{0,40}\[(?: ?0 ?:)?[ (]{0,8}([A-Za-z_]\w*)\b[ ()\d+-]{0,24}[:\]]/g;
  const uses = rollup(
    squeezed(module.code).matchAll(range),
    ({ length }) => length,
    ([, name]) => name,
  );
  return greatest(parametersOf(module), (name) => uses.get(name));
}

/** The names in a module's header and body, each with its rank by first appearance. */
export function wordOrderOf({ code }: SourceModule): Map<string, number> {
  const words = new Set(code.replace(/^module\s+\w+/, '').match(/\w+/g));
  return new Map([...words].map((word, order) => [word, order]));
}

/** Finds in the text the signals of a flat netlist, which are named like `u_add.sum`. */
export class SignalFinder {
  private readonly modules: readonly SourceModule[];
  private readonly top: SourceModule;
  private readonly placeOf: (index: number) => Place;

  constructor(text: string, topName: string) {
    this.modules = modulesOf(text);
    this.top = findTop(this.modules, topName);
    this.placeOf = placesIn(text);
  }

  /** Where it is given a value: by an assignment or else, maybe, by an instance. Failing those, where it is declared. */
  drivers(signal: string): Place[] {
    const select = String.raw`(?:\[[^;=]{0,80}\]\s*)?`;
    const restOfList = String.raw`(?:(?:,[^;=(]{0,200})?\}\s*)?`;
    return this.find(signal, (name) => [
      String.raw`${name}(?<!\(\s*${name})\s*${select}${restOfList}<?=(?!=)`,
      String.raw`${name}(?<=\.\w+\s*\(\s*${name})`,
      name,
    ]);
  }

  declaration(signal: string): Place | undefined {
    return this.find(signal, (name) => [name])[0];
  }

  isLoopVariable(signal: string): boolean {
    return this.find(signal, (name) => [String.raw`\bfor\s*\(\s*${name}`]).length > 0;
  }

  /** The places of the first pattern that is found in the signal's module. */
  private find(signal: string, patternsOf: (name: string) => string[]): Place[] {
    const path = signal.replace(/\[[^\]]*\]/g, '').split('.');
    const { code, start } = path
      .slice(0, -1)
      .reduce((outer, instance) => this.moduleOf(outer, instance), this.top);
    for (const pattern of patternsOf(String.raw`\b${(path.at(-1) ?? '').replace(/\W/g, '')}\b`)) {
      const found = [...code.matchAll(new RegExp(pattern, 'g'))];
      if (found.length > 0) return found.map(({ index }) => this.placeOf(start + index));
    }
    return [];
  }

  /** A name that is no instance is that of a block, which is in the same module. */
  private moduleOf(outer: SourceModule, instance: string): SourceModule {
    const use = new RegExp(String.raw`\b${instance.replace(/\W/g, '')}\s*[([]`);
    const words = new Set(
      outer.code
        .split(';')
        .slice(1)
        .flatMap((statement) => statement.slice(0, Math.max(0, statement.search(use))).match(/\w+/g) ?? []),
    );
    return this.modules.find(({ name }) => words.has(name)) ?? outer;
  }
}

export function placesOfDrivers(text: string, topName: string, signal: string): Place[] {
  return new SignalFinder(text, topName).drivers(signal);
}
