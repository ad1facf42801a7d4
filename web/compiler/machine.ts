import type { Design } from '../catalog/design';
import { findDesign } from '../catalog/designs';
import { dividerLatency, LEAN, type MachineKind } from '../catalog/hardware';
import type { Domain, Machine, Unit, UnitKind } from './types';

export interface MachineChoice {
  /** `ideal` if absent, as in a link. */
  readonly machine?: MachineKind;
  readonly design: string;
  readonly muls: number;
}

function domainOf({ rBits, lazy }: Design): Domain {
  if (rBits === undefined) return 'plain';
  return lazy ? 'lazy' : 'montgomery';
}

/** A unit that holds one operation at a time. */
export function plainUnit(kind: UnitKind, design: string, count: number, latency: number): Unit {
  return { kind, design, count, latency, interval: latency };
}

export function machineOf(
  { machine: kind = 'ideal', design: id, muls }: MachineChoice,
  bits: number,
): Machine {
  const design = findDesign(id);
  const others =
    kind === 'lean'
      ? [plainUnit('add', 'lean-add', 1, LEAN.addLatency)]
      : [plainUnit('add', 'add-sub', 1, 1), plainUnit('div', 'euclid', 1, dividerLatency(bits))];
  return {
    kind,
    field: { kind: 'prime', bits, domain: domainOf(design) },
    units: [plainUnit('mul', id, muls, design.latency(bits)), ...others],
  };
}

export function unitOf({ kind: machine, units }: Machine, kind: UnitKind): Unit {
  const unit = units.find((row) => row.kind === kind);
  if (unit === undefined) throw new Error(`The ${machine} machine has no unit for ${kind}`);
  return unit;
}

/** The row of the multipliers. */
export function multipliersOf(machine: Machine): Unit {
  return unitOf(machine, 'mul');
}
