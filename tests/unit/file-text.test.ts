import { PassThrough, Readable } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { runCommand } from '../../cli/commands';
import { textOf } from '../../web/config/fileText';

const ENCODERS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'Windows-1252': (text) => Buffer.from(text.replace('–', '\x96').replace('’', '\x92'), 'latin1'),
};

test.each(Object.keys(ENCODERS))('reads %s', async (name) => {
  const late = `${'a,8,1\n'.repeat(40_000)}é\n`;
  for (const text of [
    'Time (µs)\n1.5\n',
    'Area (mm²)',
    'r = X1² · Y1',
    'Carrés – l’été\n',
    'a+b-c',
    'msg=café',
    '',
    late,
  ])
    expect(await textOf(ENCODERS[name](text.replaceAll('\n', '\r\n')))).toBe(text);
});

test('refuses what is not text, but not text that starts like a picture’s file', async () => {
  await expect(textOf(Buffer.from([0x50, 0x4b, 3, 4, 0, 0]))).rejects.toThrow('not plain text');
  expect(await textOf(Buffer.from('BMW,256,1 µs'))).toBe('BMW,256,1 µs');
});

function run(input) {
  const lines = [];
  const print = (line) => lines.push(line);
  return {
    lines,
    done: runCommand(['run', '-'], { appDir: 'public', input: () => input, print, warn: print }),
  };
}

test.each(Object.keys(ENCODERS))('run - reads links in %s, wherever the pipe cuts them', async (name) => {
  const bytes = ENCODERS[name]('#/multiplier?design=café\r\n\r\n#/multiplier?design=µ');
  const pairs = Array.from({ length: bytes.length / 2 + 1 }, (_, at) => bytes.subarray(2 * at, 2 * at + 2));
  const { lines, done } = run(Readable.from(pairs));
  await done;
  expect(lines).toEqual([expect.stringContaining('“café”'), expect.stringContaining('“µ”')]);
});

test('run - answers a link before its input ends, and names input that is not text', async () => {
  const input = new PassThrough();
  const { lines, done } = run(input);
  input.write('#/multiplier?p=23&x=7&y=7\n');
  await vi.waitFor(() => expect(lines).toHaveLength(1), { timeout: 10_000 });
  input.end(Buffer.from([1, 0, 0, 2]));
  expect(await done).toBe(1);
  expect(lines[1]).toContain('Standard input could not be read. It is not plain text.');
});
