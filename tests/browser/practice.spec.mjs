import AxeBuilder from '@axe-core/playwright';
import { loadEngine } from '../../dist/engine/index.mjs';
import { button, expect, open, outdated, ready, restore, test } from './site.mjs';

const { practice } = await loadEngine();
const solutionOf = (recipe) => practice.pose(practice.generate(recipe));
const link = (page, name) => page.getByRole('link', { name });
const report = (page) => page.locator('.report-heading');
const main = (page) => page.locator('main');

async function expectAccessible(page) {
  expect((await new AxeBuilder({ page }).include('main').analyze()).violations).toEqual([]);
}

test.use({ reducedMotion: 'reduce' });

const USUAL_H = { heuristic: 'manhattan' };

/** How each kind's solution is entered, and what its lab then shows. */
const KINDS = {
  route: {
    enter: (page, solution) => page.getByLabel('The expansion order').fill(solution),
    lab: 'The frontier holds only S',
  },
  tiles: {
    enter: (page, solution) => page.getByLabel('The expansion order').fill(solution),
    lab: `The frontier holds only ${practice.generate({ kind: 'tiles', ...USUAL_H }).text}`,
  },
  audit: {
    async enter(page, solution) {
      for (const [part, answer] of solution.split('; ').entries()) {
        const [verdict, ...places] = answer.replaceAll('-', '–').split(/[:,] /);
        await button(page, verdict === 'yes' ? 'Yes' : 'No')
          .nth(part)
          .click();
        for (const place of places) await button(page, place).click();
      }
    },
    lab: 'Admissible, but not consistent',
  },
  alphabeta: {
    async enter(page, solution) {
      const [value, ...leaves] = solution.match(/\d+/g);
      await page.getByLabel('The root’s value').fill(value);
      for (const leaf of leaves) await button(page, new RegExp(`^Cut leaf ${leaf},`)).click();
    },
    lab: 'Enter A',
  },
  arcs: {
    async enter(page, solution) {
      for (const domain of solution.split('; ')) {
        const values = page.getByRole('group', { name: `Strike from ${domain[0]}` });
        for (const value of '1234')
          if (!domain.includes(value)) await button(values, value).click();
      }
    },
    lab: /arc/i,
  },
  climb: {
    enter: (page, solution) => page.getByLabel('The paths').fill(solution),
    lab: practice.generate({ kind: 'climb' }).start,
  },
};

test('each kind is answered and marked, leads to its lab, and counts as progress', async ({
  page,
}) => {
  await open(page, 'practice');
  for (const [kind, { enter, lab }] of Object.entries(KINDS)) {
    const { task, solution } = solutionOf({ kind, ...(kind === 'tiles' && USUAL_H) });
    await page.getByLabel('Topic').selectOption(kind);
    await expect(page.locator('.attempt-question')).toContainText(task);
    await enter(page, solution);
    await button(page, 'Check').click();
    await expect(report(page)).toHaveText(/^Right: /);
    if (kind === 'alphabeta') await expectAccessible(page);
    await link(page, 'Worked solution').click();
    await expect(page.locator('main:not([data-lab=practice]) .aside')).toContainText(lab);
    await page.goBack();
    await expect(report(page)).toHaveText(/^Right: /);
  }
  await page.reload();
  await button(page, 'Progress').click();
  const scores = page.getByRole('cell', { name: '1 / 1' });
  await expect(scores).toHaveCount(6);
  await button(page, 'Clear the scores').click();
  await expect(scores).toHaveCount(0);
  await button(page, 'Bring the scores back').click();
  await expect(scores).toHaveCount(6);
});

test('scores that are brought back add to those made since', async ({ page }) => {
  await open(page, 'practice', { exercise: { kind: 'route', seed: 1 } });
  async function answer(seed) {
    await page.getByLabel('Seed').fill(String(seed));
    await page.keyboard.press('Enter');
    const { task, solution } = solutionOf({ kind: 'route', seed });
    await expect(page.locator('.attempt-question')).toContainText(task);
    await ready(page);
    await KINDS.route.enter(page, solution);
    await button(page, 'Check').click();
    await expect(report(page)).toHaveText(/^Right: /);
    await button(page, 'Progress').click();
  }
  for (const seed of [1, 2]) {
    await answer(seed);
    await button(page, 'Clear the scores').click();
    await page.keyboard.press('Escape');
  }
  await answer(3);
  await button(page, 'Bring the scores back').click();
  await expect(page.getByRole('cell', { name: '3 / 3' })).toBeVisible();
});

