import { fieldsOf, type Call, type Reporting } from './boundary.js';
import type {
  BoardSquare,
  CountingOptions,
  CspAnswer,
  CspEvent,
  CspLimits,
  CspModel,
  CspOptions,
  CspOutcome,
  CspProblem,
  CspRepair,
  FormulationVerdict,
  ModelLine,
  PlacingAdvice,
  PlacingPuzzle,
} from './csp-types.js';

export interface CspApi {
  /** A constraint is a constrained pair, or one rule on three or more variables. */
  describe(problem: CspProblem): { variables: number; constraints: number };
  model(problem: CspProblem): CspModel;
  /** Queens go to a specialist, unless `inference` is given. Throws LimitError if cut short. */
  count(problem: CspProblem, options?: CountingOptions): number;
  solve(
    problem: CspProblem,
    options?: CspOptions & Reporting & { method?: 'backtracking' | 'min-conflicts'; seed?: number },
  ): CspAnswer;
  /** Up to `limit` solutions, as positions, after the first `skip`; `countAll` searches on. */
  solutions(
    problem: CspProblem,
    options?: CountingOptions & { skip?: number; limit?: number; countAll?: boolean },
  ): CspOutcome & { solutions: number[][] };
  /** Every step up to the last of `solutions` (1). With `search: false`, AC-3 on its own. */
  trace(
    problem: CspProblem,
    options?: CspOptions & { solutions?: number; search?: boolean; maxEvents?: number },
  ): CspOutcome & { events: CspEvent[] };
  /** Every move of min-conflicts: 1,000 by default, and at most 20,000, or fewer for a large model. */
  repairs(
    problem: CspProblem,
    options?: CspLimits & { seed?: number },
  ): CspOutcome & { moves: CspRepair[] };
  advise(puzzle: PlacingPuzzle, options: CspLimits & { pieces: BoardSquare[] }): PlacingAdvice;
  /** Holds a model against the true one at small sizes, up to the first at which they differ. */
  check(puzzle: PlacingPuzzle, options: CspLimits & { text: string }): FormulationVerdict[];
  /** The lines of a model that are not blank, for typesetting. */
  tokens(text: string): ModelLine[];
  /** The text of a model, from an AIspace CSP file. */
  importAispace(xml: string): string;
}

export function cspApi(call: Call): CspApi {
  const binding =
    (name: string) =>
    (problem: unknown, options?: unknown): never =>
      call(`csp_${name}`, { ...fieldsOf(problem), ...fieldsOf(options) }) as never;
  return {
    describe: binding('describe'),
    model: binding('model'),
    count: binding('count'),
    solve: binding('solve'),
    solutions: binding('solutions'),
    trace: binding('trace'),
    repairs: binding('repairs'),
    advise: binding('advise'),
    check: binding('check'),
    tokens: (text) => call('csp_tokens', { text }) as ModelLine[],
    importAispace: (text) => call('csp_import', { text }) as string,
  };
}
