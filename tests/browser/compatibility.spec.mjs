// released/ holds links, saved work and a device's storage from each version. They are never edited.

import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { inflateSync } from 'node:zlib';
import {
  button,
  downloaded,
  expect,
  history,
  open,
  PAGES,
  ready,
  restore,
  savedWork,
  shareLink,
  SITE,
  test,
} from './site.mjs';

const RELEASED = fileURLToPath(new URL('released', import.meta.url));

function workIn(link) {
  const data = link.slice(link.lastIndexOf('.') + 1);
  return JSON.parse(inflateSync(Buffer.from(data, 'base64url')));
}

/** Where today's form of a sample's work differs. All the rest must be passed on as it came. */
const MIGRATED = {
  'version-1': {
    arena: (work) => ({ ...work, own: 'best' }),
    trees: (work) => ({ ...work, position: { ...work.position, rules: {} } }),
    practice: ({ view, exercise, draft }) => ({ view, exercise, draft }),
    tour: ({ cities: { placed, ...cities }, ...work }) => ({ ...work, cities, placed }),
    csp({ method, variableOrder, valueOrder, seed, maxSteps, attempts, pieces, ...rest }) {
      expect([attempts, pieces]).toEqual([{}, []]);
      return { ...rest, modelOptions: { method, variableOrder, valueOrder, seed, maxSteps } };
    },
  },
  'version-2': { practice: ({ view, exercise, draft }) => ({ view, exercise, draft }) },
};

async function expectShown(page, words) {
  await ready(page);
  await expect(page.locator('main')).toContainText(words);
  await expect(page.getByRole('alert')).toHaveCount(0);
}

/** Everything that is drawn on the stage, as markup and pixels. */
function pictureOn(page) {
  return page
    .locator('.stage [data-figure]')
    .evaluateAll((figures) => figures.map((figure) => figure.toDataURL?.() ?? figure.innerHTML));
}

for (const version of readdirSync(RELEASED).filter((name) => /^version-\d+$/.test(name))) {
  const samples = JSON.parse(readFileSync(`${RELEASED}/${version}/links.json`, 'utf8'));

  for (const { page: name, link, shows } of samples) {
    test(`a ${version} link to ${name} opens whole, and is shared on to the same picture`, async ({
      page,
      browser,
    }) => {
      await page.goto(SITE + link);
      await expectShown(page, shows);
      const passedOn = await shareLink(page);
      expect(workIn(passedOn)).toMatchObject(
        MIGRATED[version]?.[name]?.(workIn(link)) ?? workIn(link),
      );

      const stranger = await browser.newPage({ offline: true, viewport: page.viewportSize() });
      await stranger.goto(passedOn);
      await expectShown(stranger, shows);
      await expect(async () => {
        const picture = await pictureOn(page);
        expect(picture).not.toEqual([]);
        expect(await pictureOn(stranger)).toEqual(picture);
      }).toPass({ timeout: 20_000 });
      await stranger.close();
    });
  }

  test(`a ${version} file of saved work opens in every lab`, async ({ page }) => {
    expect(PAGES).toEqual(expect.arrayContaining(samples.map(({ page: name }) => name)));
    await open(page, 'home');
    await button(page, 'Saved work').click();
    await page.locator('dialog input[type=file]').setInputFiles(`${RELEASED}/${version}/work.json`);
    await expect(page.getByRole('dialog').getByRole('status')).toContainText('Restored the work');
    for (const { page: name, shows } of samples) {
      await page.getByRole('dialog').getByText(`Sample of ${name}`, { exact: true }).click();
      await expectShown(page, shows);
      await button(page, 'Saved work').click();
    }
  });
}

// A device on which version 1 was used until every shelf was full. The results below are those that
// version 1 showed.

const DEVICE = `${RELEASED}/version-1-device`;
const recorded = (name) => JSON.parse(readFileSync(`${DEVICE}/${name}`, 'utf8'));

const PAGES_SHOW = {
  route: 'A → B → C, at a cost of 16',
  csp: '10 solutions',
  tour: /costs 140\b/,
  grid: 'Start at (1, 5)',
  arena: 'mine, depth 5',
  connect4: 'O played column 6',
  practice: /ABDEC/,
  class: 'seed 2025',
};

const SAVES_SHOW = {
  'A comment with no blank': 'A → B, at a cost of 5',
  'A full shelf of graphs': 'Hall → Room, at a cost of 1',
  'A graph cut short': '12 solutions',
  'Two slashes': '4 solutions',
  'Two indices': '4 solutions',
  'Three graphs of cities': 'ABCDE, which costs 12',
  'Fixed edges': /costs 140\b/,
  'A map behind an example': 'Start at (1, 5)',
  'Two heuristics': '// Heuristic 2',
  'A question on arcs': 'A = {1, 2}; B = {1, 2}',
};

/** Words of each text on a shelf of the page's own work, and of those that only saves had shelved. */
const SHELVED = {
  route: ['Hall Room', 'Route graph 5', 'Route graph 4', 'Route graph 3', 'graph 2', 'graph 1'],
  csp: ['X[i, j]', 'Model 3', 'B = A ', 'Model 2', 'Model 1'],
  tour: ['Tour graph 4', 'Tour graph 3', 'Tour graph 2', 'Tour graph 1'],
  arena: ['Heuristic 2'],
};

