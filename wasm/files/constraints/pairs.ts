import { InputError } from '../../src/errors.js';
import { checkedAt, shareOf } from '../blocks.js';
import { LIKELIHOOD, type Format } from '../format.js';
import { Source } from '../source.js';
import { colouring } from './colouring.js';

const PAIR = /^\W*?(\d+)[\s,;|-]+(\d+)[\s,;)]*$/;
const COLOURS = /^[# \t]*(?:number of |num_?)?colou?rs[ \t=:,;]+(\d+)[ \t,;]*$/im;
const isSaid = (line: string): boolean => /^\s*[^\s#]/.test(line) && !COLOURS.test(line);

export const pairsToColour: Format = {
  name: 'a list of pairs to colour',
  to: 'colouring',
  example: 'colours = 3 ⏎ 1,2 ⏎ 2,3',
  likelihood(source) {
    const lines = source.sample().lines().filter(isSaid);
    if (shareOf(lines, (line) => PAIR.test(line)) < 0.7) return LIKELIHOOD.no;
    return COLOURS.test(source.sample().text) ? LIKELIHOOD.sure : LIKELIHOOD.ifAsked;
  },
  read(source, reading) {
    const rows = source
      .lines()
      .flatMap((text, place) => (isSaid(text) ? { cells: [text], line: place + 1 } : []));
    const first = rows.findIndex(({ cells }) => PAIR.test(cells[0]));
    reading.leaveOutRows(rows.slice(0, first), 'as no edge');
    const pairs = rows.slice(first).map(({ cells, line }) => {
      const ends = PAIR.exec(cells[0]);
      if (ends) return ends.slice(1).map(Number);
      throw new InputError('An edge is the numbers of two vertices, as in “1,2”.', line);
    });
    const shift = Number(pairs.some((ends) => ends.includes(0)));
    if (shift > 0)
      reading.note(
        'The file counts vertices from 0 and the page from 1, so each has gone up by one.',
      );
    const last = pairs.reduce((most, ends) => Math.max(most, ...ends), 0) + shift;
    const edges = pairs.map(([one, other]) => `e ${one + shift} ${other + shift}\n`);
    const written = new Source(`p edge ${last} ${pairs.length}\n${edges.join('')}`);
    const colours = COLOURS.exec(source.text)?.[1];
    checkedAt(
      () => undefined,
      () => colouring.read(written, reading),
    );
    return { text: written.text, ...(colours && { colours: Number(colours) }) };
  },
};
