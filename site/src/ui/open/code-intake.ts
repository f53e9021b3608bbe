import { InputError } from '#engine/errors';
import type { Intake } from '../../shell/open/intake';
import { capitalised, counted } from '../../shell/words';
import { LONGEST_EDITED_TEXT } from './source';

/** A problem's rules may have a heuristic too, so these are looked for in this order. */
const TELLING = ['successors', 'heuristic'] as const;

function declares(code: string, name: string): boolean {
  return new RegExp(`\\b(function[\\s*]+|(const|let|var)\\s+)${name}\\s*[(=]`).test(code);
}

/** A program that searches a graph has a `heuristic` too, but it is no game's. */
function tellingOf(code: string): (typeof TELLING)[number] | undefined {
  const name = TELLING.find((one) => declares(code, one));
  const isOfGraph = /graph|neighbou?r|edges/i.test(code) && !/board|winner/i.test(code);
  return name === 'heuristic' && isOfGraph ? undefined : name;
}

/** For a user's JavaScript, which is known by a function that it declares. */
export function codeIntake<Work extends object>(
  noun: string,
  declared: (typeof TELLING)[number],
  withCode: (work: Work, code: string) => Partial<Work>,
): Intake<Work> {
  return {
    kind: ({ head }) => tellingOf(head) === declared,
    noun,
    forms: `JavaScript that declares the function “${declared}”`,
    offer({ text }) {
      if (text.length > LONGEST_EDITED_TEXT)
        throw new InputError(`${capitalised(noun)} may be at most 200 KB long.`);
      return Promise.resolve({
        size: counted(text.trimEnd().split('\n').length, 'line'),
        notes: ['It does not run until you say so.'],
        accept: (work) => withCode(work, text),
      });
    },
  };
}
