import { LIKELIHOOD, type Format } from '../format.js';
import { plainNumber } from '../numbers.js';
import type { Reading } from '../reading.js';
import type { Attributes, Dot, DotEdge } from '../syntax/dot.js';
import { choicesOf, listed, quoted } from '../words.js';
import { Draft } from './draft.js';
import { checkedDistance, place } from './writing.js';

/** Graphviz has no costs, so authors put them in any of these. */
const COST_ATTRIBUTES = [
  'cost',
  'label',
  'weight',
  'len',
  'distance',
  'xlabel',
  'headlabel',
  'taillabel',
];
const READ_ATTRIBUTES = /^(label|h|heuristic|pos|is_start|is_goal|dir)$/;
const NUMBER = String.raw`-?(?:\d+(?:[.,]\d+)?|\.\d+)(?:e[+-]?\d+)?`;
const STATED_H = new RegExp(
  String.raw`[,;|]?\s?[([]?\b(?:h|heuristic)\s?(?:\([^()]*\))?\s?[=:]\s*(${NUMBER}|[^\s)\]]+)[)\]]?`,
  'i',
);
/** Beneath the name, or in brackets or after a slash behind it. */
const BARE_NUMBER = new RegExp(
  String.raw`(?<=\S)(?: ?\n ?[([]?| ?[([]| ?[/|:] ?)(${NUMBER})[)\]]?\s*$`,
);
const ENTITIES: Attributes = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: ' ' };

const numberOf = (written: string): number => plainNumber(written.replace(',', '.'));

/** A label as Graphviz draws it. */
function shown(label: string, id: string): string {
  const escapes: Attributes = { N: id, n: '\n', l: '\n', r: '\n', '\\': '\\' };
  return label
    .replaceAll(/\\(.)/g, (whole, letter: string) => escapes[letter] ?? whole)
    .replaceAll(/&(amp|lt|gt|quot|nbsp);/g, (_, name: string) => ENTITIES[name] ?? '')
    .trim();
}

const isInvisible = ({ style = '' }: Attributes): boolean => style.includes('invis');

/** A node that is there only for layout, or for the arrow that marks the start. */
function isHelper(attributes: Attributes): boolean {
  const { shape = '', label } = attributes;
  return (
    isInvisible(attributes) ||
    (label === '' && /^(none|plain(text)?|point)$/.test(shape)) ||
    (shape === 'point' && label === undefined)
  );
}

function estimateIn(
  id: string,
  attributes: Attributes,
  reading: Reading,
): { h: string | undefined; label: string } {
  const [label, outer] = [attributes.label ?? '\\N', attributes.xlabel ?? ''].map((text) =>
    shown(text, id),
  );
  const given = attributes.h ?? attributes.heuristic;
  if (given !== undefined) return { h: given, label };
  const stated = STATED_H.exec(label) ?? STATED_H.exec(outer);
  if (stated) return { h: stated[1], label: label.replace(STATED_H, '') };
  const bare = BARE_NUMBER.exec(label)?.[1] ?? BARE_NUMBER.exec(`${id}\n${outer}`)?.[1];
  const isH =
    bare !== undefined &&
    reading.ask('A number beside a name is', { h: 'its h', other: 'something else' }, 'h') === 'h';
  return isH ? { h: bare, label: label.replace(BARE_NUMBER, '') } : { h: undefined, label };
}

const isRinged = ({ shape, peripheries }: Attributes): boolean =>
  shape === 'doublecircle' || peripheries === '2';

function readNodes(nodes: Dot['nodes'], draft: Draft): void {
  const areAllRinged = nodes.size > 1 && [...nodes.values()].every(isRinged);
  const unread: string[] = [];
  for (const [id, attributes] of nodes) {
    const { h, label } = estimateIn(id, attributes, draft.reading);
    const [name = id, ...more] = label
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean);
    const [x = NaN, y = NaN] = (attributes.pos ?? '')
      .replace('!', '')
      .split(',')
      .map((part) => plainNumber(part.trim()));
    // In Graphviz y grows upward.
    draft.node(id, {
      h: h === undefined ? h : checkedDistance(numberOf(h), h, `h of ${quoted(id)}`),
      at: place(x, 0 - y),
    });
    draft.names.set(id, name);
    unread.push(...more);
    if (attributes.is_start === 'true') draft.starts.push(id);
    if (attributes.is_goal === 'true' || (isRinged(attributes) && !areAllRinged))
      draft.goals.push(id);
  }
  draft.reading.leaveOut('the label’s line', unread);
}

