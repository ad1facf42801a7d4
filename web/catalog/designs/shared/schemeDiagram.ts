import { itemAt } from '../../../math/lists';
import {
  boothEncoder,
  type Condition,
  constant,
  type Diagram,
  type Figure,
  multiplexer,
  type Part,
  type Point,
  register,
  together,
  wire,
  type Wire,
} from '../../diagram';
import { modAdd, modAddSub, modTimes } from './modular';
import { bitsText } from './phrases';
import {
  digitText,
  looping,
  type Move,
  movesIn,
  multiplesOf,
  namesOf,
  radixOf,
  readyCycle,
  type Scheme,
  subtracting,
  windowText,
} from './scheme';

function during(scheme: Scheme, test: (move: Move) => boolean): Condition {
  return (moment) => movesIn(scheme, moment).some(test);
}

function accumulating(scheme: Scheme): Condition {
  return (moment) => looping(scheme)(moment) || during(scheme, ({ kind }) => kind === 'add')(moment);
}

function hasMove({ preparation }: Scheme, kind: Move['kind']): boolean {
  return preparation.flat().some((move) => move.kind === kind);
}

/** The registers Rk at the given columns, over a multiplexer that has 0 as its first input. */
function multiples(scheme: Scheme, columns: readonly number[], width: number, [rowY, muxY]: Point): Figure {
  const { label, signal, v, select } = namesOf(scheme);
  const ks = multiplesOf(scheme);
  const [left, right] = [itemAt(columns, 0) - 28, itemAt(columns, ks.length) + 30];
  const middle = (left + right) / 2;
  const inputLabel = (k: number): string =>
    scheme.booth ? `${k ? '±' : ''}${k}` : k.toString(2).padStart(scheme.bitsEach, '0');
  return {
    parts: [
      ...ks.map((k) =>
        register(label(k), [itemAt(columns, k), rowY], signal(k), {
          width,
          height: width < 110 ? 38 : 32,
          matters: ({ cycle }) => cycle >= readyCycle(scheme, k),
        }),
      ),
      constant('0', [itemAt(columns, 0), muxY - 36]),
      multiplexer('pick', [middle, muxY], v, select, [0, ...ks].map(inputLabel), {
        label: 'v',
        width: right - left,
        offsets: columns.map((x) => x - middle),
      }),
    ],
    wires: [wire('0', 'pick.0'), ...ks.map((k) => wire(label(k), `pick.${k}`))],
  };
}

/** The register y at the bottom, and the way up from it to the multiplexer's select. */
function digitSource(scheme: Scheme, x: number, [encoderY, registerY]: Point, selectEnd: string): Figure {
  const { bitsEach, booth, parallel } = scheme;
  const { select, window } = namesOf(scheme);
  const when = looping(scheme);
  const y = register('y', [x, registerY], 'y_q', {
    noun: 'shift register',
    width: 136,
    loads: when,
    text: ({ now, bits }) => {
      const padded = parallel ? bits + 1 : (Math.floor(bits / bitsEach) + 1) * bitsEach + 1;
      return bitsText(now('y_q'), booth ? padded : bits, parallel ? 'bottom' : 'top');
    },
  });
  const bits = { signal: window, text: windowText(scheme), valued: true, when };
  if (!booth)
    return {
      parts: [y],
      wires: [
        wire('y.t', selectEnd, {
          ...bits,
          name: 'd',
          text: (moment) => `${bits.text(moment)}${bitsEach > 1 ? '₂' : ''}`,
        }),
      ],
    };
  return {
    parts: [y, boothEncoder('Booth', [x, encoderY], select, { text: (moment) => digitText(scheme, moment) })],
    wires: [
      wire('y.t', 'Booth.b', bits),
      wire('Booth.t', selectEnd, { name: 'd', when }),
      wire('Booth.l', 'add.r', {
        signal: 'subtract',
        text: (moment) => (subtracting(scheme, moment) ? 'subtract' : 'add'),
        when,
      }),
    ],
  };
}

function clearing(scheme: Scheme, at: Point, ends: readonly [string, string]): Figure {
  if (!hasMove(scheme, 'clear')) return { parts: [], wires: [] };
  return {
    parts: [constant('clear', at, undefined, { label: '0' })],
    wires: [wire(...ends, { when: during(scheme, ({ kind }) => kind === 'clear') })],
  };
}

/** A wire into Rk for each move that writes it, drawn only in that move's cycle. */
function preparationWires(scheme: Scheme, route: (move: Move & { to: number }) => Wire): Wire[] {
  return scheme.preparation.flat().flatMap((move) => {
    if (!('to' in move)) return [];
    const doubled =
      move.kind === 'scale' && `${move.from === 'z' ? 'z' : `r${move.from}`}_times${move.factor}`;
    const when = during(scheme, (other) => other === move);
    return [
      { ...route(move), signal: doubled || 'z_q', name: `${move.to}x`, valued: true, transient: true, when },
    ];
  });
}

function diagramOf(scheme: Scheme, criticalPath: readonly string[], pieces: readonly Figure[]): Diagram {
  return { ...together(...pieces), criticalPath, publishedPath: scheme.publishedPath };
}

