import { MODEL_WIDTHS } from '../catalog/hardware';
import { Model } from './model';

/** A design by itself, or a core built round it. */
export type ModelKind = 'unit' | 'core';

/** A design that is built in several digit or word sizes has models for each. */
export function variantName(design: string, chunk?: number): string {
  return chunk === undefined ? design : `${design}-by${chunk}`;
}

export function modelFile(kind: ModelKind, design: string, width: number): string {
  return `${kind}-${design}-${width}.wasm`;
}

/** Loads each model once, on demand, and makes fresh instances of it. */
export class ModelStore {
  private readonly modules = new Map<string, Promise<WebAssembly.Module>>();

  constructor(private readonly read: (file: string) => Promise<BufferSource>) {}

  /** The narrowest model that holds `bits`. */
  async open(kind: ModelKind, design: string, bits: number): Promise<Model> {
    const width = MODEL_WIDTHS.find((candidate) => candidate >= bits);
    if (width === undefined) throw new Error(`No model is ${bits} bits wide`);
    return new Model(await WebAssembly.instantiate(await this.module(modelFile(kind, design, width))));
  }

  private module(file: string): Promise<WebAssembly.Module> {
    let module = this.modules.get(file);
    if (!module) {
      module = this.read(file).then((bytes) => WebAssembly.compile(bytes));
      this.modules.set(file, module);
      // A failed download must not be remembered, or trying again could never help.
      module.catch(() => this.modules.delete(file));
    }
    return module;
  }
}
