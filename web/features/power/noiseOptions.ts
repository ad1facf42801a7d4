import { countText } from '../../config/numberText';
import { fieldBitsOf, type Target } from '../../sim/power/target';
import type { Option } from '../../ui/choice';

/** A trace's height grows with the field, so the choices do too. */
const MULTIPLES = [0, 0.5, 1, 2, 4, 8, 16];

export function noiseOptions(target: Target, chosen: number): Option[] {
  const deviations = new Set([...MULTIPLES.map((times) => Math.round(times * fieldBitsOf(target))), chosen]);
  return [...deviations]
    .sort((a, b) => a - b)
    .map((deviation) => ({
      id: String(deviation),
      label: deviation === 0 ? 'None' : `σ = ${countText(deviation)} toggles`,
    }));
}
