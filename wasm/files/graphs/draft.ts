import { InputError } from '../../src/errors.js';
import type { Reading } from '../reading.js';
import type { Content } from '../types.js';
import { choicesOf, listed, quoted } from '../words.js';
import { layOnto } from './onto.js';
import { checked, nodeLine, writtenName, type NodeFacts } from './writing.js';

interface Edge {
  from: string;
  to: string;
  /** These two are absent if the input does not say. */
  cost: number | undefined;
  oneWay: boolean | undefined;
}

/** What holds for so many edges is taken to hold for all. */
const SAMPLE_EDGES = 20_000;

const BATCH = 1000;

const keyOf = (from: string, to: string, cost?: number): string => `${from}\n${to}\n${cost}`;

/** Without the edges that only repeat an earlier one backwards. */
function withoutMirrors(edges: Edge[]): Edge[] {
  const unpaired = new Map<string, number>();
  return edges.filter(({ from, to, cost, oneWay }) => {
    if (oneWay !== undefined) return true;
    const mirror = keyOf(to, from, cost);
    const isMirror = from !== to && (unpaired.get(mirror) ?? 0) > 0;
    const key = isMirror ? mirror : keyOf(from, to, cost);
    unpaired.set(key, (unpaired.get(key) ?? 0) + (isMirror ? -1 : 1));
    return !isMirror;
  });
}

/** A graph as its parts are found, which `finish` writes as graph text. */
export class Draft {
  readonly starts: string[] = [];
  readonly goals: string[] = [];
  /** From the ids by which edges know nodes to their names. */
  readonly names = new Map<string, string>();
  /** How edges likely run, where neither the input nor its edges tell. */
  usualWay: 'one' | 'both' | undefined;
  private readonly nodes = new Map<string, NodeFacts>();
  private readonly edges: Edge[] = [];

  constructor(readonly reading: Reading) {}

  node(name: string, { h, at }: NodeFacts = {}, line?: number): void {
    const known = this.nodes.get(name);
    if (h !== undefined && known?.h !== undefined && known.h !== h) {
      throw new InputError(`h of ${quoted(name)} is given as both ${known.h} and ${h}.`, line);
    }
    this.nodes.set(name, { h: h ?? known?.h, at: at ?? known?.at });
  }

  edge(from: string, to: string, cost: number | undefined, oneWay?: boolean): void {
    this.edges.push({ from, to, cost, oneWay });
  }

  private fillInCosts(): void {
    const bare = this.edges.filter(({ cost }) => cost === undefined);
    if (bare.length === 0) return;
    const lengthOf = ({ from, to }: Edge): number => {
      const [a, b] = [from, to].map((end) => this.nodes.get(end)?.at);
      return a && b ? Math.hypot(a.x - b.x, a.y - b.y) : NaN;
    };
    const costs = { one: '1', length: 'the straight line between its ends' };
    const isMeasured =
      bare.every((edge) => lengthOf(edge) >= 0) &&
      this.reading.ask('An edge without a cost costs', costs, 'one') === 'length';
    if (!isMeasured) this.reading.note('An edge without a cost is given a cost of 1.');
    for (const edge of bare) edge.cost = isMeasured ? lengthOf(edge) : 1;
  }

  /**
   * A list that gives some pairs in both orders, but not all, most likely means each one way. A road
   * or two that a long list repeats backwards is only a slip.
   */
  private directed(): Edge[] {
    const open = this.edges.slice(0, SAMPLE_EDGES).filter(({ oneWay }) => oneWay === undefined);
    if (open.length === 0) return this.edges;
    const links = open.filter(({ from, to }) => from !== to);
    const pairs = new Set(links.map(({ from, to }) => keyOf(from, to)));
    const mirrored = links.filter(({ from, to }) => pairs.has(keyOf(to, from)));
    const hasMirrors = mirrored.length > 0;
    const areAlike = 2 * withoutMirrors(mirrored).length === mirrored.length;
    const areSlips = areAlike && mirrored.length <= links.length / 25;
    const isSymmetric = areAlike && mirrored.length === links.length;
    const likely = areSlips ? (this.usualWay ?? 'both') : isSymmetric ? 'both' : 'one';
    const way = this.reading.ask('Edges run', { both: 'both ways', one: 'one way' }, likely);
    const edges = way === 'both' && hasMirrors ? withoutMirrors(this.edges) : this.edges;
    for (const edge of edges) edge.oneWay ??= way === 'one';
    return edges;
  }

