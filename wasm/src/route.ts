import { checkedOptions, type Call } from './boundary.js';
import { InputError } from './errors.js';
import type { OrderCheck, SearchMarking } from './marking-types.js';
import type {
  Audit,
  RouteOptions,
  RouteResult,
  RouteSummary,
  RouteTrace,
  TreeNode,
} from './route-types.js';

export interface RouteApi {
  search(graphText: string, options?: RouteOptions): RouteResult;
  /** The same search, with the graph as read and with every step and its reason. */
  trace(graphText: string, options?: RouteOptions): RouteTrace;
  /** The same search, without the tree and the order, which on a large graph are most of the work. */
  summarise(graphText: string, options?: RouteOptions): RouteSummary;
  /** Holds the heuristic against the true distances. */
  audit(graphText: string): Audit;
  /** Holds an expansion order against the search's own, and against every other convention. */
  check(graphText: string, options: RouteOptions | undefined, order: string[]): OrderCheck;
  /** Marks an order, or a whole tree, as a student typed it: see docs/practice.md. */
  mark(
    graphText: string,
    options: RouteOptions | undefined,
    answer: string,
    asked?: 'either' | 'order' | 'tree',
  ): SearchMarking;
}

/** A result as it leaves WebAssembly: the tree in columns, and states by number. */
type Columns = Pick<RouteResult, 'status' | 'cost'> &
  Record<'route' | 'path' | 'expanded' | keyof TreeNode, Float64Array> & { names: string[] };

type RawTrace = Omit<RouteTrace, keyof RouteResult | 'pathNodes'> & { result: Columns };

/** @internal */
export const ROUTE_OPTIONS: readonly string[] = [
  'algorithm',
  'pruning',
  'ties',
  'goalTest',
  'successors',
  'weight',
  'maxExpansions',
  'onProgress',
] satisfies (keyof RouteOptions)[];

function requestOf(text: string, options: RouteOptions | undefined): object {
  return { ...checkedOptions(options, ROUTE_OPTIONS), text };
}

function resultOf(columns: Columns): RouteResult {
  const nameOf = (node: number): string => columns.names[columns.state[node]];
  const tree = Array.from(columns.parent, (parent, node): TreeNode => ({
    state: nameOf(node),
    parent: parent < 0 ? null : parent,
    g: columns.g[node],
    h: columns.h[node],
    f: columns.f[node],
  }));
  return {
    status: columns.status,
    path: Array.from(columns.route, (state) => columns.names[state]),
    cost: columns.cost,
    expanded: Array.from(columns.expanded, nameOf),
    tree,
  };
}

export function routeApi(call: Call): RouteApi {
  return {
    search: (text, options) => resultOf(call('route_search', requestOf(text, options)) as Columns),
    summarise: (text, options) => call('route_summarise', requestOf(text, options)) as RouteSummary,
    audit: (text) => call('route_audit', { text }) as Audit,
    check(text, options, names) {
      if (!Array.isArray(names)) throw new InputError('The order must be an array of names.');
      const order = Array.from(names, (name) => ({ name }));
      return call('route_check', { ...requestOf(text, options), order }) as OrderCheck;
    },
    mark: (text, options, answer, asked) =>
      call('route_mark', { ...requestOf(text, options), answer, asked }) as SearchMarking,
    trace(text, options) {
      const { result, ...steps } = call('route_trace', requestOf(text, options)) as RawTrace;
      return { ...resultOf(result), ...steps, pathNodes: Array.from(result.path) };
    },
  };
}
