import type { Part } from '../../catalog/diagram';
import type { PartState, Scene } from './scene';

export function nameOf({ kind, noun, label, id }: Part): string {
  if (kind === 'terminal' || kind === 'output') return label;
  // The parts inside a block are numbered only to keep their ids apart.
  return kind === 'register' ? `${noun} ${label}` : `${noun} “${id.replace(/(?<=[a-z])\d+$/, '')}”`;
}

function sentenceOf({ part, value, chosen }: PartState, { wires }: Scene): string {
  const sources = new Set(
    wires.filter(({ route }) => route.target === part).map(({ route }) => nameOf(route.source)),
  );
  const out = wires.find((wire) => wire.route.source === part && wire.value !== undefined)?.value;
  const facts = [
    sources.size > 0 && `is fed by ${[...sources].join(' and ')}`,
    chosen !== undefined && `picks input ${part.inputs?.[chosen]}`,
    value !== undefined && `holds ${value}`,
    part.kind !== 'register' && out !== undefined && `gives ${out}`,
  ].filter(Boolean);
  return `The ${nameOf(part)} ${facts.join(', ') || 'is not in use'}.`;
}

/** The figure in words, a sentence for each part. */
export function describeScene(scene: Scene): string[] {
  return scene.parts
    .filter(({ part }) => part.kind !== 'terminal' && part.kind !== 'output')
    .map((state) => sentenceOf(state, scene));
}
