import { InputError, type ErrorData } from '#engine/errors';

/** Something that a file leaves open, with the answer that was used. */
export interface Question {
  label: string;
  choices: Record<string, string>;
  answer: string;
}

/** The user's answers, by each question's label. */
export type Answers = Partial<Record<string, string>>;

/** The questions stand even if the conversion fails: another answer may be the cure. */
export interface Converted {
  text: string;
  questions: Question[];
  notes: string[];
  error?: ErrorData;
}

export interface NodeFacts {
  h?: number | undefined;
  at?: { x: number; y: number } | undefined;
}

const LONGEST_QUOTATION = 40;

export function quoted(text: string): string {
  return `“${text.length > LONGEST_QUOTATION ? `${text.slice(0, LONGEST_QUOTATION)}…` : text}”`;
}

/** NaN unless the whole text is a decimal number. */
export function plainNumber(text: string): number {
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN;
}

/** A cost or an h, which was written as `written`. */
export function checkedDistance(
  value: number,
  written: string,
  what: string,
  line?: number,
): number {
  if (value < 0) throw new InputError(`${what} cannot be negative, but is ${written}.`, line);
  if (value < 1e100) return value;
  throw new InputError(`${what} must be a number, not ${quoted(written)}.`, line);
}

function writtenName(name: string): string {
  if (/^[\p{L}\p{N}_.'-]+$/u.test(name)) return name;
  return `"${name.replaceAll(/\s+/g, ' ').replaceAll('"', '""')}"`;
}

/** What a converter works with: it asks about what is open, and writes lines of graph text. */
export class Conversion {
  private readonly lines: string[] = [];
  private readonly questions: Question[] = [];
  private readonly notes: string[] = [];

  constructor(private readonly answers: Answers) {}

  ask<Value extends string>(
    label: string,
    choices: Record<Value, string>,
    likely: NoInfer<Value>,
  ): Value {
    const given = this.answers[label];
    const answer = given !== undefined && given in choices ? (given as Value) : likely;
    this.questions.push({ label, choices, answer });
    return answer;
  }

  /** Tells the user of something that was assumed or left out. */
  note(sentence: string): void {
    if (!this.notes.includes(sentence)) this.notes.push(sentence);
  }

  comment(words: string): void {
    this.lines.push(`# ${words.replaceAll(/\s+/g, ' ')}`);
  }

  /** A search has one start, so of several the user chooses. */
  ends(starts: string[], goals: string[]): void {
    let start = starts.at(0);
    if (starts.length > 1) {
      const choices = Object.fromEntries(starts.map((name) => [name, name]));
      start = this.ask('Of the starts, use', choices, starts[0]);
    }
    if (start !== undefined) this.lines.push(`start ${writtenName(start)}`);
    for (const goal of goals) this.lines.push(`goal ${writtenName(goal)}`);
  }

  node(name: string, { h, at }: NodeFacts = {}): void {
    const facts = (h ? ` h=${h}` : '') + (at ? ` at=${at.x},${at.y}` : '');
    this.lines.push(`node ${writtenName(name)}${facts}`);
  }

  edge(from: string, to: string, cost: number, oneWay: boolean): void {
    this.lines.push(`${oneWay ? 'arc' : 'edge'} ${writtenName(from)} ${writtenName(to)} ${cost}`);
  }

  run(convert: (source: string, conversion: Conversion) => void, source: string): Converted {
    const { questions, notes } = this;
    try {
      convert(source, this);
      return { text: `${this.lines.join('\n')}\n`, questions, notes };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const { name, message, line } = error;
      return { text: '', questions, notes, error: { name, message, line } };
    }
  }
}
