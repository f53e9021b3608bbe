// A tree as two sets of pairs: {(A,MAX),(B,MIN)} {(A,B),(A,7),(B,4),(B,3)}.

import { InputError } from '../../src/errors.js';
import { leaveOutAround, oneOf, type Block } from '../blocks.js';
import { LIKELIHOOD, type Format } from '../format.js';
import { plainNumber } from '../numbers.js';
import type { Source } from '../source.js';
import { quoted } from '../words.js';
import { contentOf, kindCalled, type TreeNode } from './nodes.js';

const PAIR = /\(\s*(\w+)\s*,\s*([-\w.]+)\s*\)/g;

/** A row for each pair. Each tree begins with its nodes' kinds. */
function treesIn(source: Source): Block[] {
  const trees: Block[] = [];
  let isAmongKinds = false;
  source.lines().forEach((text, place) => {
    for (const [, ...cells] of text.matchAll(PAIR)) {
      const isKind = kindCalled(cells[1]) !== undefined;
      if (isKind && !isAmongKinds) trees.push({ title: `line ${place + 1}`, rows: [] });
      isAmongKinds = isKind;
      trees.at(-1)?.rows.push({ cells, line: place + 1 });
    }
  });
  return trees;
}

function rootOf({ rows }: Block): TreeNode {
  const nodes = new Map<string, TreeNode & { holds: TreeNode[] }>();
  const placed = new Set([rows[0].cells[0]]);
  for (const { cells, line } of rows) {
    const [name, what] = cells;
    const kind = kindCalled(what);
    if (kind) {
      nodes.set(name, { name, kind, holds: [] });
      continue;
    }
    const value = plainNumber(what);
    const [parent, child] = [
      nodes.get(name),
      nodes.get(what) ?? (Number.isNaN(value) ? undefined : { holds: value }),
    ];
    if (!parent || !child)
      throw new InputError(`${quoted(parent ? what : name)} has no kind, as in “(A,MAX)”.`, line);
    if (nodes.has(what) && placed.has(what))
      throw new InputError(`${quoted(what)} is the root, or has a parent already.`, line);
    placed.add(what);
    parent.holds.push(child);
  }
  const [root] = nodes.values();
  const reached = new Set<TreeNode>([root]);
  for (const { holds } of reached)
    if (typeof holds !== 'number') holds.forEach((child) => reached.add(child));
  const loose = [...nodes].find(([, node]) => !reached.has(node));
  if (loose) throw new InputError(`${quoted(loose[0])} is not beneath the root.`, rows[0].line);
  return root;
}

export const treeOfPairs: Format = {
  name: 'a tree of pairs',
  to: 'tree',
  example: '{(A,MAX),(B,MIN)} {(A,B),(A,7),(B,4),(B,3)}',
  likelihood: ({ text }) =>
    text.length < 1e6 && /^[ \t]*\{\s*\(\s*\w+\s*,\s*(max|min)\s*\)/im.test(text)
      ? LIKELIHOOD.certain
      : LIKELIHOOD.no,
  read(source, reading) {
    const trees = treesIn(source);
    if (trees.length === 0) throw new InputError('A pair must stand on one line.');
    const tree = oneOf(trees, 'trees', reading);
    leaveOutAround(trees, source, reading);
    return contentOf(rootOf(tree), tree.rows[0].line, reading);
  },
};
