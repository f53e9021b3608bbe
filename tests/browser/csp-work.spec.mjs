import {
  button,
  chooseFiles,
  expect,
  heading,
  history,
  open,
  openFile,
  outdated,
  ready,
  restore,
  savedWork,
  sentence,
  shareLink,
  test,
  typeInEditor,
  undoNotice,
} from './site.mjs';

const MODEL = 'var Mine, Yours in 1..2\nMine < Yours';
const SUDOKU = `12${'.'.repeat(79)}`;
const choose = (page, problem) => page.getByLabel('Problem').selectOption(problem);
const options = (page) => button(page, 'Options').locator('small');
const pieces = (page) => page.locator('.csp-piece');

async function enter(page, label, number) {
  await page.getByLabel(label, { exact: true }).fill(String(number));
  await page.keyboard.press('Enter');
}

test('each problem keeps its own options, and the toolbar names the unusual ones', async ({
  page,
}) => {
  const modelOptions = { method: 'mac', valueOrder: 'least-constraining', seed: 5 };
  await open(page, 'csp', { problem: 'model', model: MODEL, modelOptions, colours: 9 });
  await choose(page, 'sudoku');
  await expect(options(page)).toHaveText('fewest values');
  await choose(page, 'australia');
  await expect(options(page)).toHaveCount(0);
  await expect(page.getByLabel('Algorithm')).toHaveValue('forward-checking');
  await enter(page, 'Colours', 5);
  await expect(page.getByRole('alert')).toContainText('from 1 to 4');
  await enter(page, 'Colours', 2);
  await choose(page, 'colouring');
  await expect(page.getByLabel('Colours', { exact: true })).toHaveValue('9');
  await choose(page, 'send-more');
  await choose(page, 'model');
  await expect(page.getByLabel('Algorithm')).toHaveValue('mac');
  await expect(options(page)).toHaveText('least constraining, seed 5');
  await expect(undoNotice(page)).toHaveCount(0);

  await choose(page, 'send-more');
  await typeInEditor(page, 'Model text', 'var Z in 1..3');
  await expect(page.getByLabel('Problem')).toHaveValue('model');
  await expect(options(page)).toHaveCount(0);
  await page.reload();
  await ready(page);
  await restore(page, 'Mine < Yours');
  await expect(options(page)).toHaveText('least constraining, seed 5');
  await expect(await history(page)).toHaveText(['Model: var Z in 1..3', /Mine/]);
});

test('the start of a local search is kept when it is typed over', async ({ page }) => {
  await open(page, 'csp', { n: 4, queensOptions: { method: 'min-conflicts', start: '2 4 1 3' } });
  await button(page, 'Options').click();
  await page.getByLabel('Start from').fill('1 1 1 1');
  await page.reload();
  await ready(page);
  await restore(page, 'Start for Queens: 2 4 1 3');
  await expect(heading(page)).toHaveText('A solution');
});

test('an opened file puts the Sudoku or graph that it replaces into the history', async ({
  page,
}) => {
  await open(page, 'csp', { problem: 'sudoku', sudoku: SUDOKU, colouring: 'p edge 2 1\ne 1 2' });
  await button(page, 'Edit as text').click();
  await openFile(page, 'a.txt', SUDOKU.replace('2', '3'));
  await undoNotice(page).getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByLabel('Sudoku text')).toContainText(SUDOKU);
  await chooseFiles(page, { 'short.col': 'p edge 3 3\ne 1 2\ne 2 3' });
  await expect(page.getByRole('alert')).toContainText(/Line 1: .* cut short/);
  await openFile(page, 'a.col', 'p edge 3 2\ne 1 2\ne 2 3');
  await restore(page, 'p edge 2 1');
  await expect(heading(page)).toHaveText('2 variables, 1 constraint');
});

test('pairs to colour bring their number of colours', async ({ page }) => {
  await open(page, 'csp');
  await chooseFiles(page, { 'many.txt': 'colours = 99\n1,2\n2,3\n3,1' });
  await expect(page.getByRole('alert')).toContainText('from 1 to 64');
  await openFile(page, 'two.txt', 'colours = 2\n1,2\n2,3\n3,1');
  await expect(page.getByLabel('Colours', { exact: true })).toHaveValue('2');
  await expect(heading(page)).toHaveText('3 variables, 3 constraints');
});

