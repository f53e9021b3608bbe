export const FORMATS = {
  text: { title: 'graph text', mostMegabytes: 100 },
  table: { title: 'a table', mostMegabytes: 50 },
  dimacs: { title: 'a DIMACS file', mostMegabytes: 100 },
  dot: { title: 'a Graphviz file', mostMegabytes: 1 },
  aispace: { title: 'an AIspace file', mostMegabytes: 1 },
};

export type Format = keyof typeof FORMATS;

/** A longer text is kept out of the text editor, the saved work and links. */
export const LONGEST_EDITED_TEXT = 200_000;

/** Enough of a text's beginning to tell what it is. */
export const SAMPLE_LENGTH = 20_000;

/** A line of graph text. A table's row may begin with "Start" too, but has more than one name. */
const STATEMENT =
  /^["“]?(?:(?:node|edge|arc)["”]?:?[\s,;|]|(?:start|goal)["”]?:?[\s,;|]+(?:["“„].*["”“]|[^\s,;|]+)[\s,;|]*(?:#.*)?$)/i;
const DOT_OPENING = /^\s*(?:strict\s+)?(?:di)?graph\b(?:\s*"[^"]*"|\s+[^\s{]+)?\s*\{/im;

export function formatOf(text: string): Format {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (/^\s*<[?!a-z]/i.test(sample)) return 'aispace';
  if (DOT_OPENING.test(sample)) return 'dot';
  if (/^\s*p\s+(?:sp|edge|col|max)\s+\d+\s+\d+/im.test(sample)) return 'dimacs';
  const lines = sample
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => /^[^#]/.test(line) && /[^\s,;|"]/.test(line));
  const statements = lines.filter((line) => STATEMENT.test(line));
  // One such line may be a table's header, as in "node,A,B,C".
  const isText = statements.length > Math.min(lines.length / 2, 5) || lines.length === 0;
  return isText ? 'text' : 'table';
}

/** The format of what is plainly a whole file of another kind, and not a scrap of graph text. */
export function foreignFormatOf(text: string): Format | undefined {
  const format = formatOf(text);
  if (format !== 'table') return format === 'text' ? undefined : format;
  const lines = text.slice(0, SAMPLE_LENGTH).split(/[\r\n]+/);
  const rows = lines.filter((line) => /\S *[,;\t]|\s\d+\s*$/.test(line));
  return rows.length > 1 && !lines.some((line) => /^\s*(edge|arc)\s/i.test(line))
    ? format
    : undefined;
}
