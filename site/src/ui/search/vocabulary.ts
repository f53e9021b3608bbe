import type { Conventions } from '#engine/route-types';

type Algorithm = Conventions['algorithm'];

interface AlgorithmWords {
  title: string;
  /** What it judges a node by. */
  measure: 'f' | 'g' | 'h' | 'depth';
  /** Which entry leaves the frontier next. */
  takes: 'lowest' | 'oldest' | 'deepest';
}

export const ALGORITHMS: Record<Algorithm, AlgorithmWords> = {
  bfs: { title: 'Breadth-first', measure: 'depth', takes: 'oldest' },
  dfs: { title: 'Depth-first', measure: 'depth', takes: 'deepest' },
  iddfs: { title: 'Iterative deepening', measure: 'depth', takes: 'deepest' },
  ucs: { title: 'Uniform cost', measure: 'g', takes: 'lowest' },
  greedy: { title: 'Greedy', measure: 'h', takes: 'lowest' },
  astar: { title: 'A*', measure: 'f', takes: 'lowest' },
  'weighted-astar': { title: 'Weighted A*', measure: 'f', takes: 'lowest' },
  idastar: { title: 'IDA*', measure: 'f', takes: 'deepest' },
  'branch-and-bound': { title: 'Branch and bound', measure: 'f', takes: 'deepest' },
  bidirectional: { title: 'Bidirectional', measure: 'g', takes: 'lowest' },
};

/** What stands in a tree node beneath its name. */
export function sumOf(
  { algorithm, weight }: Conventions,
  { g, h, f }: Record<'g' | 'h' | 'f', number | string>,
): string {
  const { measure } = ALGORITHMS[algorithm];
  if (measure === 'f') return `${g}+${weight === 1 ? '' : `${weight}×`}${h}=${f}`;
  return measure === 'h' ? `h=${h}` : `g=${g}`;
}

export function formulaOf(conventions: Conventions): string {
  const { measure } = ALGORITHMS[conventions.algorithm];
  if (measure === 'f') return sumOf(conventions, { g: 'g ', h: ' h ', f: ' f' });
  return measure === 'h' ? 'h is the estimate' : 'g is the cost so far';
}

type Explained<Option extends keyof Conventions> = Record<Conventions[Option], [string, string]>;

export const PRUNING: Explained<'pruning'> = {
  reached: [
    'Keep only cheaper paths',
    'A child is added only if it beats every path seen to its state. The entry that it beats is dropped.',
  ],
  none: ['No pruning (tree search)', 'Every successor is added, the parent’s state too.'],
  cycle: ['Skip cycles', 'A child is left out if its state is already on its own path.'],
  closed: [
    'Closed set',
    'Each state is expanded at most once; later entries for it are dropped when they come up. A* then needs a consistent h.',
  ],
};

export const TIES: Explained<'ties'> = {
  alphabetical: ['Alphabetical', 'By name (n2 before n10), then the oldest entry.'],
  fifo: ['Oldest entry first', 'First in, first out.'],
  lifo: ['Newest entry first', 'Last in, first out.'],
  'low-h': ['Smaller h first', 'The entry that seems nearer the goal, then by name.'],
};

export const GOAL_TESTS: Explained<'goalTest'> = {
  expand: ['On expansion', 'When a node leaves the frontier.'],
  generate: ['On generation', 'When a child is added. The route found may not be the cheapest.'],
};

export const SUCCESSORS: Explained<'successors'> = {
  alphabetical: ['Alphabetical', 'Children are generated from A to Z.'],
  reverse: ['Reverse alphabetical', 'Children are generated from Z to A.'],
  listed: ['As listed', 'Children are generated in the order of the text’s lines.'],
};

const SHORTEST_ABBREVIATION = 3;
const LONGEST_LEFT_WHOLE = 4;
/** Fagaras, Niger and Japan must not be cut down to an insult on a lecturer's slide. */
const UNFIT_TO_SHORTEN = /^(fag|nig|jap|ass|cum|tit)/i;

/** A name this long is no wider than the sum beneath it. */
const LONGEST_THAT_FITS = 9;

/** If any name is long, the first three letters of each, or as many as tell them apart. */
export function abbreviations(names: string[]): Map<string, string> {
  if (names.every((name) => name.length <= LONGEST_THAT_FITS)) {
    return new Map(names.map((name) => [name, name]));
  }
  const sorted = [...new Set(names)].sort();
  return new Map(
    sorted.map((name, index) => {
      if (UNFIT_TO_SHORTEN.test(name)) return [name, name];
      const letters = Array.from(name);
      const isShared = (prefix: string): boolean =>
        [sorted[index - 1], sorted[index + 1]].some((other?: string) => other?.startsWith(prefix));
      let length = letters.length <= LONGEST_LEFT_WHOLE ? letters.length : SHORTEST_ABBREVIATION;
      while (length < letters.length && isShared(letters.slice(0, length).join(''))) length++;
      // Half a number would read as another number.
      while (/^\d\d$/.test(letters.slice(length - 1, length + 1).join(''))) length++;
      return [name, letters.slice(0, length).join('')];
    }),
  );
}
