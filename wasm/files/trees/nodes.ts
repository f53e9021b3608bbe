import type { NodeKind } from '../../src/generated.js';
import { checkedAt } from '../blocks.js';
import { plainNumber } from '../numbers.js';
import type { Reading } from '../reading.js';
import { checkDepth } from '../syntax/text.js';
import type { Content } from '../types.js';

export interface TreeNode {
  name?: string | undefined;
  kind?: NodeKind | undefined;
  /** A leaf's value, or the children. */
  holds: number | TreeNode[];
  /** The value of an inner node. */
  estimate?: number | undefined;
  /** Of a chance node's child, as tree text has it. */
  chance?: string | undefined;
}

const KINDS: [NodeKind, RegExp][] = [
  ['max', /^max(imi[sz]\w+)?([ _]?(node|player))?$/i],
  ['min', /^min(imi[sz]\w+)?([ _]?(node|player))?$/i],
  ['chance', /^(chance|exp|expect\w*|random)([ _]?node)?$/i],
];

export function kindCalled(word: unknown): NodeKind | undefined {
  return KINDS.find(([, pattern]) => typeof word === 'string' && pattern.test(word))?.[0];
}

/** Under a label, which on an inner node may be its kind. */
export function titled(title: string, node: TreeNode): TreeNode {
  const kind = typeof node.holds === 'number' || node.kind ? undefined : kindCalled(title);
  return kind ? { ...node, kind } : { ...node, name: node.name ?? title };
}

/** A child as `(0.9, outcome)`, or under the key `0.9`. */
function asOutcome({ name, ...child }: TreeNode): TreeNode | undefined {
  if (!Number.isNaN(plainNumber(name ?? ''))) return { ...child, chance: name };
  if (typeof child.holds === 'number' || child.kind || child.holds.length !== 2) return undefined;
  const [{ holds: chance }, outcome] = child.holds;
  if (typeof chance !== 'number' || chance < 0 || chance > 1) return undefined;
  return { ...outcome, name: outcome.name ?? name, chance: String(chance) };
}

/** A chance node's children are outcomes with their chances, if all look like that. */
function outcomesOf(children: TreeNode[]): TreeNode[] {
  const outcomes = children.flatMap((child) => (child.chance ? [] : (asOutcome(child) ?? [])));
  return outcomes.length === children.length ? outcomes : children;
}

function label(name: string | undefined): string {
  const words = name?.replaceAll(/\s+/g, ' ').trim();
  if (!words) return '';
  const isPlain = /^[a-z]\w*$/i.test(words) && !kindCalled(words);
  return isPlain ? `${words}: ` : `"${words.replaceAll('"', '""')}": `;
}

function written({ name, kind, holds, estimate, chance }: TreeNode, indent: string): string {
  checkDepth(indent.length / 2);
  const head = `${chance === undefined ? '' : `${chance}: `}${label(name)}`;
  if (typeof holds === 'number') return `${head}${holds}`;
  // Some files give every node a probability, of 1 where a player chooses.
  const below =
    kind === 'chance' ? outcomesOf(holds) : holds.map((child) => ({ ...child, chance: undefined }));
  const children = below.map((child) => written(child, `${indent}  `));
  const line = children.join(', ');
  const fitsLine = line.length <= 32 || below.every((child) => typeof child.holds === 'number');
  const inner = fitsLine ? line : `\n${indent}  ${children.join(`,\n${indent}  `)}\n${indent}`;
  return `${head}${kind ?? ''}[${inner}]${estimate === undefined ? '' : ` = ${estimate}`}`;
}

/** As tree text. `line` is where the input has the tree. */
export function contentOf(root: TreeNode, line: number, { engine }: Reading): Content {
  const text = `${written(root, '')}\n`;
  checkedAt(
    () => line,
    () => engine.tree.savings({ text }),
  );
  return { text };
}