/** The x of the constant 0 and of each register, by the number of registers. */
const PARALLEL_COLUMNS: Readonly<Record<number, readonly number[]>> = {
  2: [70, 190, 410],
  3: [40, 130, 300, 470],
  4: [36, 110, 255, 400, 545],
  7: [36, 84, 180, 276, 372, 468, 564, 660],
};

function parallelDiagram(scheme: Scheme): Diagram {
  const ks = multiplesOf(scheme);
  const radix = radixOf(scheme);
  const columns = PARALLEL_COLUMNS[ks.length] ?? [];
  const crowded = ks.length > 4;
  const width = crowded ? 76 : 120;
  const bank = multiples(scheme, columns, width, [112, 188]);
  const [middle] = itemAt(bank.parts, bank.parts.length - 1).at;
  const x = middle - 36;
  const scalers = ks.map((k): Part => {
    const size = { width: crowded ? 76 : 110 };
    return modTimes(radix, `scale R${k}`, [itemAt(columns, k), 38], `u_pe${k}`, `r${k}_times${radix}`, size);
  });
  const loop: Figure = {
    parts: [
      ...scalers,
      (scheme.booth ? modAddSub : modAdd)('add', [x, 258], 'u_add', 'sum', { width: 150 }),
      register('z', [x, 332], 'z_q', { width: 150 }),
    ],
    wires: [
      ...ks.flatMap((k) => [
        wire(`R${k}`, `scale R${k}`, { via: [140, itemAt(columns, k) - width / 2 - 10, 4] }),
        wire(`scale R${k}`, `R${k}`, { when: looping(scheme) }),
      ]),
      wire('pick', 'add', { name: 'v' }),
      wire('z.l', 'add.t-36', { via: [x - 110, 220] }),
      wire('add', 'z', { when: accumulating(scheme) }),
      ...preparationWires(scheme, (move) => {
        const to = `R${move.to}.t-24`;
        if (move.kind !== 'scale') return wire('z.l', to, { via: [0, 64] });
        const far = move.factor === 4;
        return wire(`scale R${move.from}.b+${far ? 28 : 14}`, to, { via: [far ? 62 : 80] });
      }),
    ],
  };
  return diagramOf(scheme, radix === 8 ? ['R1', 'scale R1', 'R1'] : ['R1', 'pick', 'add', 'z'], [
    bank,
    loop,
    clearing(scheme, [x + 112, 332], ['clear.l', 'z.r']),
    digitSource(scheme, 620, [258, 332], crowded ? 'pick.b' : 'pick.r'),
  ]);
}

const SERIAL_COLUMNS: Readonly<Record<number, readonly number[]>> = {
  1: [310, 400],
  2: [270, 350, 490],
  4: [282, 340, 440, 540, 640],
};

function serialDiagram(scheme: Scheme): Diagram {
  const { scaled, scaler } = namesOf(scheme);
  const count = multiplesOf(scheme).length;
  const bypass = hasMove(scheme, 'add');
  const tripling = during(scheme, ({ kind }) => kind === 'add');
  // The path through z comes in at the adder's first input, and so misses the multiplexer for the sign.
  const size = { width: 230, delay: { adders: 2, multiplexers: 1 } };
  const augend = multiplexer('augend', [144, 216], 'augend', (moment) => BigInt(tripling(moment)), [
    '8z',
    'z',
  ]);
  const loop: Figure = {
    parts: [
      register('z', [120, 62], 'z_q'),
      modTimes(radixOf(scheme), 'scale z', [120, 132], scaler, scaled),
      ...(bypass ? [augend] : []),
      (scheme.booth ? modAddSub : modAdd)('add', [200, 284], 'u_add', 'sum', size),
    ],
    wires: [
      wire('z', 'scale z'),
      ...(bypass
        ? [wire('scale z', 'augend.0'), wire('z', 'augend.1', { via: [94, 204, 182] }), wire('augend', 'add')]
        : [wire('scale z', 'add')]),
      wire('pick', 'add.t+80', { name: 'v' }),
      wire('add', 'z', { via: [334, 0, 22], when: accumulating(scheme) }),
      ...preparationWires(scheme, (move) => {
        if (move.kind !== 'scale') return wire('z.t+40', `R${move.to}`, { via: [20] });
        const far = move.factor === 4;
        return wire(`scale z.r${far ? '-8' : '+8'}`, `R${move.to}`, { via: far ? [220, 4] : [236, 26] });
      }),
    ],
  };
  return diagramOf(
    scheme,
    ['z', 'scale z', ...(bypass ? ['augend'] : []), 'add', 'z'],
    [
      multiples(scheme, SERIAL_COLUMNS[count] ?? [], count > 2 ? 88 : 124, [62, 150]),
      loop,
      clearing(scheme, [24, 62], ['clear.r', 'z.l']),
      digitSource(
        scheme,
        count > 1 ? 610 : 540,
        scheme.booth ? [234, 316] : [0, 284],
        count > 2 ? 'pick.b' : 'pick.r',
      ),
    ],
  );
}

export function drawScheme(scheme: Scheme): Diagram {
  return scheme.parallel ? parallelDiagram(scheme) : serialDiagram(scheme);
}
