import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

// These samples are as the first release wrote and read them. They are never edited.
const sample = (name) => readFileSync(`tests/support/released/${name}`, 'utf8');
const LESSON = sample('lesson-format-1.md');
const TITLE = 'Lab 2: squares # modulo 23';

async function restore(page) {
  const stored = {
    ...JSON.parse(sample('storage.json')),
    'fieldscope.lessons.v1': [{ id: 'own-lab-2-squares-modulo-23', text: LESSON }],
  };
  await page.addInitScript((items) => {
    for (const [key, value] of Object.entries(items))
      localStorage[key] ??= typeof value === 'string' ? value : JSON.stringify(value);
  }, stored);
}

test('saved progress, lessons and settings of the first release open whole', async ({ page }) => {
  await restore(page);
  await page.goto('#/lesson');
  const cards = page.locator('.lesson-card');
  await expect(cards.first()).toContainText('At step 3 of 7 · 1 of 5 answered');
  await expect(cards.last()).toContainText('Done · 2 of 2 answered');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  await page.getByRole('link', { name: TITLE }).click();
  await expect(page.getByRole('complementary', { name: 'Lesson' })).toContainText('is 3.');
  await page.keyboard.press('p');
  await expect(page.locator('.app')).toHaveAttribute('data-panels', 'sentence trace');
  await expect(page.locator('.app')).toHaveCSS('--scale', '1.25');
});

test('a lesson file of format 1 loads, with a heading that is not strict YAML', async ({ page }) => {
  await page.goto('#/lesson');
  await page.locator('input[type=file]').setInputFiles('tests/support/released/lesson-format-1.md');
  await expect(page.locator('.lesson-report')).toContainText('Every figure and answer works out.');
  const card = page.locator('.lesson-card').last();
  await expect(card.getByRole('link')).toHaveText(TITLE);
  await expect(card).toContainText('[Draft] "Quoted" words, a colon: and 100% of a line that carries on.');
  await expect(card).toContainText('15 minutes · 2 steps');
});
