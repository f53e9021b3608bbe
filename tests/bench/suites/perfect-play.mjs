import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { figure, percentile, printTable } from '../support.mjs';

export const summary = 'waits in Chromium, in Connect Four games that the perfect level begins';

export const flags = {
  'perfect-games': { type: 'string', default: '200', help: 'N  how many games' },
};

/** Every request is answered from the checkout, so nothing is sent anywhere. */
async function playInChromium(count) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  try {
    const page = await browser.newPage();
    await page.route('**/*', (route) => {
      const { pathname } = new URL(route.request().url());
      if (!pathname.endsWith('.mjs')) return route.fulfill({ contentType: 'text/html', body: '' });
      return route.fulfill({
        path: fileURLToPath(new URL(`../../..${pathname}`, import.meta.url)),
      });
    });
    await page.goto('http://localhost/');
    const play = async (games) => (await import('/tests/bench/perfect-games.mjs')).playGames(games);
    return { ...(await page.evaluate(play, count)), version: browser.version() };
  } finally {
    await browser.close();
  }
}

export async function run(values) {
  const count = Number(values['perfect-games']);
  if (!Number.isInteger(count) || count < 1) throw new Error('--perfect-games takes a count.');
  const { games, waits, version } = await playInChromium(count);
  const notWon = games.find(({ result }) => result !== 'x');
  if (notWon) throw new Error(`The perfect level failed to win ${notWon.moves}.`);

  const distinct = new Set(games.map(({ moves }) => moves)).size;
  console.log(
    `Chromium ${version}. It won all ${count} games, of which ${distinct} were distinct.\n`,
  );
  printTable(
    ['Wait', 'Count', 'Median', '95th percentile', '99th', 'Longest'],
    Object.entries(waits).map(([kind, times]) => [
      kind,
      times.length,
      ...[50, 95, 99, 100].map((percent) => `${figure(percentile(times, percent))} ms`),
    ]),
  );
}
