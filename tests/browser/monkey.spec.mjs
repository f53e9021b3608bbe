import { seeded } from '../engine/random.mjs';
import { actAtRandom, dragAtRandom } from './monkey.mjs';
import { button, downloaded, expect, open, PAGES, ready, test } from './site.mjs';

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 150);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const IN_A_BURST = 50;

/** Ends whatever runs by itself, and whatever stands in front of the work without being part of it. */
async function calm(page, name) {
  await page.evaluate((hash) => {
    if (!location.hash.startsWith(hash)) location.hash = hash;
  }, `#/${name}`);
  const leavers = page.getByRole('button', {
    name: /^(Stop|Stop presenting|Pause|Cancel|Close .*|Back to .*)$/,
  });
  await expect(async () => {
    await page.keyboard.press('Escape');
    await leavers.evaluateAll((buttons) => buttons.forEach((button) => button.click()));
    await expect(leavers).toHaveCount(0, { timeout: 500 });
  }).toPass();
  await ready(page);
}

/** The lines beside the picture, without measured times, which differ from run to run. */
async function saidOn(page) {
  const text = await page.locator('.aside').innerText();
  return text.replaceAll(/[\d.,]+\s[µm]?s\b/g, '').split('\n');
}

/** The arena and Class are ready while their first runs go on, or are yet to begin. */
async function saidAtRest(page) {
  let lines;
  await expect(async () => {
    const before = lines;
    await expect(button(page, 'Stop')).toHaveCount(0);
    lines = await saidOn(page);
    expect(lines).not.toContain('Stop');
    expect(lines).toEqual(before);
  }).toPass({ intervals: [250] });
  return lines;
}

for (const name of PAGES.filter((page) => page !== 'home')) {
  test(`${name} outlasts ${ACTIONS} random actions`, async ({ page }) => {
    test.slow();
    const { below } = seeded(SEED);
    await page.addInitScript(() => (window.print = () => undefined));
    await open(page, name);
    const opening = await saidAtRest(page);

    const entered = [];
    for (let done = 0; done < ACTIONS; done += IN_A_BURST) {
      const burst = { seed: below(1e9), count: IN_A_BURST - 1, home: name };
      entered.push(...(await page.evaluate(actAtRandom, burst)));
      await dragAtRandom(page, () => below(1000) / 1000);
    }
    await calm(page, name);

    await page.reload();
    await ready(page);
    await button(page, 'Saved work').click();
    const kept = String(await downloaded(page, 'Export all'));
    expect(entered.filter(({ text }) => !kept.includes(text))).toEqual([]);
    await calm(page, name);

    // With its first work put back, as another tab might do it, the page must say what it first did.
    await page.evaluate((key) => {
      const newValue = JSON.stringify({ version: 2, work: {} });
      localStorage.setItem(key, newValue);
      if (location.hash.includes('?')) location.hash = location.hash.split('?')[0];
      dispatchEvent(new StorageEvent('storage', { key, newValue }));
    }, `searchlight:${name}`);
    // It may say more, such as a hint that was asked for in this very position.
    await expect.poll(() => saidOn(page)).toEqual(expect.arrayContaining(opening));
    await expect(page.getByText('could not be drawn')).toHaveCount(0);
  });
}
