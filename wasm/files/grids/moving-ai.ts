import { checkedAt } from '../blocks.js';
import { LIKELIHOOD, type Format } from '../format.js';
import type { Reading } from '../reading.js';

const HEADER = /^\s*(type\b.*\s+)?(height|width)\W+\d+\s+(height|width)\W+\d+\s|^\s*type\W+octile/i;

export const movingAiMap: Format = {
  name: 'a Moving AI map',
  to: 'grid',
  example: 'type octile ⏎ height 1 ⏎ width 3 ⏎ map ⏎ .@.',
  likelihood: ({ text }) => (HEADER.test(text.slice(0, 200)) ? LIKELIHOOD.certain : LIKELIHOOD.no),
  read({ text }, { engine }) {
    engine.grid.open(text).close();
    return { text };
  },
};

/** The text of a map with these rows, once the engine has taken it. A fault is put at `line`. */
export function mapText(rows: string[], line: number, { engine }: Reading): string {
  const head = ['type octile', `height ${rows.length}`, `width ${rows[0].length}`, 'map'];
  const text = [...head, ...rows, ''].join('\n');
  checkedAt(
    () => line,
    () => engine.grid.open(text).close(),
  );
  return text;
}
