import {
  parse,
  type AttributeASTNode,
  type ClusterStatementASTNode,
  type CommentASTNode,
  type EdgeASTNode,
  type GraphASTNode,
} from '@ts-graphviz/ast';
import { InputError } from '#engine/errors';
import {
  checkedDistance,
  plainNumber,
  quoted,
  type Conversion,
  type NodeFacts,
} from './conversion';

type Attributes = Partial<Record<string, string>>;

interface DotEdge {
  from: string;
  to: string;
  attributes: Attributes;
  line: number | undefined;
}

interface DotGraph {
  nodes: Map<string, Attributes>;
  edges: DotEdge[];
}

/** What `node […]` and `edge […]` have set so far. A subgraph begins with its parent's. */
type Defaults = Record<'Node' | 'Edge' | 'Graph', Attributes>;

/** Graphviz has no costs, so authors put them in any of these. */
const COST_ATTRIBUTES = ['cost', 'label', 'weight', 'len', 'distance', 'xlabel'];
/** The engine's limit. Two lists of a short file can multiply to far more than fits in memory. */
const MOST_EDGES = 4_000_000;
const H_IN_LABEL = /\(?\bh(?:\([^)]*\))?\s*[=:]\s*(\d+\.?\d*)\)?/;

function syntaxOf(source: string): GraphASTNode {
  try {
    const { children } = parse(source, { maxASTNodes: 0 });
    return children.filter((child) => child.type === 'Graph')[0];
  } catch (error) {
    const { message, cause } = error as Error;
    const { location, found } = (cause ?? {}) as {
      location?: { start: { line: number } };
      found?: string | null;
    };
    const surprise = found ? `${quoted(found)} is not expected here.` : 'The file ends too soon.';
    const reason = message.startsWith('Expected') ? surprise : message;
    throw new InputError(`This cannot be read as Graphviz DOT. ${reason}`, location?.start.line);
  }
}

function attributesIn(children: (AttributeASTNode | CommentASTNode)[]): Attributes {
  const attributes: Attributes = {};
  for (const child of children) {
    if (child.type !== 'Attribute') continue;
    const { value, quoted: quoting } = child.value;
    attributes[child.key.value] = (
      quoting === 'html' ? value.replaceAll(/<[^>]*>/g, ' ') : value
    ).trim();
  }
  return attributes;
}

function addNode(graph: DotGraph, id: string, defaults: Defaults, own: Attributes = {}): void {
  graph.nodes.set(id, { ...(graph.nodes.get(id) ?? defaults.Node), ...own });
}

/** "a -> {b c} -> d" is four edges. */
function addEdges(graph: DotGraph, statement: EdgeASTNode, defaults: Defaults): void {
  const attributes = { ...defaults.Edge, ...attributesIn(statement.children) };
  const line = statement.location?.start.line;
  let tails: string[] = [];
  for (const target of statement.targets) {
    const heads = (target.type === 'NodeRef' ? [target] : target.children).map(
      ({ id }) => id.value,
    );
    if (target.type === 'NodeRef' && !target.id.quoted && heads[0] === 'subgraph') {
      throw new InputError('An edge to a subgraph cannot be imported. Write “a -> {b c}”.', line);
    }
    for (const id of heads) addNode(graph, id, defaults);
    if (graph.edges.length + tails.length * heads.length > MOST_EDGES) {
      throw new InputError('A graph may have at most 4,000,000 edges.', line);
    }
    for (const from of tails) {
      for (const to of heads) graph.edges.push({ from, to, attributes, line });
    }
    tails = heads;
  }
}

function gather(graph: DotGraph, statements: ClusterStatementASTNode[], outer: Defaults): void {
  const defaults = { ...outer };
  for (const statement of statements) {
    if (statement.type === 'Subgraph') gather(graph, statement.children, defaults);
    if (statement.type === 'Edge') addEdges(graph, statement, defaults);
    if (statement.type === 'Node') {
      addNode(graph, statement.id.value, defaults, attributesIn(statement.children));
    }
    if (statement.type === 'AttributeList') {
      defaults[statement.kind] = {
        ...defaults[statement.kind],
        ...attributesIn(statement.children),
      };
    }
  }
}

