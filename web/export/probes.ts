import type { Column } from '../catalog/explanation';
import { UNITS } from '../compiler/encode';
import { indices, itemAt } from '../math/lists';
import type { RegisterState } from '../sim/core/types';
import type { CoreSubject, Subject, UnitSubject } from './subject';
import type { Channel, Probe } from './vcd';

const UNIT_PORTS = ['start_i', 'n_i', 'p_i', 'x_i', 'y_i', 'busy_o', 'done_o', 'result_o'];
const CORE_SIGNALS = ['busy_o', 'pc', 'bit_index_o', 'this_bit', 'leave_o', 'row_o'];

/** The ports, and the signals of the page's trace and datapath. */
function unitProbe({ model, run }: UnitSubject): Probe {
  const { module, precomputed, explanation, diagram } = run.design;
  const ports = [...UNIT_PORTS, ...(precomputed ? ['precomputed_i'] : [])];
  const drawn = [...diagram.parts, ...diagram.wires].flatMap(({ signal }) =>
    typeof signal === 'string' ? signal : [],
  );
  const plain = (signal: string): Pick<Column, 'signal' | 'element'> => ({ signal });
  const wanted = [...ports.map(plain), ...explanation.columns, ...drawn.map(plain)];
  const channels = new Map<string, Channel>();
  let signals = run.signals(0);
  for (const { signal, element } of wanted) {
    const name = (element === undefined ? signal : `${signal}_${element}`).replace(/\W+/g, '_');
    channels.set(name, { name, bits: model.bitsOf(signal), read: () => signals(signal, element) });
  }
  return { top: module, channels: [...channels.values()], goTo: (cycle) => (signals = run.signals(cycle)) };
}

/** The sequencer, the ports of each unit that the program uses, and the registers. */
function coreProbe({ model, run }: CoreSubject): Probe {
  const { blocks, registerCount } = run.job.program;
  let registers: readonly RegisterState[] = [];
  let wereStill = false;

  const control = CORE_SIGNALS.map((name) => ({
    name,
    bits: model.bitsOf(name),
    read: () => model.read(name),
  }));
  const units = UNITS.flatMap((scope, slot): Channel[] => {
    if (!blocks.some(({ ops }) => ops.some(({ unit }) => unit === scope))) return [];
    return [
      ...['start', 'done'].map((name) => ({
        scope,
        name,
        bits: 1,
        read: () => (model.read(name) >> BigInt(slot)) & 1n,
      })),
      ...['left', 'right', 'result'].map((name) => ({
        scope,
        name,
        bits: model.bitsOf(name),
        read: () => model.read(name, slot),
      })),
    ];
  });
  const file = indices(registerCount).map((index) => ({
    scope: 'registers',
    name: `r${index}`,
    bits: model.bitsOf('value_o'),
    read: () => itemAt(registers, index).value,
  }));

  const goTo = (cycle: number): void => {
    run.seek(cycle);
    // Reading the registers is slow, and they change only with an event or just after one.
    const areStill = model.readSmall('event_o') === 0;
    if (!areStill || !wereStill) ({ registers } = run.frame(cycle));
    wereStill = areStill;
  };
  return { top: 'core', channels: [...control, ...units, ...file], goTo };
}

/** It must be taken through the cycles in order. */
export function probeOf(subject: Subject): Probe {
  return subject.kind === 'unit' ? unitProbe(subject) : coreProbe(subject);
}
