import { InputError } from '#engine/errors';
import { checkedDistance, plainNumber, quoted, type Conversion } from './conversion';

function rootOf(source: string): Element {
  // XML allows nothing before its declaration, but a paste often begins with a blank line.
  const text = source.trimStart();
  const document = new DOMParser().parseFromString(text, 'application/xml');
  const fault = document.querySelector('parsererror');
  if (!fault) return document.documentElement;
  const [, line] = /line (?:number )?(\d+)/i.exec(fault.textContent) ?? [];
  const skipped = source.slice(0, source.length - text.length).split('\n').length - 1;
  const message = 'This is not well-formed XML: a tag is not closed, or a “&” or “<” is astray.';
  throw new InputError(message, line ? Number(line) + skipped : undefined);
}

function field(element: Element, tag: string): string {
  return element.querySelector(tag)?.textContent.trim() ?? '';
}

function distanceIn(element: Element, tag: string, what: string, usual: number): number {
  const written = field(element, tag);
  return written === '' ? usual : checkedDistance(plainNumber(written), written, what);
}

function namesByIndex(nodes: Element[]): Map<string, string> {
  const names = new Map<string, string>();
  const taken = new Set<string>();
  for (const node of nodes) {
    const [index, name] = [field(node, 'INDEX'), field(node, 'NAME')];
    if (name === '') throw new InputError(`The node with index ${quoted(index)} has no name.`);
    if (taken.has(name)) throw new InputError(`Two nodes are called ${quoted(name)}. Rename one.`);
    if (names.has(index)) throw new InputError(`Two nodes have the index ${quoted(index)}.`);
    names.set(index, name);
    taken.add(name);
  }
  return names;
}

function convertEnds(nodes: Element[], conversion: Conversion): void {
  const ofType = (type: string): string[] =>
    nodes
      .filter((node) => field(node, 'TYPE').toUpperCase() === type)
      .map((node) => field(node, 'NAME'));
  conversion.ends(ofType('START'), ofType('GOAL'));
}

/** The XML of AIspace's graph searching tool, whose edges all run one way. */
export function convertAispace(source: string, conversion: Conversion): void {
  const root = rootOf(source);
  if (root.tagName === 'CSPIF')
    throw new InputError('This AIspace file holds a constraint problem, not a graph.');
  const nodes = [...root.querySelectorAll('NODE')];
  if (nodes.length === 0)
    throw new InputError('This XML is not an AIspace graph: it has no <NODE>.');
  const names = namesByIndex(nodes);

  if (field(root, 'SHORT')) conversion.comment(field(root, 'SHORT'));
  convertEnds(nodes, conversion);
  for (const node of nodes) {
    const name = field(node, 'NAME');
    const [x, y] = ['XPOS', 'YPOS'].map((tag) => Math.round(plainNumber(field(node, tag))));
    conversion.node(name, {
      h: distanceIn(node, 'HEURISTICVALUE', `h of ${quoted(name)}`, 0),
      at: Number.isFinite(x + y) ? { x, y } : undefined,
    });
  }
  for (const edge of root.querySelectorAll('EDGE')) {
    const [from, to] = ['STARTINDEX', 'ENDINDEX'].map((tag) => {
      const name = names.get(field(edge, tag));
      if (name !== undefined) return name;
      throw new InputError(
        `An edge has the <${tag}> ${quoted(field(edge, tag))}, which no node has.`,
      );
    });
    const what = `The cost from ${quoted(from)} to ${quoted(to)}`;
    conversion.edge(from, to, distanceIn(edge, 'COST', what, 1), true);
  }
}
