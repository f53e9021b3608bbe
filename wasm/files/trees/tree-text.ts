import { isPrinted, listedBlocks } from '../blocks.js';
import { LIKELIHOOD, type Format } from '../format.js';
import type { Source } from '../source.js';

const NAME =
  /(?<!")("[^"\n]*")+[ \t]*:|(?<=^|[\s[({,;])[^\s[\](){},;:'\d+.-][^\s[\](){},;:]*[ \t]*:/g;
const KIND = /\b(max|min|chance)([ \t]*(?=\[)|(?=\())/gi;
const CHANCE = /[\d./%]{1,30}[ \t]*:/g;
const BEFORE_ESTIMATE = /([\])}])[ \t]*=/g;
const NUMBERS_IN_BRACKETS = /^[[({][-−–+\d\s.,;e[\](){}]*$/i;

/** As when each line has a pair of brackets of its own. */
function endsEarly(text: string): boolean {
  let depth = 0;
  const brackets = text.match(/[[\](){}]/g) ?? [];
  return brackets.slice(0, -1).some((bracket) => (depth += '[({'.includes(bracket) ? 1 : -1) === 0);
}

/** With a NUL for each name, kind and chance, and without comments. */
function skeletonOf(text: string): string {
  const named = text.replaceAll(NAME, '\0').replaceAll(/#.*/g, '');
  const marked = /\bchance\b/i.test(text) ? named.replaceAll(CHANCE, '\0') : named;
  return marked.replaceAll(KIND, '\0').replaceAll(BEFORE_ESTIMATE, '$1\0').trim();
}

export function likenessToTreeText(source: Source): number {
  const { text } = source.sample();
  const whole = skeletonOf(text);
  const body = whole.slice(Math.max(0, whole.search(whole.includes('[') ? /\[/ : /[({]/)));
  const bare = body.replaceAll('\0', '');
  // With its names in braces, it is a dictionary.
  if (!/^[[({]/.test(body) || /\{\s*\0/.test(body)) return LIKELIHOOD.no;
  if (!NUMBERS_IN_BRACKETS.test(bare) || whole.length - body.length > 200)
    return /^[[(]/.test(whole) && /\d/.test(whole) ? LIKELIHOOD.ifAsked : LIKELIHOOD.no;
  if (endsEarly(bare)) return LIKELIHOOD.ifAsked;
  if (/^[^#\n]*\b(max|min|chance)\[/im.test(text)) return LIKELIHOOD.certain;
  if (bare !== body) return LIKELIHOOD.sure;
  // A flat list is of leaves, and one of many like rows is a table.
  if (!/.[[({]/s.test(bare)) return LIKELIHOOD.remote;
  const rows =
    listedBlocks(source)
      .at(0)
      ?.rows.map(({ cells }) => cells) ?? [];
  const isTable = rows.length > 0 && rows.every(({ length }) => length === rows[0].length);
  const isMatrix = isTable && (rows.length > 4 || rows.every((cells, row) => cells[row] === '0'));
  const areTuples = isTable && /^\[\s*\(/.test(bare) && !/tree/i.test(whole);
  return isMatrix || areTuples || isPrinted(source)
    ? LIKELIHOOD.possible - 0.1
    : LIKELIHOOD.likely + 0.05;
}

export const treeText: Format = {
  name: 'tree text',
  to: 'tree',
  example: 'A: [B: [3, 12], C: [2, 4]]',
  likelihood: likenessToTreeText,
  read({ text }, { engine }) {
    engine.tree.savings({ text });
    return { text };
  },
};
