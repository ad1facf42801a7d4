import { expect, test } from '@playwright/test';
import { randomLcg } from 'd3-random';
import { runLinks } from '../../cli/run';
import { readClock } from './core-helpers';

/** `FIELDSCOPE_WALK=500` takes that many steps on each page, on another seed. */
const STEPS = Number(process.env.FIELDSCOPE_WALK ?? 30);
const STEPS_BETWEEN_CHECKS = 30;
const MOST_WORKERS = 4;
const KEYS = [
  ' ',
  ' ',
  'ArrowRight',
  'ArrowLeft',
  'Shift+ArrowRight',
  'Home',
  'End',
  'PageDown',
  ']',
  'Tab',
  'Enter',
  'Escape',
  'Alt+ArrowRight',
  'Control+z',
];
const TEXTS = ['0', '1', '7', '45', '251', '0xff', '2^16+1', '-3', '', 'oops', '<b>', '2^2000'];
const TARGETS = 'button, input, textarea, [role=tab], [role=option], [role=button], label, svg';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** The middle of a control that can be seen, and that neither leaves the page nor opens a file. */
function findTarget([selector, kindDraw, draw]) {
  const root = document.querySelector('[role=listbox], [role=dialog]') ?? document.querySelector('main');
  const visible = [...(root?.querySelectorAll(selector) ?? [])].flatMap((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const point = { x: x + width * (element.tagName === 'svg' ? kindDraw : 0.5), y: y + height / 2 };
    const top = document.elementFromPoint(point.x, point.y);
    const isShunned =
      top?.closest('a') || /\bfile\b/i.test(element.closest('button, label')?.textContent ?? '');
    const group = element.closest('section, .panel');
    return element.contains(top) && !isShunned
      ? [{ ...point, group, isText: element.matches('input.input, textarea') }]
      : [];
  });
  // A panel first, so that one with a hundred numbers does not draw all the clicks.
  const groups = [...new Set(visible.map(({ group }) => group))];
  const chosen = visible.filter(({ group }) => group === groups[Math.floor(kindDraw * groups.length)]);
  const target = chosen[Math.floor(draw * chosen.length)];
  return target && { x: target.x, y: target.y, isText: target.isText };
}

async function act(page, random) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  if (random() < 0.25) return page.keyboard.press(pick(KEYS));
  const target = await page.evaluate(findTarget, [TARGETS, random(), random()]);
  if (target === undefined) return page.keyboard.press('Escape');
  await page.mouse.click(target.x, target.y);
  if (!target.isText) return undefined;
  await page.keyboard.press('Control+a');
  await page.keyboard.insertText(pick(TEXTS));
  return page.keyboard.press('Enter');
}

async function answerTo(link) {
  const lines = [];
  const print = (line) => lines.push(line);
  await runLinks([link], { appDir: 'public', print, warn: print });
  return JSON.parse(lines[0]);
}

/** The run on show must be the link's, unless the page says that it is not. */
async function expectCurrent(page) {
  await expect(async () => {
    const answer = await answerTo(page.url());
    expect(answer.field).not.toBe('internal');
    const isExcused = (await page.getByRole('alert').count()) > 0 || /[&?](versus|secret)=/.test(page.url());
    if (!isExcused) expect((await readClock(page)).total, page.url()).toBe(answer.cycles);
  }).toPass({ timeout: 60_000 });
}

for (const [seed, name] of ['multiplier', 'core', 'exponent', 'formula', 'protocol', 'explore'].entries()) {
  test(`a random walk through the ${name} page breaks nothing`, async ({ page }) => {
    test.setTimeout(120_000 + 1000 * STEPS);
    const faults = [];
    page.on('pageerror', (error) => faults.push(`${error.stack} at ${page.url()}`));
    page.on(
      'console',
      (message) => message.type() === 'error' && faults.push(`${message.text()} at ${page.url()}`),
    );
    const random = randomLcg(1000 * STEPS + seed);
    await page.goto(`./#/${name}`);
    await expect(page.locator('main .panel').first()).toBeVisible();

    for (let step = 1; step <= STEPS; step++) {
      await act(page, random);
      expect(faults).toEqual([]);
      if (step % STEPS_BETWEEN_CHECKS !== 0) continue;
      if (!['protocol', 'explore'].includes(name)) await expectCurrent(page);
      await expect.poll(() => page.workers().length).toBeLessThanOrEqual(MOST_WORKERS);
    }

    await page.evaluate(() => (location.hash = '#/papers'));
    await expect.poll(() => page.workers().length).toBe(0);
    expect(faults).toEqual([]);
  });
}