/** The one number in "4", "4 km", "cost=4" or "left (4)". */
function costIn(written = ''): string | undefined {
  const numbers = shown(written, '').match(new RegExp(String.raw`(?<![\w.])${NUMBER}`, 'gi'));
  return numbers?.length === 1 ? numbers[0] : undefined;
}

function costAttribute(edges: DotEdge[], reading: Reading): string | undefined {
  const used = COST_ATTRIBUTES.filter((name) =>
    edges.some(({ attributes }) => costIn(attributes[name])),
  );
  return used.length < 2 ? used.at(0) : reading.ask('Costs are in', choicesOf(used), used[0]);
}

/** An edge runs one way if it is drawn with an arrow at just one end. */
function readEdge(
  { from, to, attributes, line }: DotEdge,
  isDirected: boolean,
  written: string,
  draft: Draft,
): void {
  const { dir = isDirected ? 'forward' : 'none', arrowhead, arrowtail } = attributes;
  const hasHead = /forward|both/.test(dir) && arrowhead !== 'none';
  const hasTail = /back|both/.test(dir) && arrowtail !== 'none';
  const cost =
    written === ''
      ? undefined
      : checkedDistance(numberOf(costIn(written) ?? ''), written, 'The cost', line);
  // Graphviz draws no such arrow, though the author may have meant one.
  const isInDoubt = !isDirected && !attributes.dir && (arrowhead ?? 'none') !== 'none';
  if (isInDoubt) draft.edge(from, to, cost);
  else if (hasTail && !hasHead) draft.edge(to, from, cost, true);
  else draft.edge(from, to, cost, hasHead !== hasTail);
}

export const dot: Format = {
  name: 'a Graphviz file',
  to: 'graph',
  example: 'digraph { A -> B [label=5] }',
  likelihood: ({ syntax }) => (syntax === 'dot' ? LIKELIHOOD.certain : LIKELIHOOD.no),
  read(source, reading) {
    const graph = source.dot();
    const draft = new Draft(reading);
    const heads = new Set(
      graph.edges.flatMap(({ from, to, attributes }) =>
        isInvisible(attributes) ? [] : graph.isDirected ? to : [from, to],
      ),
    );
    const isDrawn = [...graph.nodes.values()].some((attributes) => !isHelper(attributes));
    const helpers = new Set(
      [...graph.nodes].flatMap(([id, attributes]) =>
        isDrawn && isHelper(attributes) && !heads.has(id) ? id : [],
      ),
    );
    const nodes = new Map([...graph.nodes].filter(([id]) => !helpers.has(id)));
    readNodes(nodes, draft);

    const visible = graph.edges.filter(({ attributes }) => !isInvisible(attributes));
    const edges = visible.filter(({ from }) => !helpers.has(from));
    for (const { from, to } of visible) if (helpers.has(from)) draft.starts.push(to);
    const costs = costAttribute(edges, reading);
    for (const edge of edges)
      readEdge(edge, graph.isDirected, (costs && edge.attributes[costs]) ?? '', draft);

    const hidden = graph.edges
      .filter(({ attributes }) => isInvisible(attributes))
      .map(({ from, to }) => quoted(`${from} – ${to}`));
    if (hidden.length > 0) reading.note(`Left out, as invisible edges: ${listed(hidden)}.`);
    reading.leaveOut('the unseen node', helpers);
    const ofEdges = [...new Set(edges.map(({ attributes }) => attributes))]
      .flatMap(Object.keys)
      .filter((name) => name !== costs && name !== 'dir');
    const ofNodes = [...nodes.values()]
      .flatMap(Object.keys)
      .filter((name) => !READ_ATTRIBUTES.test(name));
    reading.leaveOut('the attribute', [...ofEdges, ...ofNodes, ...graph.settings]);
    return draft.finish();
  },
};
