import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strToU8, zipSync } from 'fflate';
import { convert, readClass } from '../../dist/engine/files.mjs';
import { loadEngine } from '../../dist/engine/index.mjs';

const engine = await loadEngine();

test('the students and their answers are found in an export', async () => {
  for (const [text, identity, answers] of [
    ['name,submission date,variant,answer\ns1,2026-01-05,2,S A', [0], [3]],
    ['Student answer;Response time;Your variant;Student\nS, A;31;2;s1', [3], [0]],
    [
      'Quiz 2\nSurname,Email,Grade/5,Response 1,Right answer 1,Response 2\nOne,a@b.c,-,S,G,4',
      [0, 1],
      [3, 5],
    ],
    [
      'name,id,71: Which order?,6.0,72: Give the value.,4.0,score\ns1,9,S A,0,4,0,0',
      [0, 1],
      [2, 4],
    ],
    ['name,id,sis_id,7: Code SL-1-0000000.,2.0,score\ns1,9,u1,S A,0,0', [0, 1], [3]],
    [
      'Test 1,,,\nNachname,E-Mail-Adresse,Frage 1,Antwort 1\nEins,a@b.c,Code SL-1-0000000.,"S, A"',
      [1],
      [3],
    ],
    ['Student 1\tS, A', [0], [1]],
  ]) {
    const table = await readClass(text);
    assert.deepEqual(
      [table.rows.length, table.identity, table.answers],
      [1, identity, answers],
      text,
    );
    assert.equal((await convert(engine, text)).to, 'class', text);
  }
});

test('a title above answers without headings is no student', async () => {
  for (const title of ['Quiz 3', 'Quiz 3,,']) {
    const { rows, notes } = await readClass(`${title}\nOne,1,S A\nTwo,2,S B`);
    assert.deepEqual(
      rows.map(([name]) => name),
      ['One', 'Two'],
    );
    assert.match(notes.join(), /Quiz 3/);
  }
  assert.equal((await readClass('One,\nTwo,S B')).rows.length, 2);
});

test('a stated separator holds, whichever comes first', async () => {
  const { rows } = await readClass('sep=;\nOne, A;S A\nTwo, B;S B');
  assert.deepEqual(rows[0], ['One, A', 'S A']);
});

test('a student whose name and address sound like headings is a student', async () => {
  const { rows } = await readClass('One,one@a.edu,S A\nMarks,two@email.com,S B\nThree,c@a.edu,S');
  assert.deepEqual(
    rows.map(([name]) => name),
    ['One', 'Marks', 'Three'],
  );
});

test('a row of totals is no student, but one called Sum is', async () => {
  const { rows, notes } = await readClass('student,answer\nSum,S\nTotal,\nOverall average,3');
  assert.deepEqual(rows, [['Sum', 'S']]);
  assert.match(notes.join(), /“Total” and “Overall average”/);
});

function workbook(rows) {
  const schema = 'http://schemas.openxmlformats.org';
  const relations = `${schema}/officeDocument/2006/relationships`;
  const spaces = `xmlns="${schema}/spreadsheetml/2006/main" xmlns:r="${relations}"`;
  const cell = (text, x, y) =>
    `<c r="${'ABC'[x]}${y + 1}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const row = (cells, y) =>
    `<row r="${y + 1}">${cells.map((text, x) => cell(text, x, y)).join('')}</row>`;
  const parts = {
    'xl/workbook.xml': `<workbook ${spaces}><sheets><sheet name="Quiz" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships xmlns="${schema}/package/2006/relationships"><Relationship Id="a" Type="${relations}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    'xl/worksheets/sheet1.xml': `<worksheet ${spaces}><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`,
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
  );
}

test('a workbook gives the same cells, and a text that holds them', async () => {
  const student = ['Zoë', '2', 'S, "A"\nG'];
  const bytes = workbook([['Student', 'Variant', 'Answer'], student]);
  for (const input of [bytes, (await convert(engine, bytes)).text]) {
    assert.deepEqual((await readClass(input)).rows, [student]);
  }
});