async function openDevice(page) {
  await page.goto(`${SITE}#/nowhere`);
  await page.getByText('There is no such page').waitFor();
  await page.evaluate(
    (stored) => Object.assign(localStorage, stored),
    recorded('local-storage.json'),
  );
  await page.reload();
  await open(page, 'home');
  const answers = String(await downloaded(page, 'Save the answers'));
  expect(answers).toContain(recorded('local-storage.json')['searchlight:practice:answers']);
}

async function importFile(page) {
  await open(page, 'home');
  await button(page, 'Saved work').click();
  await page.locator('dialog input[type=file]').setInputFiles(`${DEVICE}/work.json`);
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Restored the work');
  await page.keyboard.press('Escape');
}

/** With Saved work open. One export serves all: Chromium drops a second's eleventh download. */
async function placesInHistory(page, name, texts) {
  let places;
  await expect(async () => {
    const file = JSON.parse(await downloaded(page, 'Export all'));
    places = texts.map((words) =>
      file.history.findIndex(
        (entry) => entry.page === name && JSON.stringify(entry.work).includes(words),
      ),
    );
    expect(places, texts.join()).not.toContain(-1);
  }).toPass({ timeout: 20_000 });
  return places;
}

for (const [source, bring] of Object.entries({ device: openDevice, file: importFile })) {
  test(`the work and the saves of a version-1 ${source} give their old results`, async ({
    page,
  }) => {
    await bring(page);
    for (const [name, shows] of Object.entries(PAGES_SHOW)) {
      // Imported code becomes a save, never the page's own work.
      if (source === 'file' && name === 'arena') continue;
      await open(page, name);
      await expectShown(page, shows);
    }
    for (const [name, shows] of Object.entries(SAVES_SHOW)) {
      await button(page, 'Saved work').click();
      await page.getByRole('dialog').getByText(name, { exact: true }).click();
      await expect(page.locator('main')).toContainText(`Opened “${name}”`);
      await expectShown(page, shows);
    }
    await history(page);
    await placesInHistory(page, 'arena', ['Heuristic 1']);
    for (const [name, texts] of Object.entries(SHELVED)) await placesInHistory(page, name, texts);
  });
}

for (const [name, texts] of Object.entries(SHELVED)) {
  test(`every text on version 1’s ${name} shelf comes back from the history`, async ({ page }) => {
    await openDevice(page);
    for (const words of texts) {
      // What the last restoring replaced may enter the history late, and move the places.
      await expect(async () => {
        const entries = await history(page);
        const [place] = await placesInHistory(page, name, [words]);
        await entries.nth(place).click();
        await expect(page.getByRole('dialog')).toBeHidden();
        await expectShown(page, /./);
        expect(JSON.stringify(await savedWork(page, name))).toContain(words);
      }).toPass({ timeout: 60_000 });
    }
  });
}

test('what a version-1 device had out of sight is still there', async ({ page }) => {
  await openDevice(page);
  await open(page, 'grid');
  await page.getByLabel('Example').selectOption('own');
  await page.getByRole('slider', { name: 'Current step' }).press('End');
  await expectShown(page, 'A route of cost 5.41');

  await open(page, 'csp');
  await page.getByLabel('Problem').selectOption('sudoku');
  expect((await savedWork(page, 'csp')).sudoku).toMatch(/^\.\.3\.2\.6\.\.9/);

  await open(page, 'class');
  await expectShown(page, '3 students marked, with a mean of 100%');
  expect(JSON.stringify(await page.evaluate(() => ({ ...localStorage })))).not.toContain('Student');
  await button(page, 'Hand out').click();
  for (const key of ['S, C, B, A, D, E, G', 'S, B, A, C, E, G']) {
    await expectShown(page, new RegExp(`Week 3.*${key}`));
    await button(page, 'Next variant').click();
  }
  await expectShown(page, 'S, B, A, C, D, F, G');
  await restore(page, 'Quiz 1 · Route search');
  await button(page, 'Hand out').click();
  await expectShown(page, 'The route is S, B, G, at a cost of 3.');
  await restore(page, 'Quiz 1 · Arc consistency');
  await expectShown(page, 'A = {1, 2}; B = {1, 2}');

  await open(page, 'practice');
  await button(page, 'Guided sets').click();
  await expectShown(page, '1 of 10 ticked');
  await button(page, 'Exercise').click();
  await expect(page.getByLabel('The paths')).toHaveValue('ABDEC');
  await button(page, 'Progress').click();
  await expect(page.getByRole('cell', { name: /^[01] \/ 1$/ })).toHaveCount(2);
});

test('the address of an edited version-1 link opens, with its shelf', async ({ page }) => {
  const expected = { route: ['at a cost of 8', 'Route graph 7'], csp: ['6 solutions', 'Model 5'] };
  for (const { page: name, link } of recorded('edited-links.json')) {
    const [shows, shelved] = expected[name];
    await page.goto(SITE + link);
    await expectShown(page, shows);
    await history(page);
    await placesInHistory(page, name, [shelved]);
    await page.keyboard.press('Escape');
  }
});
