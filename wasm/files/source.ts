import { InputError } from '../src/errors.js';
import { textOf } from './syntax/bytes.js';
import { dotOf, type Dot } from './syntax/dot.js';
import { factsOf } from './syntax/facts.js';
import { programOf, type Fact, type NamedLiteral } from './syntax/literals.js';
import { tableOf, type Table } from './syntax/table.js';
import { plainText } from './syntax/text.js';
import { isWorkbook, sheetsOf, type Sheet } from './syntax/workbook.js';
import { xmlOf, type Element } from './syntax/xml.js';
import { MOST_MEGABYTES } from './types.js';

/** Enough of a text's beginning to tell what it is. */
const SAMPLE_LENGTH = 20_000;

const COMMENT = /^[ \t]*#.*|(?<![^\s,;{])\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))/gm;

/** Tried in this order. A text with none of these signs is 'plain'. */
const SIGNS = [
  ['xml', /^\s*<[?!a-z]/i],
  ['dot', /^[ \t]*(?:strict\s+)?(?:di)?graph\b(?:\s*"[^"]*"|\s+[^\s{=]+)?\s*\{/im],
  ['facts', /^[ \t]*[a-z]\w*\(.*\)[ \t]*\.[ \t]*(?:%.*)?$/m],
  [
    'literals',
    /^(?<![^])\s*(?:[[{]|\([^()]*[[(])|^[ \t]*(?:\w+ )?[\w.]+(?:\[.*\]|: .*)?[ \t]*=[ \t]*[\w.]*[[{(]|^[ \t]*\w+\.\w+\(/m,
  ],
] as const;

/** 'literals' and 'facts' are a text's look, and it may yet turn out to be plain. */
export type Syntax = (typeof SIGNS)[number][0] | 'workbook' | 'plain';

export function checkSize(length: number, megabytes: number, what: string): void {
  if (length > megabytes * 1e6)
    throw new InputError(`${what} may be at most ${megabytes} MB long.`);
}

/** Remembers a fault too, since every format may ask. */
export function once<Value>(make: () => Value): () => Value {
  let recall: (() => Value) | undefined;
  return () => {
    if (recall) return recall();
    try {
      const value = make();
      recall = () => value;
    } catch (fault) {
      recall = () => {
        throw fault;
      };
    }
    return recall();
  };
}

/** An input, in each shape that its syntax can give. A shape is made when first asked for. */
export class Source {
  readonly syntax: Syntax;

  /** `text` has "\n" for line ends. A workbook's is its first sheet, with tabs between cells. */
  constructor(
    readonly text: string,
    readonly sheets?: Sheet[],
  ) {
    const head = text.slice(0, SAMPLE_LENGTH).replaceAll(COMMENT, '');
    this.syntax = sheets ? 'workbook' : (SIGNS.find(([, sign]) => sign.test(head))?.[0] ?? 'plain');
  }

  /** The first whole lines of a long text; a short one is its own sample. */
  readonly sample = once((): Source => {
    const end = this.text.indexOf('\n', SAMPLE_LENGTH);
    if (this.sheets || this.text.length < 5 * SAMPLE_LENGTH) return this;
    return new Source(
      this.text.slice(0, end < 0 ? SAMPLE_LENGTH : Math.min(end, 4 * SAMPLE_LENGTH)),
    );
  });

  /** The grid of characters: line 1 comes first, and blanks are kept. */
  readonly lines = once((): string[] => this.text.replace(/\n$/, '').split('\n'));

  /** One for a text, and one for each sheet that is not empty. */
  readonly tables = once((): Table[] => {
    checkSize(this.text.length, MOST_MEGABYTES.table, 'A table');
    return (this.sheets ?? [this.text]).map(tableOf).filter(({ rows }) => rows.length > 0);
  });

  private readonly program = once(() => {
    const isJson = /^\s*[[{]/.test(this.text);
    checkSize(
      this.text.length,
      MOST_MEGABYTES[isJson ? 'json' : 'other'],
      isJson ? 'JSON' : 'A program',
    );
    return programOf(this.text, MOST_MEGABYTES.other);
  });

  /** The values of JSON or of a Python program. */
  readonly literals = (): NamedLiteral[] => this.program().literals;

  /** Prolog's facts, or a program's calls whose arguments are all literals. */
  readonly facts = once((): Fact[] =>
    this.syntax === 'facts' ? factsOf(this.short('A program')) : this.program().calls,
  );

  readonly xml = once((): Element => xmlOf(this.short('XML')));

  readonly dot = once((): Dot => dotOf(this.short('A Graphviz file')));

  private short(what: string): string {
    checkSize(this.text.length, MOST_MEGABYTES.other, what);
    return this.text;
  }
}

export async function sourceOf(input: string | Uint8Array): Promise<Source> {
  if (typeof input !== 'string' && !(input instanceof Uint8Array)) {
    throw new InputError('The input must be a string or a Uint8Array.');
  }
  checkSize(input.length, MOST_MEGABYTES.any, 'A file');
  if (typeof input !== 'string' && isWorkbook(input)) {
    const sheets = await sheetsOf(input, MOST_MEGABYTES.table);
    const rows = sheets.find(({ rows }) => rows.length > 0)?.rows ?? [];
    return new Source(rows.map((cells) => cells.join('\t')).join('\n'), sheets);
  }
  const text = typeof input === 'string' ? input : textOf(input);
  if (text.includes('\0')) {
    throw new InputError(
      'This is not a text file. Save a spreadsheet as .xlsx or CSV, and unpack an archive.',
    );
  }
  return new Source(plainText(text));
}
