// Each target throws if its parser does anything but accept a text or refuse it with a reason.

import assert from 'node:assert/strict';
import * as site from '../../../build/fuzz/site/parsers.js';
import { examine, KINDS } from '../../../dist/engine/files.mjs';
import { loadEngine } from '../../../dist/engine/index.mjs';

const engine = await loadEngine();

/** How the engine refuses graph text. In text that a reader wrote, that is the reader's fault. */
const MISWRITTEN = /is not a statement|Give two names|A node takes|is opened but not closed\./;

function checkRefusal({ message, line = 1 }, text) {
  assert.doesNotMatch(message, /^$/, 'an error gives a reason');
  assert.ok(line >= 1 && line <= text.split(/[\r\n]/).length, 'an error names a line of the text');
}

/** The kinds whose readers write a text that the engine has not seen yet. */
const READ_BACK = {
  cities: engine.tour.describe,
  sudoku: (text) => engine.csp.describe({ kind: 'sudoku', text }),
};

async function attempt(bytes, options) {
  const result = await examine(engine, bytes, options);
  if (result.error) checkRefusal(result.error, bytes.toString('latin1'));
  if (result.error && result.to === 'graph' && !result.error.line) {
    assert.doesNotMatch(result.error.message, MISWRITTEN);
  }
  if (!result.error) READ_BACK[result.to]?.(result.text);
  return result;
}

/** Reads as the likeliest kind and as one other, and again with one answer changed. */
async function readFile(bytes) {
  const turn = (list) => list[bytes.length % list.length];
  await attempt(bytes, { to: turn(Object.keys(KINDS)), onto: 'edge A B 1' });
  const { questions, tables } = await attempt(bytes, {});
  const roles = tables.flatMap(({ columns }) => columns.flatMap(({ role }) => role ?? []));
  for (const { label, choices, chosen } of [turn(questions), turn(roles)].filter(Boolean)) {
    const other = turn(Object.keys(choices).filter((choice) => choice !== chosen));
    await attempt(bytes, { answers: { [label]: other } });
  }
}

const ASKED = ['0000000', 'AAAAAAA'].map((digest, id) => ({
  id,
  variants: [{}, {}],
  codes: [`SL-1-${digest}`, `SL-2-${digest}`],
  varies: id === 0,
}));

function readClass(text) {
  try {
    const file = site.classFileOf(text);
    const asked = ASKED.slice(text.length % 2);
    for (const { person, answers } of site.submissionsIn(site.matchingOf(file, asked, {}))) {
      assert.equal(typeof person.name, 'string');
      for (const { text: answer, variant, refusal } of answers)
        assert.ok(answer === '' || refusal || variant === 1 || variant === 2);
    }
  } catch (error) {
    if (!(error instanceof site.InputError)) throw error;
    checkRefusal(error, text);
  }
}

export const TARGETS = {
  'site-files': readFile,
  // The page refuses a text with a NUL before this parser sees it.
  'site-answers': (bytes) => readClass(bytes.toString().replaceAll('\0', '')),
};

export async function feed(name, bytes) {
  await TARGETS[name](Buffer.from(bytes));
}
