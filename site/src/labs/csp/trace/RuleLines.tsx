import type { VNode } from 'preact';
import { shortened } from '../../../shell/words';
import type { Subject } from '../problem';
import { NONE } from '../snapshot';

const LONGEST_LINE = 200;
const MOST_LINES = 6;

/** The rules of a typed model show on no board, so the lines that state a constraint are quoted. */
export function RuleLines({
  subject: { problem, model },
  constraint,
}: {
  subject: Subject;
  constraint: number;
}): VNode | null {
  if (problem.kind !== 'model' || constraint === NONE) return null;
  const lines = problem.text.split(/\r\n|\r|\n/);
  const quote = (line: number): string =>
    `${line}: ${shortened(lines[line - 1].trim().replace(/\s+/g, ' '), LONGEST_LINE)}`;
  return (
    <pre class="syntax">{model.lines[constraint].slice(0, MOST_LINES).map(quote).join('\n')}</pre>
  );
}