test('an answer that is checked before the page is redrawn keeps its last entry', async ({
  page,
}) => {
  await open(page, 'practice', { exercise: { kind: 'expectimax' } });
  const fields = page.locator('.node-fields input');
  await fields.first().fill('1');
  await fields.last().evaluate((field) => {
    field.value = '2.5';
    field.dispatchEvent(new Event('input', { bubbles: true }));
    field.form.requestSubmit();
  });
  await expect(report(page)).toBeAttached();
  await expect(fields.last()).toHaveValue('2.5');
});

test('an answer typed while the next exercise is made stays with its own', async ({ page }) => {
  await open(page, 'practice', { exercise: { kind: 'expectimax' } });
  await page.getByLabel('Topic').evaluate(async (topic) => {
    topic.value = 'push4';
    topic.dispatchEvent(new Event('change', { bubbles: true }));
    await Promise.resolve();
    const field = document.querySelector('.node-fields input');
    field.value = '12.75';
    field.dispatchEvent(new Event('input', { bubbles: true }));
  });
  await expect(page.locator('.attempt-board')).toBeVisible();
  await button(page, 'Another').click();
  await restore(page, 'Answer to');
  await expect(page.locator('.node-fields input').first()).toHaveValue('12.75');
});

test('a puzzle refutes a wrong move, and is then won on the board', async ({ page }) => {
  const [first, , last] = solutionOf({ kind: 'connect4' }).working[0].split(' ');
  await open(page, 'practice', { exercise: { kind: 'connect4' } });
  const drop = (column) =>
    page.locator(`[aria-label="Column ${column}"][aria-disabled=false]`).click();
  await page
    .locator(`.target[aria-disabled=false]:not([aria-label="Column ${first}"])`)
    .first()
    .click();
  await expect(report(page)).toHaveText('Not that move');
  await button(page, 'Undo').click();
  await drop(first);
  await expect(report(page)).toHaveText('Right so far');
  await drop(last);
  await expect(report(page)).toHaveText('Solved');
  await expect(page.getByText('0 of 1 right at the first try')).toBeVisible();
});

/** By the words of each link: its lab, and something that only the right state shows. */
const GUIDED = {
  'Set h beside the true distances': ['route', 'Toronto94128', 'Audit h'],
  'See the audit’s verdict': ['route', 'Admissible and consistent', 'Audit h'],
  'Check your tree': ['route', 'No pruning (tree search)', 'Whole tree'],
  'Watch the search': ['route', 'The frontier holds only Toronto', 'Trace'],
  'Open the tree': ['trees', '19,608 nodes'],
  'Time the games': ['arena', 'first take over ten seconds', 'Timing'],
  'Write a heuristic': ['arena', 'three_line says', 'Heuristics'],
  'Play the table': ['arena', 'three_line, depth 5', 'Table'],
  'Run the trials': ['arena', 'Trial 1', 'Trials'],
  'Test your model': ['csp', /the queen in .* shares a diagonal/, 'Formulate'],
  'By rows': ['csp', /the octopus in .* shares a block/, 'Formulate'],
  'By blocks': ['csp', /the octopus in .* shares a column/, 'Formulate'],
  'Climb from ABCDE': ['tour', 'begins from ABCDE, which costs 23'],
  'See every path': ['tour', 'BEADC is a local minimum', 'Landscape'],
  'Run the beam': ['tour', 'The rolls give the code 43221'],
  'Cross the codes': ['tour', 'A child of DCBEA (23) and BAECD (29)', 'Crossover'],
  'Where a climb sticks': ['tour', /BEADC.*local minimum|local minimum.*BEADC/],
  'What pruning buys': ['trees', 'minimax visits', 'What pruning buys'],
  'Open the console': ['push4', 'Would you like to go first (y/n)?'],
};

