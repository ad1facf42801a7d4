import type { Value } from '../../catalog/blocks';
import { findDesign } from '../../catalog/designs';
import { constantOf } from '../../compiler/graph';
import type { CompiledBlock, Machine, OperationKind } from '../../compiler/types';
import { quantity } from '../../config/numberText';
import { modInverse } from '../../math/field';
import { type Job, montgomeryFactor } from '../../sim/core/job';

const SIGNS: Readonly<Record<OperationKind, string>> = { add: '+', sub: '−', mul: '×', div: '÷' };

export function divides({ ops }: CompiledBlock): boolean {
  return ops.some(({ op }) => op === 'div');
}

/** A result goes by its operation's number, so that each line shows what it waits for. */
export function operationTexts({ ops }: CompiledBlock): string[] {
  const operand = (value: Value): string => (typeof value === 'string' ? value : `#${value}`);
  return ops.map(({ op, left, right }) => `${operand(left)} ${SIGNS[op]} ${operand(right)}`);
}

export function unitsText({ muls, mulCycles, divCycles }: Machine, block: CompiledBlock): string {
  const units = [
    `${quantity(muls, 'multiplier')} (× takes ${quantity(mulCycles, 'cycle')})`,
    '1 adder (+ and − take 1 cycle)',
    ...(divides(block) ? [`1 divider (÷ takes ${quantity(divCycles, 'cycle')})`] : []),
  ];
  return new Intl.ListFormat('en-GB').format(units);
}

export function arithmeticText({ design, p }: Job): string {
  const modulo = `Work out each value modulo ${p}`;
  if (!findDesign(design).rBits) return `${modulo}.`;
  const inverse = modInverse(montgomeryFactor(design, p), p);
  return `${modulo}. Here × is Montgomery’s product: u × v = u·v·R⁻¹, with R⁻¹ = ${inverse}.`;
}

/** A constant needs a mention only on a Montgomery core, which holds it times R. */
export function inputTexts(inputs: Job['inputs']): string[] {
  return [...inputs]
    .filter(([name, value]) => constantOf(name) !== value)
    .map(([name, value]) => (constantOf(name) === undefined ? `${name} = ${value}` : `“${name}” = ${value}`));
}