  /** Such things are often slips, and would pass unseen. */
  private noteOddNames(): void {
    const linked = new Set(this.edges.slice(0, SAMPLE_EDGES).flatMap(({ from, to }) => [from, to]));
    const all = [...new Set([...linked, ...this.nodes.keys()])];
    const spellings = new Map(all.map((name) => [name.toLowerCase(), name]));
    const twin = all.find((name) => spellings.get(name.toLowerCase()) !== name);
    if (twin !== undefined) {
      const other = spellings.get(twin.toLowerCase()) ?? '';
      this.reading.note(`${quoted(twin)} and ${quoted(other)} are two nodes: letter case matters.`);
    }
    const lone = this.edges.length > SAMPLE_EDGES ? [] : all.filter((name) => !linked.has(name));
    if (lone.length > 0) this.reading.note(`No edge touches ${listed(lone.map(quoted))}.`);
    const lacking = all.filter((name) => this.nodes.get(name)?.h === undefined);
    if (lacking.length > 0 && lacking.length < all.length) {
      this.reading.note(`No h is given for ${listed(lacking.map(quoted))}, so it is 0.`);
    }
  }

  /** A search has one start, so of several the user chooses. */
  private endLines(nameOf: (id: string) => string): string[] {
    const [starts, goals] = [this.starts, this.goals].map((ids) => [...new Set(ids.map(nameOf))]);
    const start =
      starts.length > 1
        ? this.reading.ask('Of the starts, use', choicesOf(starts), starts[0])
        : starts.at(0);
    return [
      ...(start === undefined ? [] : [`start ${writtenName(start)}`]),
      ...goals.map((goal) => `goal ${writtenName(goal)}`),
    ];
  }

  private namer(): (id: string) => string {
    const names = [...this.nodes.keys()].map((id) => this.names.get(id) ?? id);
    if (this.names.size === 0) return (id) => id;
    if (new Set(names).size === names.length) return (id) => this.names.get(id) ?? id;
    this.reading.note('Some nodes share a label, so all go by their ids.');
    return (id) => id;
  }

  /** For a table of nodes alone, which tells of the present graph. */
  finishOnto(onto = this.reading.options.onto): Content {
    if (onto?.trim()) return layOnto(onto, this.nodes, this.reading);
    throw new InputError(
      'This tells of nodes, but has no edges. Open their graph first, or add rows such as “A,B,5”.',
    );
  }

  get hasNodes(): boolean {
    return this.nodes.size > 0;
  }

  /** Tells whether an edge so far ends at a node. */
  endTest(): (name: string) => boolean {
    const ends = new Set<string>();
    for (const { from, to } of this.edges) ends.add(from).add(to);
    return (name) => ends.has(name);
  }

  finish(title = ''): Content {
    const nameOf = this.namer();
    const lines = [
      ...(title ? [`# ${title.replaceAll(/\s+/g, ' ')}`] : []),
      ...this.endLines(nameOf),
    ];
    for (const [id, facts] of this.nodes) lines.push(nodeLine(nameOf(id), facts));
    this.fillInCosts();
    const edges = this.directed();
    // Joined a batch at a time, a million lines are never all in memory as pieces.
    for (let first = 0; first < edges.length; first += BATCH) {
      const batch = edges
        .slice(first, first + BATCH)
        .map(
          ({ from, to, cost, oneWay }) =>
            `${oneWay ? 'arc' : 'edge'} ${writtenName(nameOf(from))} ${writtenName(nameOf(to))} ${cost}`,
        );
      lines.push(batch.join('\n'));
    }
    this.noteOddNames();
    return checked(`${lines.join('\n')}\n`, this.reading);
  }
}
