import AxeBuilder from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import {
  accept,
  button,
  chooseFiles,
  dropFile,
  expect,
  heading,
  open,
  openFile,
  openPanel,
  pasteInto,
  ready,
  restore,
  savedWork,
  sentence,
  test,
  typeInEditor,
} from './site.mjs';

const OWN = '# Mine\nstart A\ngoal B\nedge A B 3\n';
const ROUTE = 'Start → Évora → New York → Goal, at a cost of 6.75';

const fixture = (name) => readFileSync(new URL(`graphs/${name}`, import.meta.url), 'utf8');
const savedText = async (page) => (await savedWork(page, 'route')).text;

test('each format gives the same route, and undo brings the own graph back', async ({ page }) => {
  await open(page, 'route', { text: OWN, view: 'edit' });
  const european = `Roads;;\r\n;;\r\n${fixture('edges.csv').replaceAll(',', ';').replaceAll('.', ',')}`;
  const files = [
    ['edges.csv', fixture('edges.csv'), ROUTE],
    ['unicode.csv', Buffer.from(`\ufeff${european}`, 'utf16le'), ROUTE],
    [
      'bare.tsv',
      Buffer.from(fixture('edges.csv').replace(/.*\n/, '').replaceAll(',', '\t'), 'latin1'),
      ROUTE,
    ],
    ['matrix.csv', fixture('matrix.csv'), ROUTE],
    ['roads.dot', fixture('roads.dot'), ROUTE],
    ['roads.xml', fixture('roads.xml'), ROUTE],
    ['roads.gr', fixture('roads.gr'), '1 → 2 → 3 → 4, at a cost of 675'],
    ['own.graph', 'start X\ngoal Y\narc X Y 9', 'X → Y, at a cost of 9'],
  ];
  for (const [name, content, route] of files) {
    await openFile(page, name, content);
    await expect(page.locator('.narration')).toContainText(route);
    await button(page, 'Undo the replacement').click();
    await expect(sentence(page)).toContainText('A → B, at a cost of 3');
    expect(await savedText(page)).toBe(OWN);
  }
});

test('a dropped file asks what it leaves open, and the own graph outlasts a reload', async ({
  page,
}) => {
  await open(page, 'route', { text: OWN });
  await dropFile(page, 'dropped.tsv', 'P\tQ\t1,250\nQ\tR\t3\n');
  await page.getByLabel('Edges run').selectOption('one way');
  await page.getByLabel('“1,250” means').selectOption('1.25');
  await page.getByLabel('Goal', { exact: true }).selectOption('Q');
  await expect(openPanel(page).locator('.cost').first()).toHaveText('1.25');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await accept(page);
  await expect.poll(() => savedText(page)).toBe('start P\ngoal Q\narc P Q 1.25\narc Q R 3\n');

  await page.reload();
  await restore(page, 'Mine');
  expect(await savedText(page)).toBe(OWN);
});

test('a table is read by its shape', async ({ page }) => {
  await open(page, 'route', { text: OWN });
  const tables = [
    ['0 2 0\n0 0 5\n1 0 0', 'arc 1 2 2\narc 2 3 5\narc 3 1 1\n'],
    ['1,2,5\n2,3,4\n1,3,10', 'edge 1 2 5\nedge 2 3 4\nedge 1 3 10\n'],
    ['node,P,Q,R\nP,-,2,inf\nQ,,-,5\nR,,,-', 'edge P Q 2\nedge Q R 5\n'],
    [',P,Q,R\np,0,2,0\nq,2,0,5\nr,0,5,0', 'edge p q 2\nedge q r 5\n'],
    [',km,target,source\n0,7,Q,P\n1,8,P,Q\nTotal,15,,', 'arc P Q 7\narc Q P 8\n'],
    ['P,Q\nQ,"R, ""S"""', 'edge P Q 1\nedge Q "R, ""S""" 1\n'],
  ];
  for (const [table, edges] of tables) {
    await openFile(page, 'table.txt', table);
    await expect
      .poll(async () => (await savedText(page)).replace(/^(start|goal|node).*\n/gm, ''))
      .toBe(edges);
  }
});

test('a bad file is refused with its cause and line', async ({ page }) => {
  await open(page, 'route', { text: OWN });
  const files = [
    ['from,to,cost\n\nA,B,1\nB,C,far', 'Line 4: The cost must be a number, not “far”.'],
    ['from,to,cost\nA,B,1,5\nB,C,2', 'Line 2: This row has more cells than the header.'],
    ['digraph {\n a -> b\n c -> ]\n}', 'Line 3: This cannot be read as Graphviz DOT.'],
    ['<SEARCH>\n<NODE>\n</SEARCH>', 'Line 3: This is not well-formed XML'],
    ['p sp 2 1\na 1 2 -4', 'Line 2: The cost must be a number from 0'],
    [`graph {${' '.repeat(1e6)}}`, 'A Graphviz file may be at most 1 MB long.'],
    ['PK\x03\x04\0\0', 'unpack an archive.'],
  ];
  for (const [content, fault] of files) {
    await chooseFiles(page, { 'bad.txt': content });
    await expect(page.getByRole('alert')).toContainText(fault);
    await expect(button(page, /^Open i/)).toBeDisabled();
  }
  expect(await savedText(page)).toBe(OWN);
});

test('another format in the text editor brings an offer to open it', async ({ page }) => {
  await open(page, 'route', { text: OWN });
  await button(page, 'Edit as text').click();
  await pasteInto(page.getByRole('textbox', { name: 'Graph text' }), fixture('roads.dot'));
  await button(page, /^Open it as/).click();
  await expect(openPanel(page).getByRole('status')).toContainText('4 nodes and 5 edges.');
  await button(page, 'Cancel').click();
  expect(await savedText(page)).toBe(OWN);

  await typeInEditor(page, 'Graph text', fixture('edges.csv'));
  await button(page, /^Open it as/).click();
  await accept(page);
  await expect(page.getByText(ROUTE)).toBeVisible();
});

test('a graph of a million edges is searched, and kept', async ({ page }) => {
  test.slow();
  // Each node has arcs to the next four. The longest costs 7, the least for its length.
  const nodes = 250_001;
  const lines = [`p sp ${nodes + 3} ${4 * (nodes - 1)}`];
  for (let from = 1; from < nodes; from++) {
    for (const [step, cost] of [2, 4, 6, 7].entries())
      lines.push(`a ${from} ${from + step + 1} ${cost}`);
  }
  await open(page, 'route', { text: OWN });
  await openFile(page, 'large.gr', lines.join('\n'));
  await expect(sentence(page)).toContainText(`at a cost of ${62_500 * 7 + 6}.`);
  await expect(page.getByRole('group', { name: 'Summary' })).toContainText('Edges1,000,000');

  await page.getByLabel('Goal').fill('nowhere');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('The goal “nowhere” is no node');
  await page.getByLabel('Goal').fill('10');
  await page.keyboard.press('Enter');
  await expect(sentence(page)).toContainText('at a cost of 16.');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await expect
    .poll(async () => (await savedWork(page, 'route')).largeSearch?.ends.goals)
    .toEqual(['10']);
  await page.reload();
  await ready(page);
  await expect(sentence(page)).toContainText('at a cost of 16.');

  await button(page, 'Back to my graph').click();
  await expect(heading(page)).toHaveText('Start');
  expect(await savedText(page)).toBe(OWN);
  await restore(page, 'large.gr: 1,000,000 edges');
  await expect(sentence(page)).toContainText('at a cost of 16.');
});
