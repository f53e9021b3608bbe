import { button, expect, heading, moves, open, savedWork, SITE, test } from './site.mjs';

/** Keeps the page's workers within reach of the test, which may have the next search killed. */
function watchWorkers(page) {
  return page.addInitScript(() => {
    window.workers = [];
    window.Worker = class extends Worker {
      constructor(...values) {
        super(...values);
        window.workers.push(this);
      }

      postMessage(message, ...rest) {
        super.postMessage(message, ...rest);
        if (!window.isDoomed || !JSON.stringify(message).includes('bestMove')) return;
        window.isDoomed = false;
        setTimeout(() => this.terminate(), 200);
      }
    };
  });
}

test('a worker killed while the computer thinks is replaced, and the game goes on', async ({
  page,
}) => {
  await watchWorkers(page);
  await open(page, 'push4', { x: 'human', o: 'best' });
  await page.evaluate(() => (window.isDoomed = true));
  await button(page, /^NC/).click();
  await expect(moves(page)).toHaveCount(2);
  expect(await page.evaluate(() => window.isDoomed)).toBe(false);
});

test('a worker killed while idle is replaced at the next question', async ({ page }) => {
  await watchWorkers(page);
  await open(page, 'route');
  await page.evaluate(() => window.workers.forEach((worker) => worker.terminate()));
  await page.getByLabel('Example').selectOption('romania');
  await expect(page.locator('.graph-node[data-name=Arad]')).toBeVisible();
});

test('with storage full, work lasts between pages and the older copy stays whole', async ({
  page,
}) => {
  await open(page, 'connect4', { x: 'human', o: 'human', moves: ['4'] });
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(size));
      } catch {
        // Try a smaller piece.
      }
    }
  });
  await button(page, 'Column 1').click();
  await expect(page.getByRole('alert')).toContainText('cannot save');
  await open(page, 'route');
  await open(page, 'connect4');
  await expect(moves(page)).toHaveText(['4', '1']);
  expect((await savedWork(page, 'connect4')).moves).toEqual(['4']);
});

test('two tabs take turns at one game, and neither loses a move', async ({ page, context }) => {
  await open(page, 'connect4', { x: 'human', o: 'human' });
  const other = await context.newPage();
  await open(other, 'connect4');
  for (const [turn, tab] of [page, other, page, other].entries()) {
    await expect(moves(tab)).toHaveCount(turn);
    await button(tab, `Column ${turn + 1}`).click();
  }
  await expect(moves(page)).toHaveText(['1', '2', '3', '4']);

  await open(other, 'route');
  await other.keyboard.press('ArrowRight');
  await expect(heading(other)).toHaveText('1. Choose Toronto');
  expect((await savedWork(page, 'connect4')).moves).toHaveLength(4);
});

for (const [lack, cripple] of Object.entries({
  WebAssembly: () => delete window.WebAssembly,
  SIMD: () => (WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError('simd'))),
})) {
  test(`a browser without ${lack} is told so plainly`, async ({ page }) => {
    await page.addInitScript(cripple);
    await page.goto(SITE);
    await expect(page.getByRole('heading')).toHaveText('This browser cannot run Searchlight');
  });
}
