// Trees as programs hold them: nested tuples, dictionaries or records, or a dictionary of children.

import { InputError } from '../../src/errors.js';
import { literalsIn, oneOf } from '../blocks.js';
import { LIKELIHOOD, type Format } from '../format.js';
import { plainNumber } from '../numbers.js';
import { Source } from '../source.js';
import type { Literal, NamedLiteral } from '../syntax/literals.js';
import { quoted } from '../words.js';
import { contentOf, kindCalled, titled, type TreeNode } from './nodes.js';
import { likenessToTreeText } from './tree-text.js';

type Dictionary = Map<Literal, Literal>;

/** A key as a name. Python allows a tuple there. */
const wordOf = (key: Literal): string => (typeof key === 'string' ? key : JSON.stringify(key));

const MOST = { nodes: 50_000, levels: 40 };
const KEYS = {
  name: /^(name|id|label|node|key)$/i,
  children: /^(children|child|kids|successors|branches|left|middle|right)$/i,
  value: /^(value|val|score|utility|payoff)$/i,
  kind: /^(kind|type|node_?type|player|agent|turn)$/i,
  chance: /^(p|prob|probability|chance)$/i,
  chances: /^(probs|probabilities|chances)$/i,
};

const isEmpty = (value: Literal): boolean =>
  value === null || (Array.isArray(value) && value.length === 0);
const isName = (value: Literal | undefined): value is string | number =>
  typeof value === 'string' || typeof value === 'number';
const fieldsOf = (record: Dictionary, key: RegExp): Literal[] =>
  [...record].flatMap(([name, value]) =>
    typeof name === 'string' && key.test(name) && !isEmpty(value) ? [value] : [],
  );

/** One variable, read as a tree. Names in it may stand for its own entries, or another's numbers. */
class Grower {
  readonly title: string;
  readonly line: number;
  readonly root: TreeNode;
  /** It says which are its children. */
  readonly isRecord: boolean;
  readonly lines = new Set<number>();
  /** Those that were left out. */
  readonly keys = new Set<string>();
  hasInnerValues = false;
  /** Whether a node has two parents, as in a graph. */
  isShared = false;
  private readonly entries: Dictionary = new Map();
  private readonly reached = new Set<Literal>();
  private nodes = 0;

  constructor(
    { name, value, line }: NamedLiteral,
    private readonly others: NamedLiteral[],
  ) {
    [this.title, this.line] = [name, line];
    this.lines.add(line);
    this.isRecord = value instanceof Map && fieldsOf(value, /^children$/i).length > 0;
    if (value instanceof Map && !this.isRecord) this.entries = value;
    this.root = this.entries.size > 0 ? this.grownFromEntries() : this.grown(value, 0);
  }

  private refuse(cause: string): never {
    throw new InputError(cause, this.line);
  }

  private grownFromEntries(): TreeNode {
    const inside = (value: Literal): Literal[] =>
      typeof value === 'object' && value ? [...value.values()] : [];
    const children = new Set(
      [...this.entries.values()].flatMap(inside).map((child) => this.keyOf(child)),
    );
    const roots = [...this.entries.keys()].filter((key) => !children.has(key));
    if (roots.length === 0) this.refuse('Every node is the child of another, so none is the root.');
    if (roots.length === 1) return this.grown(roots[0], 0);
    if (roots.length === this.entries.size)
      return { holds: roots.map((root) => this.grown(root, 1)) };
    return this.refuse(
      `A tree has one root, but ${roots
        .slice(0, 2)
        .map((root) => quoted(wordOf(root)))
        .join(' and ')} both lack a parent.`,
    );
  }

  /** JSON's keys are strings, even where its lists have numbers. */
  private keyOf(name: Literal): Literal {
    return typeof name === 'number' && this.entries.has(String(name)) ? String(name) : name;
  }

  /** What another dictionary says of a node, as `read` takes it. */
  private givenTo<Fact>(
    name: string | number,
    read: (given: Literal | undefined) => Fact | undefined,
  ): Fact | undefined {
    for (const { value, line } of this.others) {
      if (!(value instanceof Map) || value === this.entries) continue;
      const fact = read(value.get(name) ?? value.get(String(name)));
      if (fact === undefined) continue;
      this.lines.add(line);
      return fact;
    }
    return undefined;
  }

  private named(key: string | number, depth: number): TreeNode {
    const [name, entry, given] = [
      wordOf(key),
      this.entries.get(this.keyOf(key)) ?? null,
      this.givenTo(key, (value) => (typeof value === 'number' ? value : undefined)),
    ];
    if (isEmpty(entry) && given === undefined) {
      const value = plainNumber(name);
      return Number.isNaN(value) || this.entries.has(key)
        ? this.refuse(`The leaf ${quoted(name)} has no value.`)
        : { holds: value };
    }
    this.isShared ||= this.reached.has(name);
    this.reached.add(name);
    if (isEmpty(entry) && given !== undefined) return { name, holds: given };
    this.hasInnerValues ||= given !== undefined;
    if (typeof entry === 'number') return { name, holds: entry };
    const node = Array.isArray(entry)
      ? { holds: this.all(entry, depth) }
      : this.grown(entry, depth + 1);
    const kind = node.kind ?? this.givenTo(key, kindCalled);
    return titled(name, { holds: node.holds, kind, estimate: given });
  }

