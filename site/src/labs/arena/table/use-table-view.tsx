import { tableExports } from '../../../shell/export/table';
import { counted, grouped } from '../../../shell/words';
import { CopyTable } from '../../../ui/CopyTable';
import type { Telling } from '../../../ui/Explanation';
import { Pane } from '../../../ui/Pane';
import { GAME_TITLES } from '../contestants';
import { gamesIn, percent } from '../figures';
import { MatchPanel } from '../matches/MatchPanel';
import { Scoreboard } from '../matches/Scoreboard';
import { gamesPlayed, type MatchRow } from '../matches/standing';
import type { View, ViewProps } from '../view';
import type { ArenaWork } from '../work';
import { resultsTable } from './results';
import { TableSettings } from './TableSettings';
import { useTable } from './use-table';

const STARTER_WORDS = {
  alternate: 'sides alternating',
  first: 'agent 1 moving first',
  second: 'agent 2 moving first',
};
const SCORE_NOTE = 'A draw is half a win; beneath each score is its 95% confidence interval.';

function conditionsOf({ game, games, starter, randomPlies, seed }: ArenaWork): string {
  const opening = randomPlies > 0 ? `, after ${counted(randomPlies, 'random move')}` : '';
  const rows = `${counted(games, 'game')} a row${opening}`;
  return `${GAME_TITLES[game]}, ${rows}, ${STARTER_WORDS[starter]}, seed ${seed}.`;
}

function tell({ names, standing, games }: MatchRow, isRunning: boolean): Telling {
  const pairing = names.join(' against ');
  if (isRunning) return { heading: 'Playing…', sentence: `${pairing}.` };
  if (!standing) {
    const sentence = `${pairing}. Fill the table to play ${counted(games, 'game')} a row.`;
    return { heading: 'Not played yet', sentence };
  }
  const { mean, low, high } = standing.score;
  let heading = 'Too close to call';
  if (low > 0.5) heading = 'Agent 1 is stronger';
  if (high < 0.5) heading = 'Agent 2 is stronger';
  const result = `${names[0]} scores ${percent(mean)} against ${names[1]}`;
  const doubt = `its true score very likely lies between ${percent(low)} and ${percent(high)}`;
  return { heading, sentence: `${result}. After ${counted(gamesIn(standing), 'game')}, ${doubt}.` };
}

export function useTableView({ work, update }: ViewProps): View {
  const { rows, runner } = useTable(work);
  const selected = Math.min(work.row, rows.length - 1);
  const [played, planned] = [gamesPlayed(rows), rows.length * work.games];
  const isRunning = runner.status === 'running';
  const caption = `${conditionsOf(work)} ${SCORE_NOTE}`;

  return {
    stage: (
      <Pane
        class="sheet-pane"
        footer={
          <div class="table-footer">
            <p>{caption}</p>
            <CopyTable table={() => resultsTable(rows)} />
          </div>
        }
      >
        {(frame) => (
          <Scoreboard
            {...{ rows, frame, selected }}
            scoreTitle="Score"
            onSelect={(row) => update({ row })}
          />
        )}
      </Pane>
    ),
    telling: tell(rows[selected], isRunning),
    aside: <MatchPanel row={rows[selected]} onReplay={(replay) => update({ replay })} />,
    caption,
    isWaiting: isRunning && played === 0,
    run: {
      runner,
      label: 'Fill the table',
      done: played / planned,
      progress: `${grouped(played)} of ${counted(planned, 'game')}`,
    },
    settings: <TableSettings work={work} update={update} />,
    exports: tableExports('results', () => resultsTable(rows)),
  };
}
