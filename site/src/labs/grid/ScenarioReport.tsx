import type { VNode } from 'preact';
import type {
  GridMap,
  GridRules,
  ScenarioProgress,
  ScenarioQuery,
  ScenarioResult,
} from '#engine/grid-types';
import { thinkingEngine } from '../../shell/engine/pool';
import { freshValue, useTask } from '../../shell/engine/use-task';
import { Fault } from '../../shell/Fault';
import { counted, grouped, rounded } from '../../shell/words';
import { HeadRow } from '../../ui/HeadRow';
import { StopButton } from '../../ui/StopButton';
import { serialOf } from './serial';
import type { TextFile } from './use-files';
import { ALGORITHMS, amount } from './vocabulary';

/** The moves for which the lengths in a scenario file hold. */
export const SCENARIO_MOVES = { directions: 8, cutCorners: false } as const;

const MOST_ROWS = 20;

interface Props {
  file: TextFile;
  map: GridMap;
  rules: GridRules;
  onShow: (query: ScenarioQuery) => void;
}

function QueryTable({
  queries,
  onShow,
}: { queries: ScenarioQuery[] } & Pick<Props, 'onShow'>): VNode {
  const differing = queries.filter((query) => !query.agrees);
  const rows =
    differing.length > 0 ? differing : queries.toSorted((a, b) => b.expansions - a.expansions);
  return (
    <table class="data-table">
      <caption class="hint">
        {differing.length > 0 ? 'The first that differ' : 'The queries that took most work'}
      </caption>
      <HeadRow headings={['Query', 'Listed', 'Found']} />
      <tbody>
        {rows.slice(0, MOST_ROWS).map((query) => (
          <tr key={query.line}>
            <th scope="row">
              <button type="button" class="button small" onClick={() => onShow(query)}>
                Show line {query.line}
              </button>
            </th>
            <td>{amount(query.length)}</td>
            <td>{query.cost === null ? 'no route' : amount(query.cost)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function summaryOf({ queries, ms }: ScenarioResult, { algorithm }: GridRules): string {
  const agreeing = queries.filter((query) => query.agrees).length;
  const each = rounded(ms / queries.length, 2);
  const score = `${grouped(agreeing)} of ${counted(queries.length, 'length')}`;
  return `${score} agree. ${ALGORITHMS[algorithm]} took ${each} ms a query.`;
}

export function ScenarioReport({ file, map, rules, onShow }: Props): VNode {
  const options = { ...rules, ...SCENARIO_MOVES };
  const task = useTask<unknown, ScenarioResult, ScenarioProgress>(
    [serialOf(map), serialOf(file), options],
    (_, call) => thinkingEngine.call('grid.scenario', [map, file.text, options], call),
  );
  const result = freshValue(task);
  const isRunning = task.status === 'running';

  return (
    <>
      <h3 class="file-name">{file.name}</h3>
      <Fault error={task.error} />
      {(isRunning || task.status === 'stopped') && (
        <div class="grid-actions">
          <progress
            aria-label="Queries run"
            value={task.progress?.done ?? 0}
            max={task.progress?.total ?? 1}
          />
          <StopButton task={task} again="Run again" />
        </div>
      )}
      <p role="status">{result && summaryOf(result, rules)}</p>
      {result && (
        <>
          <p class="hint">A scenario is always run in eight directions, without cutting corners.</p>
          <QueryTable queries={result.queries} onShow={onShow} />
        </>
      )}
    </>
  );
}
