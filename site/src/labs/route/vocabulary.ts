import type { Conventions, TreeNode } from '#engine/route-types';

type Algorithm = Conventions['algorithm'];

interface AlgorithmWords {
  title: string;
  /** What orders the frontier. */
  measure: 'f' | 'g' | 'h';
  formula: string;
  /** The sum in a tree node. */
  label: (node: TreeNode) => string;
}

export const ALGORITHMS: Record<Algorithm, AlgorithmWords> = {
  astar: {
    title: 'A*',
    measure: 'f',
    formula: 'g + h = f',
    label: ({ g, h, f }) => `${g}+${h}=${f}`,
  },
  ucs: {
    title: 'Uniform cost',
    measure: 'g',
    formula: 'g, the cost so far',
    label: ({ g }) => `g=${g}`,
  },
  greedy: { title: 'Greedy', measure: 'h', formula: 'h, the estimate', label: ({ h }) => `h=${h}` },
};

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

/** The first three letters of each name, or as many more as it takes to tell them apart. */
export function abbreviations(names: string[]): Map<string, string> {
  const sorted = [...new Set(names)].sort();
  return new Map(
    sorted.map((name, index) => {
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
