import type { Cell, Table } from '../../../shell/export/table';
import { msAMove } from '../figures';
import type { MatchRow } from '../matches/standing';

const COLUMNS: Table['columns'] = {
  'Agent 1': 'words',
  'Agent 2': 'words',
  Wins: 'number',
  Draws: 'number',
  Losses: 'number',
  'Score %': 'number',
  '95% low': 'number',
  '95% high': 'number',
  'Agent 1 ms/move': 'number',
  'Agent 2 ms/move': 'number',
};

function cellsOf({ names, standing }: MatchRow): Cell[] {
  if (!standing) return Object.keys(COLUMNS).map((_, column) => names.at(column) ?? '');
  const { wins, draws, losses, score, efforts } = standing;
  const percentages = [score.mean, score.low, score.high].map((share) => (share * 100).toFixed(1));
  const times = efforts.map((effort) => msAMove(effort).toFixed(3));
  return [...names, wins, draws, losses, ...percentages, ...times];
}

export function resultsTable(rows: MatchRow[]): Table {
  return { columns: COLUMNS, rows: rows.map(cellsOf) };
}
