import { describe, expect, it } from 'vitest';
import { ALL_DESIGNS, findDesign } from '../../web/catalog/designs';
import { adder, read, register, wire } from '../../web/catalog/diagram';
import { criticalPathOf, criticalRoutes } from '../../web/trace/wiring';
import { boundsOf, boxOf, overlap, routesOf, runsOf } from '../../web/trace/wiring';
import { sceneOf } from '../../web/views/datapath/scene';
import { describeScene } from '../../web/views/datapath/words';
import { textWidth } from '../../web/views/text';
import { ends, momentsOf } from '../support/moments';

const figuresOf = (diagram) => [diagram, ...diagram.parts.flatMap(({ inside }) => inside ?? [])];
const pairsOf = (list) =>
  list.flatMap((first, index) => list.slice(index + 1).map((second) => [first, second]));
const nameOf = ({ wire }) => `${wire.from} → ${wire.to}`;
const showing = (moment, more) => ({ moment, concealed: false, criticalPath: false, whole: String, ...more });

function readSignals({ parts, wires }, moment) {
  for (const { signal, select, text, when, loads, matters } of [...parts, ...wires]) {
    for (const reading of [signal, select, text, when, loads, matters]) if (reading) read(reading, moment);
  }
}

/** Wires may cross, but two of different sources may share a line only to end at the same place. */
function runTogether(a, b) {
  if (a.source === b.source || String(a.points.at(-1)) === String(b.points.at(-1))) return false;
  const shared = (low, high, r, s) => Math.min(r[high], s[high]) - Math.max(r[low], s[low]);
  return runsOf(a).some((r) =>
    runsOf(b).some(
      (s) => overlap(r, s, 3) && Math.max(shared('left', 'right', r, s), shared('top', 'bottom', r, s)) > 0,
    ),
  );
}

function tangles(diagram) {
  const routes = routesOf(diagram);
  // A wire ends on an outline, which at a multiplexer's ends lies inside its box.
  const pierces = (route, part) =>
    runsOf(route).some((run) =>
      overlap(run, boxOf(part), [route.source, route.target].includes(part) ? -6 : 1),
    );
  return [
    ...pairsOf(diagram.parts).flatMap(([a, b]) =>
      a.id === b.id || overlap(boxOf(a), boxOf(b), 2) ? `${a.id} overlaps ${b.id}` : [],
    ),
    ...diagram.parts.flatMap((part) =>
      !part.inputs && textWidth(part.label) > part.width + 4 ? `${part.id} is too narrow` : [],
    ),
    ...routes.flatMap((route) =>
      diagram.parts
        .filter((part) => pierces(route, part))
        .map(({ id }) => `${nameOf(route)} runs through ${id}`),
    ),
    ...pairsOf(routes).flatMap(([a, b]) =>
      !(a.wire.transient && b.wire.transient) && runTogether(a, b)
        ? `${nameOf(a)} runs along ${nameOf(b)}`
        : [],
    ),
  ];
}

function labelFaults({ parts, wires }) {
  const labelled = wires.filter(({ label }) => label);
  return [
    ...wires
      .filter(({ valued, label }) => valued && !label)
      .map(({ route }) => `no room on ${nameOf(route)}`),
    ...pairsOf(labelled).flatMap(([a, b]) =>
      overlap(a.label.box, b.label.box) ? `${a.label.text} overlaps ${b.label.text}` : [],
    ),
    ...labelled.flatMap(({ label }) =>
      parts
        .filter(({ part }) => overlap(label.box, boxOf(part)))
        .map(({ part }) => `${label.text} overlaps ${part.id}`),
    ),
  ];
}

/** A live multiplexer whose output is not its chosen input is wired differently from the RTL. */
function miswired({ parts, wires }) {
  return parts.flatMap(({ part, chosen }) => {
    if (chosen === undefined) return [];
    const input = wires.find(({ route, live }) => live && route.target === part && route.input === chosen);
    const output = wires.find(({ route, live }) => live && route.source === part && !route.wire.signal);
    return input && (input.value === undefined || !output?.value || input.value === output.value)
      ? []
      : part.id;
  });
}

