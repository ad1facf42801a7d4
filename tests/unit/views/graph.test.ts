import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bandsOf } from '../../../web/trace/graphLayers';
import { layOutGraph as place } from '../../../web/views/graphLayout';
import { offsetShowing } from '../../../web/views/graphMotion';
import { textWidth } from '../../../web/views/text';
import { randomBlocks, serialBlock } from './blocks';

const layOutGraph = (block, panel) => place(block, bandsOf(block), panel);

const panel = { width: 620, height: 230 };
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const chainOf = (length) =>
  serialBlock(Array.from({ length }, (_, id) => ['X3', id ? id - 1 : 'X', 'mul', 'Y']));

test('nodes hold their labels and keep apart, and every dependency points right', () => {
  fc.assert(
    fc.property(randomBlocks, (block) => {
      const { nodes, edges, width, height } = layOutGraph(block, panel);
      const nodeOf = (id) => nodes.find(({ op }) => op.id === id);
      expect(nodes).toHaveLength(block.ops.length);
      for (const node of nodes) {
        expect(node.width).toBeGreaterThan(textWidth(node.label));
        expect(nodes.filter((other) => overlap(node, other))).toEqual([node]);
        expect(
          Math.min(node.x, node.y, width - node.x - node.width, height - node.y - node.height),
        ).toBeGreaterThan(0);
      }
      expect(edges.map(({ from, to }) => `${from}>${to}`).sort()).toEqual(
        block.ops.flatMap(({ id, after }) => after.map((from) => `${from}>${id}`)).sort(),
      );
      for (const { from, to } of edges)
        expect(nodeOf(from).x + nodeOf(from).width).toBeLessThan(nodeOf(to).x);
    }),
    { seed: 2, numRuns: 25 },
  );
});

test('a graph fills the panel if it can, and overflows it if not', () => {
  expect(layOutGraph(chainOf(0), panel)).toMatchObject({ ...panel, nodes: [] });
  expect(layOutGraph(chainOf(12), panel)).toMatchObject(panel);
  expect(layOutGraph(chainOf(20), panel).width).toBeGreaterThan(panel.width);
});

test('only the edges between successive operations of the chain are on it', () => {
  const block = serialBlock([
    ['a', 'X', 'mul', 'Y'],
    ['b', 0, 'mul', 'Y'],
    ['c', 0, 'add', 1],
  ]);
  const { edges } = layOutGraph({ ...block, longestChain: [0, 1, 2] }, panel);
  expect(edges.filter(({ onChain }) => !onChain)).toMatchObject([{ from: 0, to: 2 }]);
});

test('independent formulas are captioned apart, and dependent ones together', () => {
  const layOut = (operand) =>
    layOutGraph(
      serialBlock([
        ['a', 'X', 'mul', 'Y', 'Doubling'],
        ['b', operand, 'mul', 'Y', 'Addition'],
      ]),
      panel,
    );
  const { captions, nodes } = layOut('X');
  expect(captions.map(({ text }) => text)).toEqual(['Doubling', 'Addition']);
  expect(nodes.map(({ y }) => y > captions[1].y)).toEqual([false, true]);
  expect(layOut(0)).toMatchObject({
    captions: [{ text: 'Doubling, then Addition' }],
    edges: [{ from: 0, to: 1 }],
  });
});

test('following scrolls no further than it must, and favours the first span', () => {
  expect(offsetShowing([[200, 240]], 100, 300)).toBe(100);
  expect(offsetShowing([[500, 540]], 100, 300)).toBe(268);
  expect(
    offsetShowing(
      [
        [900, 940],
        [100, 140],
      ],
      0,
      300,
    ),
  ).toBe(668);
});
