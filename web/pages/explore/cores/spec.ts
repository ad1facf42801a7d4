import type { ProgramChoice } from '../../../catalog/program';

/** One point of the space of cores, on any technology. */
export interface CoreSpec extends ProgramChoice {
  readonly design: string;
  readonly bits: number;
  readonly muls: number;
}

/** Its name in links, such as `core.r4pim.256.3.projective.baldwin.da`. */
export function coreId({ design, bits, muls, coords, formulas, method }: CoreSpec): string {
  return `core.${design}.${bits}.${muls}.${coords}.${formulas}.${method}`;
}

/** The parts of a name, which may not all exist. */
export function parseCoreId(id: string): CoreSpec | undefined {
  const [, design = '', bits, muls, coords = '', formulas = '', method = ''] = id.split('.');
  const spec = { design, bits: Number(bits), muls: Number(muls), coords, formulas, method };
  return coreId(spec) === id ? spec : undefined;
}
