import { checkedOptions, type Call } from './boundary.js';
import { InputError } from './errors.js';
import type {
  GridBoard,
  GridCell,
  GridMap,
  GridOptions,
  GridRecipe,
  GridResult,
  GridTrace,
  ScenarioOptions,
  ScenarioResult,
} from './grid-types.js';

/** The text of a Moving AI .map file, or a map's cells. */
export type MapSource = string | GridMap;

export interface OpenGrid {
  search(from: GridCell, to: GridCell, options?: GridOptions): GridResult;
  /** Gives the map's memory back at once, rather than when this object is collected. */
  close(): void;
}

export interface GridApi {
  /** Prepares a map for many queries. */
  open(map: MapSource): OpenGrid;
  /** One search, with every step. */
  trace(map: MapSource, from: GridCell, to: GridCell, options?: GridOptions): GridTrace;
  /** Runs each query of a Moving AI .scen file, and compares its cost with the listed length. */
  scenario(map: MapSource, scenarioText: string, options?: ScenarioOptions): ScenarioResult;
  read(mapText: string): GridBoard;
  write(map: GridMap): string;
  generate(recipe: GridRecipe): GridBoard;
}

const SCENARIO_OPTIONS: readonly string[] = [
  'algorithm',
  'directions',
  'cutCorners',
  'heuristic',
  'weight',
  'ties',
  'onProgress',
] satisfies (keyof ScenarioOptions)[];
const SEARCH_OPTIONS = [...SCENARIO_OPTIONS, 'maxExpansions'];

function checkedMap(map: unknown): unknown {
  if (typeof map === 'string' || (map as GridMap | null)?.cells instanceof Uint8Array) return map;
  throw new InputError('The map must be text, or { width, height, cells } with a Uint8Array.');
}

function checkedCell(cell: unknown, name: string): GridCell {
  const isCoordinate = (value: unknown): boolean =>
    typeof value === 'number' && (value | 0) === value;
  if (Array.isArray(cell) && cell.length === 2 && isCoordinate(cell[0]) && isCoordinate(cell[1])) {
    return cell as unknown as GridCell;
  }
  throw new InputError(`The ${name} must be [x, y], two whole numbers.`);
}

function queryOf(from: unknown, to: unknown, options: unknown): Record<string, unknown> {
  const query = checkedOptions(options, SEARCH_OPTIONS);
  query.ends = [...checkedCell(from, 'start'), ...checkedCell(to, 'goal')];
  return query;
}

function openGrid(call: Call, handle: unknown): OpenGrid {
  let isSearching = false;
  // A search's onProgress could otherwise close the map, or search it, under that search's feet.
  function alone(name: string, request: object): unknown {
    if (isSearching) throw new InputError('This map is in the middle of a search.');
    isSearching = true;
    try {
      return call(name, Object.assign(request, { handle }));
    } finally {
      isSearching = false;
    }
  }
  return {
    search: (from, to, options) => alone('grid_search', queryOf(from, to, options)) as GridResult,
    close: () => void alone('grid_close', {}),
  };
}

export function gridApi(call: Call): GridApi {
  const forgotten = new FinalizationRegistry((handle) => void call('grid_close', { handle }));

  return {
    open(map) {
      const handle = call('grid_open', { map: checkedMap(map) });
      const opened = openGrid(call, handle);
      // The function is watched, not the object, because a caller may keep only the function.
      // eslint-disable-next-line @typescript-eslint/unbound-method -- It is not called here.
      forgotten.register(opened.search, handle);
      return opened;
    },
    trace: (map, from, to, options) =>
      call('grid_trace', { ...queryOf(from, to, options), map: checkedMap(map) }) as GridTrace,
    scenario(map, scenario, options) {
      const fields = checkedOptions(options, SCENARIO_OPTIONS);
      return call('grid_scenario', { ...fields, map: checkedMap(map), scenario }) as ScenarioResult;
    },
    read: (map) => call('grid_read', { map: checkedMap(map) }) as GridBoard,
    write: (map) => call('grid_write', { map: checkedMap(map) }) as string,
    generate: (recipe) => call('grid_generate', recipe) as GridBoard,
  };
}
