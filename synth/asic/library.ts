import { mean } from 'd3-array';
import { SynthesisError } from '../job';
import { groupsOf, parseLiberty, type Group } from './liberty';
import { compileLogic, type Logic } from './logic';
import { lookupTable, type Conditions } from './table';

export interface Pin {
  readonly name: string;
  readonly capacitancePf: number;
  /** Spent inside the cell when this pin toggles: the mean over rise and fall, and over the causes listed. */
  readonly internalPj: (conditions: Conditions) => number;
}

export interface Cell {
  readonly area: number;
  readonly leakageNw: number;
  readonly isFlipFlop: boolean;
  readonly inputs: readonly Pin[];
  /** A flip-flop's `logic` gives its output after the next clock edge. */
  readonly outputs: readonly (Pin & { readonly logic: Logic })[];
}

export interface Library {
  readonly volts: number;
  readonly cell: (name: string) => Cell;
}

const UNITS = {
  time_unit: '1ns',
  voltage_unit: '1V',
  leakage_power_unit: '1nW',
  capacitive_load_unit: '1,pf',
};

function readPin(pin: Group, library: Group): Pin {
  const templates = groupsOf(library, 'power_lut_template');
  const tables = groupsOf(pin, 'internal_power')
    .flatMap((power) => power.groups)
    .map((table) =>
      lookupTable(
        table,
        templates.find(({ name }) => name === table.name),
      ),
    );
  return {
    name: pin.name,
    capacitancePf: Number(pin.attributes.get('capacitance') ?? 0),
    internalPj: (conditions) => mean(tables, (table) => table(conditions)) ?? 0,
  };
}

function isPlainFlipFlop({ attributes }: Group): boolean {
  return (
    !attributes.has('clear') && !attributes.has('preset') && /^\w+$/.test(attributes.get('clocked_on') ?? '')
  );
}

function readCell(cell: Group, library: Group): Cell {
  const [flipFlop] = groupsOf(cell, 'ff');
  if (groupsOf(cell, 'latch').length > 0 || (flipFlop !== undefined && !isPlainFlipFlop(flipFlop))) {
    throw new SynthesisError(
      `Cannot simulate ${cell.name}. Use rising-edge flip-flops with a synchronous reset.`,
    );
  }
  const pins = (direction: string): Group[] =>
    groupsOf(cell, 'pin').filter((pin) => pin.attributes.get('direction') === direction);
  const inputs = pins('input').map((pin) => readPin(pin, library));
  const names = inputs.map((pin) => pin.name);
  const logicOf = (pin: Group): Logic => {
    const text = pin.attributes.get('function') ?? '';
    if (flipFlop === undefined) return compileLogic(text, names);
    const [state] = flipFlop.name.split(',');
    return compileLogic(`${text === state ? '' : '!'}(${flipFlop.attributes.get('next_state')})`, names);
  };
  return {
    area: Number(cell.attributes.get('area')),
    leakageNw: Number(cell.attributes.get('cell_leakage_power') ?? 0),
    isFlipFlop: flipFlop !== undefined,
    inputs,
    outputs: pins('output').map((pin) => ({ ...readPin(pin, library), logic: logicOf(pin) })),
  };
}

/** Cells are read on first use, so a library may hold others that cannot be simulated. */
export function readLibrary(text: string): Library {
  const library = parseLiberty(text);
  for (const [attribute, unit] of Object.entries(UNITS)) {
    if (library.attributes.get(attribute)?.replaceAll(' ', '') !== unit) {
      throw new SynthesisError(`The library's ${attribute} must be ${unit}.`);
    }
  }
  const cells = new Map<string, Cell>();
  const load = (name: string): Cell => {
    const group = groupsOf(library, 'cell').find((cell) => cell.name === name);
    if (group === undefined) throw new SynthesisError(`The library has no cell named ${name}.`);
    const cell = readCell(group, library);
    cells.set(name, cell);
    return cell;
  };
  return {
    volts: Number(library.attributes.get('nom_voltage')),
    cell: (name) => cells.get(name) ?? load(name),
  };
}
