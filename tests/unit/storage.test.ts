import { afterEach, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { json, Stored } from '../../web/ui/storage';

afterEach(() => vi.unstubAllGlobals());

function storedIn(localStorage) {
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('localStorage', localStorage);
  return new Stored('key', json(z.array(z.int())), []);
}

test.each([
  ['[1,2]', [1, 2]],
  ['[1,', []],
  ['{"a":1}', []],
  ['null', []],
  [null, []],
])('stored text %s reads as %j', (text, value) =>
  expect(storedIn({ getItem: () => text }).get()).toEqual(value),
);

test('a value lasts in memory where storage is blocked', () => {
  const refuse = () => {
    throw new Error('Blocked');
  };
  const stored = storedIn({ getItem: refuse, setItem: refuse });
  expect(stored.set([3])).toBe(false);
  expect(stored.get()).toEqual([3]);
});

test('a bare string is stored as it is, in the area that was named, and undefined removes it', () => {
  const items = new Map([['key', 'dark']]);
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('sessionStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  });
  const stored = new Stored('key', z.string(), undefined, 'sessionStorage');
  expect(stored.get()).toBe('dark');
  expect(stored.set('light')).toBe(true);
  expect([...items]).toEqual([['key', 'light']]);
  stored.set(undefined);
  expect([...items]).toEqual([]);
});