  private all(values: Literal[], depth: number): TreeNode[] {
    return values.map((value) => this.grown(value, depth + 1));
  }

  /** An edge's cost, in a graph, looks like a leaf's value. */
  private labelled(name: string, value: Literal, depth: number): TreeNode {
    if (typeof value === 'number' && !isEmpty(this.entries.get(name) ?? null)) {
      this.refuse(`${quoted(name)} has both a value and children, as in a graph with costs.`);
    }
    this.isShared ||= typeof value === 'number' && this.entries.has(name);
    const node = typeof value === 'number' ? { holds: value } : this.grown(value, depth);
    return titled(name, node);
  }

  /** `('a', 4)`, `['B', 3, 5]`, `('B', [3, 5])`, `('B', 'min', [3, 5])`, or a list without a label. */
  private ofList(list: Literal[], depth: number): TreeNode {
    const isLabel = (item: Literal | undefined): item is string =>
      typeof item === 'string' && Number.isNaN(plainNumber(item));
    const [first, ...rest] = list.filter((item) => !isEmpty(item));
    if (!isLabel(first)) return { holds: this.all(list, depth) };
    const [only] = rest;
    if (rest.length === 0) return this.named(first, depth);
    if (rest.length > 1 && kindCalled(only) && !this.entries.has(only))
      return titled(first, this.ofList(rest, depth));
    const isOneChild = Array.isArray(only) && isLabel(only.at(0));
    return rest.length === 1 && !isOneChild
      ? this.labelled(first, only, depth)
      : titled(first, { holds: this.all(rest, depth) });
  }

  private ofDictionary(record: Dictionary, depth: number): TreeNode {
    const [names, children, values] = [KEYS.name, KEYS.children, KEYS.value].map((key) =>
      fieldsOf(record, key),
    );
    const isRecord = names.length + values.length + fieldsOf(record, /^children$/i).length > 0;
    if (!isRecord) {
      const holds = Array.from(record, ([key, value]) =>
        this.labelled(wordOf(key), value, depth + 1),
      );
      // `{'min': [3, 5]}` is that node, and not its parent.
      return holds.length === 1 && holds[0].kind && !holds[0].name ? holds[0] : { holds };
    }
    const kind = fieldsOf(record, KEYS.kind).map(kindCalled).find(Boolean);
    const chance = fieldsOf(record, KEYS.chance).find(isName)?.toString();
    for (const key of Array.from(record.keys(), wordOf)) {
      const isUnread = KEYS.kind.test(key) && !kind && children.length > 0;
      if (isUnread || !Object.values(KEYS).some((known) => known.test(key))) this.keys.add(key);
    }
    const name = [...names, ...values.filter((value) => typeof value === 'string')]
      .find(isName)
      ?.toString();
    const value = values.find((one) => typeof one === 'number');
    if (children.length === 0)
      return {
        name,
        chance,
        holds: value ?? this.refuse(`The leaf ${quoted(name ?? '')} has no value.`),
      };
    this.hasInnerValues ||= value !== undefined;
    const chances = fieldsOf(record, KEYS.chances).flat().filter(isName);
    const holds = this.all(children.flat(), depth).map((child, place) => ({
      ...child,
      chance: chances.at(place)?.toString() ?? child.chance,
    }));
    const isChance = holds.some((child) => child.chance !== undefined && child.chance !== '1');
    const node = {
      kind: kind ?? (isChance ? 'chance' : undefined),
      holds,
      estimate: value,
      chance,
    };
    return name === undefined ? node : titled(name, node);
  }

  private grown(value: Literal, depth: number): TreeNode {
    if (depth > 2 * MOST.levels)
      this.refuse(`A node lies beneath itself, or the tree is over ${MOST.levels} levels deep.`);
    if (++this.nodes > 2 * MOST.nodes) this.refuse(`A tree may have at most ${MOST.nodes} nodes.`);
    if (isName(value)) return this.named(value, depth);
    if (value instanceof Map) return this.ofDictionary(value, depth);
    if (Array.isArray(value) && value.length > 0) return this.ofList(value, depth);
    return this.refuse(`A leaf must be a number, not ${quoted(JSON.stringify(value))}.`);
  }
}

