// What a press brings stays in sight on a phone, upright and on its side.

import { boxOf, button, expect, open, test } from './site.mjs';

const PROGRAM = `const graph = {
  S: { A: 2, G: 9 },
  A: { G: 3 },
};
function heuristic(node) {
  const h = { S: 4, A: 3, G: 0 };
  return h[node];
}
search(graph, 'S', 'G');`;

for (const [width, height] of [
  [360, 720],
  [720, 360],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    test('a program that searches a graph opens in Routes, in sight', async ({ page }) => {
      await open(page, 'route');
      await button(page, 'Open').click();
      await page.getByLabel('Text to open').fill(PROGRAM);
      await expect(page.getByText('3 nodes and 3 edges')).toBeInViewport();
      await button(page, 'Open in Routes').click();
      await expect(page.locator('.search-scene')).toBeInViewport({ ratio: 0.99 });
      await expect(page.locator('.narration')).toContainText('The search looks for G');
    });

    test('Predict shows its choices as soon as it is switched on', async ({ page }) => {
      for (const [lab, steps] of [
        ['route', 6],
        ['trees', 0],
      ]) {
        await open(page, lab);
        for (let step = 0; step < steps; step++) await button(page, 'Next step').click();
        await page.locator('.predict-switch').click();
        const last = page.locator('.candidates button').last();
        await expect(last).toBeInViewport({ ratio: 1 });
        const [choice, bar] = await Promise.all([last, page.locator('.bottom-bar')].map(boxOf));
        expect(choice.y + choice.height).toBeLessThanOrEqual(bar.y);
      }
    });

    test('the menu shows every page', async ({ page }) => {
      await open(page, 'route');
      await page.locator('.narrow-menu summary').click();
      await expect(page.locator('.narrow-menu a').last()).toBeInViewport({ ratio: 1 });
    });
  });
}