/** In a strict graph, a repeated edge only adds attributes to the first. */
function merged(edges: DotEdge[], isDirected: boolean): DotEdge[] {
  const byEnds = new Map<string, DotEdge>();
  for (const edge of edges) {
    const ends = [edge.from, edge.to];
    const key = JSON.stringify(isDirected ? ends : ends.sort());
    const first = byEnds.get(key) ?? edge;
    byEnds.set(key, { ...first, attributes: { ...first.attributes, ...edge.attributes } });
  }
  return [...byEnds.values()];
}

/** A label as Graphviz draws it. */
function labelText(label: string, id: string): string {
  const escapes: Attributes = { N: id, n: '\n', l: '\n', r: '\n', '\\': '\\' };
  return label
    .replace(/\\(.)/g, (whole, letter: string) => escapes[letter] ?? whole)
    .replaceAll('&amp;', '&');
}

/** A node goes by the first line of its label, unless two would then share a name. */
function namer({ nodes }: DotGraph, conversion: Conversion): (id: string) => string {
  const names = new Map<string, string>();
  for (const [id, { label = '', h }] of nodes) {
    const text = labelText(label, id);
    const [firstLine] = (h === undefined ? text.replace(H_IN_LABEL, '') : text).split('\n');
    names.set(id, firstLine.trim() || id);
  }
  if (new Set(names.values()).size === names.size) return (id) => names.get(id) ?? id;
  conversion.note('Some nodes share a label, so all go by their ids.');
  return (id) => id;
}

function factsOf(id: string, { h, heuristic, label, xlabel, pos = '' }: Attributes): NodeFacts {
  const written = h ?? heuristic ?? H_IN_LABEL.exec(`${label ?? ''} ${xlabel ?? ''}`)?.[1] ?? '0';
  const [x = NaN, y = NaN] = pos
    .replace('!', '')
    .split(',')
    .map((part) => plainNumber(part.trim()));
  return {
    h: checkedDistance(plainNumber(written), written, `h of ${quoted(id)}`),
    // In Graphviz y grows upward.
    at: Number.isFinite(x + y) ? { x, y: 0 - y } : undefined,
  };
}

function costAttribute(edges: DotEdge[], conversion: Conversion): string | undefined {
  const used = COST_ATTRIBUTES.filter((name) =>
    edges.some(({ attributes }) => /^-?[\d.]/.test(attributes[name] ?? '')),
  );
  if (used.length < 2) return used.at(0);
  const choices = Object.fromEntries(used.map((name) => [name, name]));
  return conversion.ask('Costs are in', choices, used[0]);
}

export function convertDot(source: string, conversion: Conversion): void {
  const { children, directed, strict } = syntaxOf(source);
  const graph: DotGraph = { nodes: new Map(), edges: [] };
  gather(graph, children, { Node: {}, Edge: {}, Graph: {} });
  const edges = strict ? merged(graph.edges, directed) : graph.edges;

  const nameOf = namer(graph, conversion);
  const those = (holds: (attributes: Attributes) => boolean): string[] =>
    [...graph.nodes].flatMap(([id, attributes]) => (holds(attributes) ? nameOf(id) : []));
  conversion.ends(
    those((node) => node.is_start === 'true'),
    those((node) => node.shape === 'doublecircle' || node.is_goal === 'true'),
  );
  for (const [id, attributes] of graph.nodes) conversion.node(nameOf(id), factsOf(id, attributes));

  const costName = costAttribute(edges, conversion);
  for (const { from, to, attributes, line } of edges) {
    const written = costName && attributes[costName];
    if (!written) conversion.note('An edge without a cost is given a cost of 1.');
    const cost = written ? checkedDistance(plainNumber(written), written, 'The cost', line) : 1;
    const { dir = directed ? 'forward' : 'none' } = attributes;
    const [tail, head] = dir === 'back' ? [to, from] : [from, to];
    conversion.edge(nameOf(tail), nameOf(head), cost, dir === 'forward' || dir === 'back');
  }
}