/** Lines such as `A: B C` and `B = 3` are a dictionary too. */
function dictionaryOfLines(source: Source): NamedLiteral[] {
  const lines = source.lines().filter((text) => /^\s*[^\s#]/.test(text));
  const entries = lines.flatMap((text): [Literal, Literal][] => {
    const [, name, rest = ''] =
      /^\s*(\w+)\s*(?:->|[:=→])(?: ?\[)?([-\w\s,.]+)\]?$/.exec(text.trimEnd()) ?? [];
    const items = rest.match(/[^\s,]+/g) ?? [];
    const isValue = items.length === 1 && !Number.isNaN(plainNumber(items[0]));
    return name ? [[name, isValue ? Number(items[0]) : items]] : [];
  });
  const value = new Map(entries);
  return value.size > 1 && value.size === lines.length ? [{ name: '', value, line: 1 }] : [];
}

/** Lisp's `(A (B 3 5) 2)` is JSON but for its quotes, commas and brackets. */
function listOfLisp({ text }: Source): NamedLiteral[] {
  if (!/^\s*'?\(\s*[a-z][-\w\s.()]*$/i.test(text)) return [];
  const tokens = text.match(/[()]|[-\w.]+/g) ?? [];
  const parts = tokens.map((token) =>
    token === '('
      ? '['
      : token === ')'
        ? ']'
        : Number.isNaN(plainNumber(token))
          ? `"${token}"`
          : Number(token),
  );
  return literalsIn(new Source(parts.join().replaceAll('[,', '[').replaceAll(',]', ']')));
}

function variablesIn(source: Source): NamedLiteral[] {
  if (source.sample() !== source && source.syntax !== 'literals') return [];
  return [...literalsIn(source), ...dictionaryOfLines(source), ...listOfLisp(source)];
}

/** Lists and dictionaries that hold others. The fault is that of the first that is no tree. */
function treesIn(source: Source): { trees: Grower[]; fault: InputError | undefined } {
  const variables = variablesIn(source);
  const isNested = ({ value, call }: NamedLiteral): boolean =>
    !/graph/i.test(call?.name ?? '') &&
    typeof value === 'object' &&
    value !== null &&
    [...value.values()].some((item) => typeof item === 'object' && item !== null);
  let fault: InputError | undefined;
  const trees = variables.filter(isNested).flatMap((variable) => {
    try {
      return new Grower(variable, variables);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault ??= error;
      return [];
    }
  });
  return { trees, fault };
}

const isWide = ({ holds }: TreeNode): boolean => typeof holds !== 'number' && holds.length > 5;
const isBoard = (node: TreeNode): boolean =>
  isWide(node) && typeof node.holds !== 'number' && node.holds.every(isWide);

const keysOf = ({ holds }: TreeNode): string =>
  typeof holds === 'number' ? '' : holds.map(({ name }) => name ?? '').join('');
const areRecords = (rows: TreeNode[]): boolean =>
  rows.length > 4 && keysOf(rows[0]) !== '' && rows.every((row) => keysOf(row) === keysOf(rows[0]));

/** A table, such as of places or edges, is a tree too: of many like rows. */
function likelihoodOf({
  root: { name, kind, holds },
  title,
  isRecord,
  isShared,
  hasInnerValues,
  lines,
}: Grower): number {
  if (isShared || typeof holds === 'number') return LIKELIHOOD.remote;
  const isLow = holds.every(
    (row) =>
      typeof row.holds === 'number' || row.holds.every((cell) => typeof cell.holds === 'number'),
  );
  if (isRecord || (/tree|game/i.test(title) && !hasInnerValues)) return LIKELIHOOD.sure + 0.08;
  if (name === undefined && !kind && (isLow || holds.some(isBoard) || areRecords(holds)))
    return LIKELIHOOD.possible - 0.15;
  // Among numbered nodes, the leaves' values may as well be the names of a graph's.
  const isNumbered = !Number.isNaN(plainNumber(name ?? ''));
  return hasInnerValues || (isNumbered && lines.size === 1)
    ? LIKELIHOOD.possible
    : LIKELIHOOD.sure + 0.07;
}

export const labelledTree: Format = {
  name: 'a tree of tuples or dictionaries',
  to: 'tree',
  example: "{'A': ['B', 'C'], 'B': [3, 12], 'C': [2, 4]}",
  likelihood(source) {
    if (source.text.length > 5e6 || likenessToTreeText(source) > LIKELIHOOD.remote)
      return LIKELIHOOD.no;
    const { trees, fault } = treesIn(source);
    return trees.reduce(
      (most, tree) => Math.max(most, likelihoodOf(tree)),
      fault ? LIKELIHOOD.ifAsked : LIKELIHOOD.no,
    );
  },
  read(source, reading) {
    const { trees, fault } = treesIn(source);
    if (fault && trees.length === 0) throw fault;
    const tree = oneOf(
      trees.sort((a, b) => likelihoodOf(b) - likelihoodOf(a)),
      'trees',
      reading,
    );
    const others = variablesIn(source).filter(
      ({ name, line }) => name !== '' && !tree.lines.has(line),
    );
    reading.leaveOut(
      'the variable',
      others.map(({ name }) => name),
    );
    reading.leaveOut('the key', tree.keys);
    if (tree.isShared) reading.note('A node with several parents is repeated under each.');
    return contentOf(tree.root, tree.line, reading);
  },
};
