import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIBRARY_STYLES } from '../../scripts/policy.js';

// The browser tests meet the other style, but only iOS gets this one.
test('the policy allows the style with which React Aria holds a page still', () => {
  const source = readFileSync('node_modules/react-aria/dist/private/overlays/usePreventScroll.mjs', 'utf8');
  expect(LIBRARY_STYLES).toContain(/style\.textContent = `([^`]*)`/.exec(source)[1].trim());
});
