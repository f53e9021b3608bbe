import { button, expect, heading, moves, open, sentence, test } from './site.mjs';

const TWO_HUMANS = { x: 'human', o: 'human' };
const note = (page) => page.locator('.coach-note');

async function load(page, text) {
  await page.getByLabel(/^Load/).fill(text);
  await button(page, 'Load').click();
}

test('analysis gives each column its exact result, and stays on @main', async ({ page }) => {
  await open(page, 'connect4', TWO_HUMANS);
  await button(page, 'Analysis').click();
  const opening = [
    'loses in 40',
    'loses in 42',
    'draw',
    'wins in 41',
    'draw',
    'loses in 42',
    'loses in 40',
  ];
  await expect(page.locator('.verdict text')).toHaveText(opening);
  await button(page, 'Column 4: wins in 41').click();
  await page.reload();
  await expect(page.locator('.verdict.loss')).toHaveCount(7);
});

test('a hint says why', async ({ page }) => {
  await open(page, 'connect4', { ...TWO_HUMANS, moves: [...'4455'] });
  await button(page, 'Hint').click();
  await expect(note(page)).toHaveText(/Column 3 makes two threats.*X wins in 3/);
  await expect(page.locator('.threat')).toHaveCount(2);
});

test('a review finds the slip, and trying again leaves the game whole', async ({ page }) => {
  await open(page, 'connect4', { moves: [...'14141424'] });
  await button(page, 'Review the game').click();
  await expect(page.locator('.aside .mark-sign')).toHaveCount(8);
  await page.locator('.turning-points button').last().click();
  await expect(note(page)).toContainText(
    'Turned a win into a loss: O wins in 1. Better was column 1',
  );
  await expect(page.locator('.suggestion')).toHaveCount(1);

  await button(page, 'Try again from here').click();
  await button(page, 'Column 1').click();
  await expect(heading(page)).toContainText('X wins');
  await button(page, 'Back to the game').click();
  await expect(moves(page)).toHaveText([...'14141424']);
});

test('a text board loads, and an impossible one is refused with the reason', async ({ page }) => {
  await open(page, 'connect4');
  await button(page, 'Position').click();
  await load(page, `${'.......\n'.repeat(4)}..x....\no......`);
  await expect(page.getByRole('alert')).toHaveText(/Line 5: The x in the third column floats/);
  await load(page, `${'| . . . . . . . |\n'.repeat(5)}| . . . x o x . |`);
  await expect(heading(page)).toHaveText('Your move, O');
  await button(page, 'from 0').click();
  await expect(page.locator('.lane-label')).toHaveText([...'0123456']);
});

test('Push Four referees a pasted game, and evaluates it', async ({ page }) => {
  await open(page, 'push4', { ...TWO_HUMANS, analysis: true });
  await button(page, 'Position').click();
  await load(page, 'NC WA ND WB ED WC ED ND NA');
  await expect(page.getByRole('alert')).toContainText('Move 8: ND is barred');
  await expect(sentence(page)).toContainText('X played ED');
  await expect(page.locator('.evaluation b')).toHaveText('O wins in 1');
});

test('the console holds the dialogue', async ({ page }) => {
  await open(page, 'push4');
  await button(page, 'Console').click();
  await expect(page.getByRole('log')).toContainText('Would you like to go first (y/n)?');
  for (const line of ['y', 'nd']) {
    await page.getByLabel('Your reply').fill(line);
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('log')).toContainText(/You played ND\s+Player O moves/);
  await expect(page.locator('.board .piece:not(.leaving *)')).toHaveCount(2);
});
