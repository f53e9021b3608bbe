import Papa from 'papaparse';
import { msAMove } from '../figures';
import type { MatchRow } from '../matches/standing';

type Cell = string | number;

const HEADER = [
  'Agent 1',
  'Agent 2',
  'Wins',
  'Draws',
  'Losses',
  'Score %',
  '95% low',
  '95% high',
  'Agent 1 ms/move',
  'Agent 2 ms/move',
];
const NAME_COLUMNS = 2;

function cellsOf({ names, standing }: MatchRow): Cell[] {
  if (!standing) return [...names, ...HEADER.slice(NAME_COLUMNS).map(() => '')];
  const { wins, draws, losses, score, efforts } = standing;
  const percentages = [score.mean, score.low, score.high].map((share) => (share * 100).toFixed(1));
  const times = efforts.map((effort) => msAMove(effort).toFixed(3));
  return [...names, wins, draws, losses, ...percentages, ...times];
}

/** An underscore inside a word, as in three_line, means nothing to Markdown. */
function escapeMarkdown(cell: Cell): string {
  return String(cell).replace(/[\\`*[\]<>|&~$@:]|(?<![a-z\d])_|_(?![a-z\d])|(?<=www)\./gi, '\\$&');
}

function markdown(table: Cell[][]): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |\n`;
  const [head, ...body] = table.map((cells) => line(cells.map(escapeMarkdown)));
  const rule = line(HEADER.map((_, column) => (column < NAME_COLUMNS ? '---' : '--:')));
  return [head, rule, ...body].join('');
}

/** A spreadsheet would run a cell that begins with =, +, - or @, so it gets an apostrophe. */
function csv(table: Cell[][]): string {
  return `${Papa.unparse(table, { escapeFormulae: true })}\r\n`;
}

const LATEX_WORDS: Partial<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  // At the start of a row, the \\ that ended the last would take these for its own.
  '[': '{[}',
  '*': '{*}',
};

function escapeLatex(cell: Cell): string {
  return String(cell).replace(/[\\~^<>|[*&%$#_{}]/g, (sign) => LATEX_WORDS[sign] ?? `\\${sign}`);
}

function latex(table: Cell[][]): string {
  const [head, ...body] = table.map((cells) => `${cells.map(escapeLatex).join(' & ')} \\\\`);
  const columns = HEADER.map((_, column) => (column < NAME_COLUMNS ? 'l' : 'r')).join('');
  const lines = ['\\hline', head, '\\hline', ...body, '\\hline'];
  return `\\begin{tabular}{${columns}}\n${lines.join('\n')}\n\\end{tabular}\n`;
}

export interface TableFormat {
  label: string;
  extension: string;
  write: (rows: MatchRow[]) => string;
}

const tableOf = (rows: MatchRow[]): Cell[][] => [HEADER, ...rows.map(cellsOf)];

export const TABLE_FORMATS: TableFormat[] = [
  { label: 'Markdown', extension: 'md', write: (rows) => markdown(tableOf(rows)) },
  { label: 'CSV', extension: 'csv', write: (rows) => csv(tableOf(rows)) },
  { label: 'LaTeX', extension: 'tex', write: (rows) => latex(tableOf(rows)) },
];