test('every guided question opens its lab in the right state', async ({ page }) => {
  await open(page, 'practice', { view: 'guided' });
  await expect(page.locator('.guided a')).toHaveText(Object.keys(GUIDED));
  await page.getByLabel('3. The A* tree').check();
  await expectAccessible(page);
  for (const [words, [lab, shown, view]] of Object.entries(GUIDED)) {
    await link(page, words).click();
    await expect(page.locator(`main[data-lab=${lab}]`), words).toContainText(shown);
    await expect(main(page), words).toContainText('Opened from a link');
    if (view) await expect(button(page, view), words).toHaveAttribute('aria-pressed', 'true');
    await page.goBack();
  }
  await expect(main(page)).toContainText('1 of 10 ticked');
});

test('a replaced answer is in the history', async ({ page }) => {
  await open(page, 'practice');
  await page.getByLabel('The expansion order').fill('S, A');
  await button(page, 'Another').click();
  await expect(page.getByLabel('The expansion order')).toHaveValue('');
  await page.reload();
  await restore(page, 'Answer “S, A”');
  await expect(page.getByLabel('The expansion order')).toHaveValue('S, A');
  await expect(page.getByLabel('Seed')).toHaveValue('1');
});

test('marks show beside Conventions, and are out of date under an edited answer', async ({
  page,
}) => {
  const { solution } = solutionOf({ kind: 'route', search: { ties: 'fifo' } });
  await open(page, 'practice', { exercise: { search: { ties: 'fifo' } } });
  await expect(button(page, 'Conventions')).toContainText('ties');
  await button(page, 'Conventions').click();
  await page.getByLabel('The expansion order').fill(solution);
  await button(page, 'Check').click();
  await expect(report(page)).toBeInViewport();
  await expect(outdated(page)).toBeHidden();
  await page.getByLabel('The expansion order').fill('S');
  await expect(outdated(page)).toBeVisible();
  await button(page, 'Check').click();
  await expect(report(page)).toHaveText(/^1 of/);
  await expect(outdated(page)).toBeHidden();
  await expect(page.getByLabel('Algorithm')).toBeInViewport();
});

test('a question and its answer from version 1 keep their meaning', async ({ page }) => {
  const text = 'start S\ngoal G\nedge S A 1#near\nedge A G 5#far';
  const draft = {
    subject: JSON.stringify({ kind: 'route', text }),
    text: 'S A G',
    checked: 'S A G',
  };
  await open(
    page,
    'practice',
    { view: 'question', own: { problems: { route: { text } } }, draft },
    1,
  );
  await expect(report(page)).toHaveText('Right: 3 of 3 marks');
});

test('an exercise leaves the goal out of the order if the course does', async ({ page }) => {
  const { solution } = solutionOf({ kind: 'route' });
  await open(page, 'practice', { exercise: { search: { goalListed: false } } });
  await expect(button(page, 'Conventions')).toContainText(/goal/);
  await page.getByLabel('The expansion order').fill(solution.replace(/, G$/, ''));
  await button(page, 'Check').click();
  await expect(report(page)).toHaveText(/^Right: /);
});

test('an exercise follows My course', async ({ page }) => {
  await open(page, 'course', { name: 'AI 1', chosen: { ties: 'lifo' } });
  await open(page, 'practice');
  await expect(main(page)).toContainText('Follows AI 1');
  await expect(main(page)).toContainText(
    solutionOf({ kind: 'route', search: { ties: 'lifo' } }).rules,
  );
});

test('a tree is answered node by node, and the answers outlast a reload', async ({ page }) => {
  const exercise = { kind: 'expectimax', seed: 3 };
  await open(page, 'practice', { exercise });
  const { solution } = practice.pose(practice.generate(exercise));
  for (const [, name, value] of solution.matchAll(/(\w) = ([\d.]+)/g))
    await page.getByRole('textbox', { name, exact: true }).fill(value);
  await page.reload();
  await page.locator('.attempt-form').getByRole('button', { name: 'Check' }).click();
  await expect(page.getByRole('button', { name: 'Next exercise' })).toHaveClass(/primary/);
  await page.getByRole('link', { name: 'Worked solution' }).click();
  await expect(page.getByLabel('Algorithm')).toContainText('Expectimax');
});