describe.each(ALL_DESIGNS)('the diagram of $id', (design) => {
  const { diagram } = design;

  it.each([8, 256, 521])('names only signals that the model for %i bits has', async (bits) => {
    const [, moment] = await momentsOf(design, bits);
    for (const figure of figuresOf(diagram)) expect(() => readSignals(figure, moment)).not.toThrow();
  });

  it('fits a panel, with no overlap and no wire through a part', () => {
    expect(figuresOf(diagram).flatMap(tangles)).toEqual([]);
    const { left, right, top, bottom } = boundsOf(diagram);
    expect(right - left).toBeLessThanOrEqual(708);
    expect(bottom - top).toBeLessThanOrEqual(388);
  });

  it.each([8, 256])(
    'has room for values of %i bits, and multiplexers that agree with the model',
    async (bits) => {
      const faults = ends(await momentsOf(design, bits)).flatMap((moment) => {
        const main = sceneOf(diagram, showing(moment));
        const insides = main.parts.filter(({ part, live }) => live && part.inside).slice(-2);
        const scenes = [main, ...insides.map(({ part }) => sceneOf(part.inside, showing(moment)))];
        return scenes.flatMap((scene) => [...labelFaults(scene), ...miswired(scene)]);
      });
      expect([...new Set(faults)]).toEqual([]);
    },
  );

  it('conceals wires and choices in predict mode', async () => {
    for (const moment of await momentsOf(design, 8)) {
      const scene = sceneOf(diagram, showing(moment, { concealed: true }));
      expect(scene.wires.filter(({ live, value, label }) => live || value || label)).toEqual([]);
      expect(describeScene(scene).join(' ')).not.toMatch(/picks|gives/);
    }
  });

  it('has a connected critical path from a register to a register', () => {
    const routes = criticalRoutes(diagram);
    expect([routes[0].source.kind, routes.at(-1).target.kind]).toEqual(['register', 'register']);
  });
});

it.each(Object.entries({ r2im: 3, r2pim: 2, r4bim: 4, r4pim: 2, r4bpim: 2, r8bim: 5, r8pim: 3, r8bpim: 3 }))(
  'counts as many adders on the critical path of %s as Table 4.5 of the thesis',
  (id, adders) => expect(criticalPathOf(findDesign(id).diagram, { bits: 8 }).adders).toBe(adders),
);

it('lights only the chosen multiple, and nothing once the product is done', async () => {
  const design = findDesign('r4pim');
  const moments = await momentsOf(design, 8, 0, { x: 200n, y: 123n });
  const liveIn = (cycle) =>
    sceneOf(design.diagram, showing(moments[cycle]))
      .wires.filter(({ live }) => live)
      .map(({ route }) => nameOf(route));
  expect(liveIn(5).filter((name) => /pick\.\d/.test(name))).toEqual(['R2 → pick.2']);
  expect(liveIn(9)).toEqual([]);
  expect(describeScene(sceneOf(design.diagram, showing(moments[5]))).join(' ')).toContain(
    'picks input 10, gives 94',
  );
});

it.each([1, 2, 4, 8])(
  'writes the values of GF(2⁸) whole, in binary, with digits of %i bits',
  async (chunk) => {
    const design = findDesign('digit-serial');
    const whole = (value) => `0b${value.toString(2)}`;
    const moments = await momentsOf(design, 8, chunk, { p: 0x11bn, x: 0xd7n, y: 0xe3n });
    const scenes = moments.flatMap((moment) =>
      figuresOf(design.diagram).map((figure) => sceneOf(figure, showing(moment, { whole }))),
    );
    const texts = scenes.flatMap(({ wires, parts }) => [
      ...wires.flatMap(({ label }) => label?.text ?? []),
      ...parts.map(({ shown }) => shown),
    ]);
    expect(scenes.flatMap(({ wires }) => wires).some(({ label }) => /0b\d{8}$/.test(label?.text))).toBe(true);
    expect(texts.filter((text) => text.includes('…'))).toEqual([]);
    expect(scenes.flatMap(labelFaults)).toEqual([]);
  },
);

describe('the checks of a diagram', () => {
  const parts = [
    register('a', [70, 20], 'made_up'),
    adder('b', [70, 80]),
    adder('c', [70, 140]),
    adder('d', [90, 150]),
  ];
  const faulty = { parts, wires: [wire('a', 'c')], criticalPath: ['a', 'b'] };

  it('notice a made-up signal', async () => {
    const [moment] = await momentsOf(findDesign('r2im'), 8);
    expect(() => readSignals(faulty, moment)).toThrow('no signal made_up');
  });

  it('notice an overlap, a wire through a part and a broken path', () => {
    expect(tangles(faulty)).toEqual(['c overlaps d', 'a → c runs through b']);
    expect(() => criticalRoutes(faulty)).toThrow('No wire runs from a to b');
  });
});
