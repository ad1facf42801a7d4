import { expect, test } from '@playwright/test';
import { choose, clock, enter, expectLink, field, menu, open, result, segment } from './core-helpers';

const OWN_CURVE = 'p=23&a=1&b=1&px=3&py=10&k=5&t=20';

for (const [name, text, message] of [
  ['Prime p', '21', 'p is not prime'],
  ['Point py', '11', 'The point is not on the curve'],
  ['Order of P', '5', 'order must be a positive multiple'],
]) {
  test(`${name} = ${text} is explained beside its field, and the picture stays`, async ({ page }) => {
    await open(page, OWN_CURVE);
    const before = await clock(page).innerText();
    await enter(page, name, text);
    await expect(field(page, name)).toHaveAccessibleDescription(new RegExp(message));
    await expect(field(page, name)).toHaveValue(text);
    await expect(clock(page)).toHaveText(before);

    await page.getByRole('button', { name: /^Use \d+/ }).click();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect(field(page, name)).not.toHaveValue(text);
    await expect(result(page)).toContainText('Checked');
  });
}

test('a singular curve is refused', async ({ page }) => {
  await open(page, 'p=23&a=0&b=1');
  await enter(page, 'Coefficient b', '0');
  await expect(field(page, 'Coefficient b')).toHaveAccessibleDescription(/singular/);
});

test('bad text stays text, stays put, and the other controls’ changes wait for it', async ({ page }) => {
  await open(page);
  await enter(page, 'Scalar k', '<b>x</b>');
  await expect(page.getByRole('alert')).toContainText('“<b>x</b>” is not a whole number');
  await segment(page, 'Multipliers', '2');
  await expect(page.getByRole('radio', { name: '2' }).last()).toBeChecked();
  await expect(field(page, 'Scalar k')).toHaveValue('<b>x</b>');
  await expect(result(page)).toContainText('Out of date');
  await expectLink(page, { muls: '3', k: '45' });
  await enter(page, 'Scalar k', '7');
  await expectLink(page, { muls: '2', k: '7' });
  await expect(result(page)).toContainText('Checked');
});

test('formulas that cannot serve the curve give way, and are disabled with the reason', async ({ page }) => {
  await open(page, 'formulas=javeed&method=daa&k=3');
  await choose(page, 'Field size and curve', 'Paar');
  await expectLink(page, {
    curve: 'textbook17',
    coords: 'projective',
    formulas: 'baldwin',
    method: 'daa',
    k: '3',
  });
  await menu(page, 'Formulas').click();
  await expect(page.getByRole('option', { name: 'Javeed' })).toBeDisabled();
  await expect(page.getByRole('option', { name: 'Javeed' })).toContainText('a = −3');
});

for (const [fragment, message] of [
  ['#/nowhere', 'Unknown page “nowhere”'],
  ['#/core?v=9', 'Unknown link version “9”'],
  ['#/core?curve=teach8&mu', 'cut short'],
  ['#/core?tab=waves', 'Unknown tab “waves”'],
]) {
  test(`the broken link ${fragment} says what is wrong`, async ({ page }) => {
    await page.goto(`./${fragment}`);
    await expect(page.getByRole('alert')).toContainText(message);
    expect(page.url()).toContain(fragment);
    await page.getByRole('link', { name: 'Open the first example' }).click();
    await expect(clock(page)).toBeVisible();
  });
}

test('a broken link is mended by one click, and keeps its other keys', async ({ page }) => {
  await page.goto('./#/core?k=7&muls=9');
  await page.getByRole('button', { name: 'Use muls = 6' }).click();
  await expectLink(page, { k: '7', muls: '6' });
});

test('a cycle past the end of the run is named', async ({ page }) => {
  await open(page, 't=99999');
  await expect(page.getByRole('alert')).toContainText('asks for cycle t = 99,999');
});

test('a model that does not arrive is reported, and can be tried again', async ({ page, context }) => {
  await context.route('**/*.wasm*', (route) => route.abort());
  await page.goto('./#/core');
  await expect(page.getByRole('alert')).toContainText('The simulator failed');
  await context.unrouteAll();
  await page.getByRole('button', { name: 'Run again' }).click();
  await expect(result(page)).toContainText('Checked');
});

test('a page that does not arrive is reported, and a reload recovers @long', async ({ page }) => {
  await page.route('**/CorePage-*.js', (route) => route.abort());
  await page.goto('./#/core?k=7');
  await expect(page.getByRole('heading', { name: 'Fieldscope has stopped' })).toBeVisible();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Reload' }).click();
  await expectLink(page, { k: '7' });
});

test('a graph layout that does not arrive is reported, and the rest still runs', async ({ page }) => {
  await page.route('**/graphLayers-*.js', (route) => route.abort());
  await page.goto('./#/core');
  await expect(page.getByText('The graph could not be loaded')).toBeVisible();
  await expect(result(page)).toContainText('Checked');
});
