import type { Design } from '../../catalog/design';
import type { Operands } from '../../catalog/explanation';
import { modPow } from '../../math/field';
import type { ModelStore } from '../models';
import { runUnit } from './run';

export interface Product {
  readonly x: bigint;
  readonly y: bigint;
  readonly result: bigint;
}

/** An ordinary product, as the four Montgomery products that it takes. */
export interface Conversion {
  readonly xIn: Product;
  readonly yIn: Product;
  readonly multiply: Product;
  readonly out: Product;
}

/** Each product is run on the model. A design that needs no conversion gives nothing. */
export async function runConversion(
  design: Design,
  operands: Operands,
  models: ModelStore,
): Promise<Conversion | undefined> {
  if (design.rBits === undefined || design.operator !== 'multiply') return undefined;
  const rSquared = modPow(4n, BigInt(design.rBits(operands.bits, operands.chunk)), operands.p);
  const product = async (x: bigint, y: bigint): Promise<Product> => {
    const { result } = await runUnit(design, { ...operands, x, y }, models);
    return { x, y, result };
  };
  const xIn = await product(operands.x, rSquared);
  const yIn = await product(operands.y, rSquared);
  const multiply = await product(xIn.result, yIn.result);
  return { xIn, yIn, multiply, out: await product(multiply.result, 1n) };
}
