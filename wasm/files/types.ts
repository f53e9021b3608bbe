import type { ErrorData } from '../src/errors.js';
import type { GraphSurvey } from '../src/generated.js';

export const MOST_MEGABYTES = { any: 100, table: 50, json: 50, other: 1 };

/** What an input can become, in the words that follow "read as". */
export const KINDS = {
  graph: 'a graph',
  cities: 'cities',
  grid: 'a grid',
  tree: 'a game tree',
  connect4: 'a Connect Four position',
  sudoku: 'a Sudoku',
  model: 'a constraint problem',
  colouring: 'a graph to colour',
  class: 'a class’s answers',
};

export type Kind = keyof typeof KINDS;

export interface ConvertOptions {
  /** By default, the likeliest. */
  to?: Kind | undefined;
  /** Without `to`: these win over another kind that fits about as well. */
  prefer?: Kind[] | undefined;
  /** The present graph's text, for a table that gives h or places alone. */
  onto?: string | undefined;
  /** From the label of a question, or of a table's column, to the key of one of its choices. */
  answers?: Record<string, string> | undefined;
}

/** Something that the input leaves open, with the answer that was used. */
export interface Question {
  label: string;
  choices: Record<string, string>;
  chosen: string;
}

/** A table as it was read. */
export interface ShownTable {
  title: string;
  /** Each column's role is a question, unless the form of the table fixes it. */
  columns: { heading: string; role?: Question }[];
  /** Only the first rows and columns of a large table. */
  rows: string[][];
  rowCount: number;
}

export interface Content {
  /** As the engine's own call for that kind reads it. */
  text: string;
  /** Of a grid, if the input marks them. */
  start?: [x: number, y: number] | undefined;
  goal?: [x: number, y: number] | undefined;
  /** Of a graph to colour, if the input says how many. */
  colours?: number;
  /** Of a graph: its size and its ends. */
  survey?: GraphSurvey;
}

/** How an input was read. */
export interface Account {
  questions: Question[];
  /** Whatever was assumed or left out. */
  notes: string[];
  tables: ShownTable[];
  /** What else it could be read as, the likeliest first. */
  otherKinds: Kind[];
}

export interface Converted extends Content, Account {
  to: Kind;
  /** Its name, such as "a list of edges". */
  format: string;
}

/** The account stands even so, since another answer may be the cure. */
export interface Refused extends Account {
  to?: Kind | undefined;
  format?: string | undefined;
  error: ErrorData;
}
