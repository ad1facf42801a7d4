import { Readable } from 'node:stream';
import { runCommand } from '../../cli/commands';
import { formatLink } from '../../web/config/link';

/** `fieldscope run`, on links or on the keys of protocol links. */
export async function run(...links) {
  const lines = [];
  const spelt = links.map((link) =>
    typeof link === 'string'
      ? link
      : formatLink(
          'protocol',
          Object.fromEntries(Object.entries(link).map(([key, value]) => [key, String(value)])),
        ),
  );
  await runCommand(['run', '-'], {
    appDir: 'public',
    input: () => Readable.from([spelt.join('\n')]),
    print: (line) => lines.push(JSON.parse(line)),
    warn: (line) => lines.push(line),
  });
  return lines;
}

// The fewest cycles, and so the least time to simulate.
export const QUICK = { design: 'r8bpim', muls: 1, coords: 'jacobian', schedule: 'list' };