test('pieces outlast another size or problem, and Clear can be undone', async ({ page }) => {
  await open(page, 'csp', { n: 5, view: 'play' });
  for (const column of [1, 1, 2]) await button(page, `row 1, column ${column}`).click();
  await choose(page, 'rows');
  await expect(heading(page)).toHaveText('Place 9 octopi');
  await choose(page, 'queens');
  await expect(pieces(page)).toHaveCount(1);
  await expect(undoNotice(page)).toHaveCount(0);
  await button(page, 'Clear').click();
  await undoNotice(page).getByRole('button', { name: 'Undo' }).click();
  await enter(page, 'N', 4);
  await button(page, 'row 2, column 2').click();
  await restore(page, '1 queen on a board of 5×5');
  await expect(heading(page)).toHaveText('1 of 5 placed');
});

test('a link carries what it shows, and replaces only that', async ({ page, browser }) => {
  await open(page, 'csp', {
    problem: 'rows',
    view: 'formulate',
    rowsAttempt: '# theirs',
    model: 'var Secret in 1..2',
  });
  const link = await shareLink(page);
  const mine = { model: MODEL, sudoku: SUDOKU, queensAttempt: '# queens', n: 9 };
  const other = await browser.newPage();
  await open(other, 'csp', { ...mine, rowsAttempt: '# rows\nvar S' });
  await other.goto(link);
  await button(other, 'Replace my work with this').click();
  await expect(undoNotice(other)).toContainText('formulation of octopi by rows');
  await expect
    .poll(() => savedWork(other, 'csp'))
    .toMatchObject({ ...mine, rowsAttempt: '# theirs' });
  await other.close();
});

test('what came from a refused text is out of date, in every view', async ({ page }) => {
  await open(page, 'csp', { problem: 'sudoku' });
  await button(page, 'Edit as text').click();
  await typeInEditor(page, 'Sudoku text', '123');
  for (const view of ['Trace', 'Model', 'Solutions', 'Compare']) {
    await button(page, view).click();
    await expect(outdated(page)).toBeVisible();
  }
  await typeInEditor(page, 'Sudoku text', SUDOKU);
  await expect(outdated(page)).toHaveCount(0);
});

test('a refused formulation gets no verdict', async ({ page }) => {
  const right = 'var Q[1..n] in 1..n\nfor all i < j: Q[i] != Q[j] and |Q[i] - Q[j]| != j - i';
  await open(page, 'csp', { view: 'formulate' });
  await typeInEditor(page, 'Your formulation', 'var Q');
  await expect(outdated(page)).toBeVisible();
  await typeInEditor(page, 'Your formulation', right);
  await expect(page.getByText('No placement is wrongly allowed')).toBeVisible();
  await typeInEditor(page, 'Your formulation', `${right} +`);
  await expect(heading(page)).toHaveText('Not compared yet');
  await expect(page.getByText('No placement is wrongly allowed')).toHaveCount(0);
});

test('a count that was waited for is kept for its own problem alone', async ({ page }) => {
  const tally = { problem: JSON.stringify({ kind: 'queens', n: 19 }), count: 4_968_057_848 };
  await open(page, 'csp', { n: 19, view: 'solutions', tally });
  await expect(heading(page)).toHaveText('4,968,057,848 solutions');
  await enter(page, 'N', 6);
  await expect(heading(page)).toHaveText('4 solutions');
  await expect(await history(page)).toHaveText(['19 queens: 4,968,057,848 solutions']);
});

test('plain backtracking says which values it counted', async ({ page }) => {
  const queensOptions = { method: 'backtracking', variableOrder: 'fewest-values' };
  await open(page, 'csp', { n: 4, queensOptions, step: 2 });
  await expect(sentence(page)).toHaveText(
    'Q2 has the fewest values that the assignments so far allow (2). The first of its 4 values is 1. But it shares a column with Q1 = 1.',
  );
});

test('work of version 1 keeps its pieces, attempts, options and meaning', async ({ page }) => {
  const old = {
    n: 4,
    view: 'play',
    variableOrder: 'degree',
    pieces: [{ row: 0, column: 1 }],
    attempts: { queens: 'var Q[1..n] in 1..n // 2' },
    ownModel: 'var A, B in 1..4\nB = A // 2',
    earlierModels: [MODEL],
  };
  await open(page, 'csp', old, 1);
  await expect(heading(page)).toHaveText('1 of 4 placed');
  await button(page, 'Formulate').click();
  await expect(page.getByLabel('Your formulation')).toContainText('1..n # 2');
  await button(page, 'Trace').click();
  await expect(options(page)).toHaveText('degree');
  await choose(page, 'model');
  await button(page, 'Solutions').click();
  await expect(heading(page)).toHaveText('4 solutions');
  await restore(page, 'Mine < Yours');
  await expect(heading(page)).toHaveText('1 solution');
});
