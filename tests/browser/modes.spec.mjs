import { readFileSync } from 'node:fs';
import {
  blockStorage,
  button,
  expect,
  expectNoAxeViolation,
  heading,
  open,
  ready,
  savedWork,
  sentence,
  shareLink,
  SITE,
  test,
} from './site.mjs';

test('a clicker drives a presentation, in large type', async ({ page }) => {
  await open(page, 'route');
  const typeSize = () =>
    sentence(page).evaluate((text) => parseFloat(getComputedStyle(text).fontSize));
  const usual = await typeSize();
  await button(page, 'Present').click();
  await expect(page.getByRole('navigation')).toBeHidden();
  expect(await typeSize()).toBeGreaterThan(1.5 * usual);
  await expect(button(page, 'Stop presenting')).toBeInViewport({ ratio: 1 });
  await expectNoAxeViolation(page);

  // The slider has its own use for these keys, and must not get them.
  await page.getByLabel('Current step').focus();
  for (const key of ['PageDown', 'PageDown', 'F5', 'PageDown', 'PageUp'])
    await page.keyboard.press(key);
  await expect(heading(page)).toHaveText('1. Expand Toronto');

  for (const key of ['b', '.']) {
    await page.keyboard.press(key);
    await expect(button(page, 'Show the screen again')).toHaveCSS(
      'background-color',
      'rgb(0, 0, 0)',
    );
    await page.keyboard.press('PageDown');
    await expect(button(page, 'Show the screen again')).toBeHidden();
  }
  await page.keyboard.press('Escape');
  await expect(button(page, 'Present')).toBeFocused();
  await expect(heading(page)).toHaveText('1. Expand Toronto');
  expect(await typeSize()).toBe(usual);
});

test('Share’s snippet works in a sandboxed frame with storage blocked', async ({ page }) => {
  await open(page, 'route', { step: 4 });
  await shareLink(page);
  await page.getByText('Embed in a course page').click();
  const snippet = (await page.getByLabel('HTML to embed').inputValue())
    .replace(SITE, 'searchlight.html')
    .replace('<iframe', '<iframe sandbox="allow-scripts"');

  await page.route('http://localhost/**', (route) => {
    const body = route.request().url().includes('searchlight.html')
      ? readFileSync(new URL(SITE))
      : snippet;
    return route.fulfill({ contentType: 'text/html', body });
  });
  await blockStorage(page);
  await page.goto('http://localhost/week-3.html');
  const frame = page.frameLocator('iframe[title="Searchlight: Routes"]');
  await expect(heading(frame)).toHaveText('2. Expand Mississauga');
  await button(frame, 'Next step').click();
  await expect(heading(frame)).toHaveText('3. Choose Milton');
  await expect(frame.locator('.header, .banner, .toolbar:visible')).toHaveCount(0);
  await expect(frame.getByRole('link', { name: 'Open in Searchlight' })).toHaveAttribute(
    'href',
    /#\/route\?s=[^&]+$/,
  );
});

test('an embedded page neither shows nor changes the reader’s own work', async ({ page }) => {
  await open(page, 'route', { step: 4 });
  await page.setViewportSize({ width: 720, height: 620 });
  await page.goto(`${SITE}#/route?embed=lab`);
  await page.reload();
  await ready(page);
  await expect(heading(page)).toHaveText('Start');
  await page.getByLabel('Algorithm').selectOption('greedy');
  await expect(sentence(page)).toContainText('h = 94');
  expect(await savedWork(page, 'route')).toEqual({ step: 4 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(620);
  await expectNoAxeViolation(page);
});
