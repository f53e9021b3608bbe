import { button, expect, exported, heading, open, sentence, test, typeInEditor } from './site.mjs';

const entries = (page) => page.locator('.tree .entry');

async function typeGraph(page, text) {
  await button(page, 'Edit as text').click();
  await typeInEditor(page, 'Graph text', text);
}

test('steps from Toronto to Waterloo, 128 km @main', async ({ page }) => {
  await open(page, 'route');
  await expect(entries(page)).toHaveText(['Tor 0+94=94']);
  for (let step = 0; step < 9; step++) await button(page, 'Next step').click();
  await expect(sentence(page)).toHaveText(
    'Cambridge and Guelph tie at f = 124; alphabetical order picks Cambridge.',
  );
  await expect(page.locator('.frontier-table b')).toHaveText(
    '124 124 131 139 142 150 155 160'.split(' '),
  );
  await expect(page.locator('.pseudocode .running')).toContainText('lowest f');

  await page.keyboard.press('End');
  await expect(sentence(page)).toContainText(
    'Milton → Guelph → Kitchener → Waterloo, at a cost of 128',
  );
  await expect(entries(page)).toHaveCount(23);
  await expect(page.locator('.tree .badge')).toHaveCount(8);
  await page.keyboard.press('ArrowLeft');
  await expect(heading(page)).toHaveText('7. Expand Kitchener');
});

test('plays to the end by itself, once asked', async ({ page }) => {
  await open(page, 'route');
  await page.getByLabel('Speed').selectOption('25×');
  await button(page, 'Play').click();
  await expect(heading(page)).toHaveText('8. Choose Waterloo');
  await expect(button(page, 'Play')).toBeVisible();
});

test('the map and the tree highlight each other', async ({ page }) => {
  await open(page, 'route', { step: 'end' });
  await page.locator('.graph-node[data-name=Kitchener] .shape').hover();
  await expect(page.locator('.tree .pointed .entry')).toHaveText([
    'Kit 126+3=129',
    'Kit 125+3=128',
  ]);
  await page.getByText('Ham 82+57=139').hover();
  await expect(page.locator('.graph-node.pointed')).toHaveAttribute('data-name', 'Hamilton');
});

test('edited text reruns at once, and an error keeps the text and the picture', async ({
  page,
}) => {
  await open(page, 'route', { step: 'end' });
  await typeGraph(page, 'start S\ngoal G\nedge S A 4\nedge A G 5');
  await expect(sentence(page)).toContainText('S → A → G, at a cost of 9');
  await page.keyboard.type('x');
  await expect(page.getByRole('alert')).toHaveText(/Line 4: The cost must be a number/);
  await expect(page.locator('.graph-node')).toHaveCount(3);

  await page.getByLabel('Example').selectOption('romania');
  await page.reload();
  await page.getByLabel('Example').selectOption('own');
  await expect(page.getByRole('alert')).toHaveText(/Line 4/);
});

test('a search that loops is stopped and explained', async ({ page }) => {
  await open(page, 'route', { text: 'start A\ngoal C\nnode C\nedge A B', step: 'end' });
  await expect(sentence(page)).toContainText('Stopped after 1,000 expansions. Without pruning');
});

test('exports the step as standalone SVG and PNG, and names stay text', async ({ page }) => {
  await open(page, 'route', { text: 'start <b>\ngoal "a&b"\narc <b> "a&b" 7', step: 'end' });
  const svg = String(await exported(page, 'SVG'));
  const texts = await page.evaluate((source) => {
    const picture = new DOMParser().parseFromString(source, 'image/svg+xml');
    return Array.from(picture.querySelectorAll('text, parsererror, b'), (node) => node.textContent);
  }, svg);
  expect(texts).toEqual(expect.arrayContaining(['<b>', 'a&b 7+0=7']));
  expect(svg).not.toMatch(/var\(|class=/);
  expect(String((await exported(page, 'PNG')).subarray(1, 4))).toBe('PNG');
});
