import type { VNode } from 'preact';
import { quickEngine } from '../../shell/engine/pool';
import { useTask } from '../../shell/engine/use-task';
import type { Page, PreviewProps } from '../../shell/page';
import { Pane } from '../../ui/Pane';
import { useDrawn } from '../../ui/use-drawn';
import { CspLab } from './CspLab';
import { ProblemPicture } from './pictures/ProblemStage';
import { solvedSnapshot } from './snapshot';
import { CSP_WORK } from './work';

function Preview({ onDrawn }: PreviewProps): VNode | null {
  const task = useTask({ kind: 'queens', n: 6 } as const, async (problem) => {
    const model = await quickEngine.call('csp.model', [problem]);
    const { solutions } = await quickEngine.call('csp.solutions', [problem, { limit: 1 }]);
    return { subject: { problem, model }, snapshot: solvedSnapshot(model, solutions[0]) };
  });
  const solved = useDrawn(task, onDrawn);
  if (!solved) return null;
  return <Pane>{(frame) => <ProblemPicture {...solved} frame={frame} />}</Pane>;
}

export const cspPage: Page = {
  name: 'csp',
  title: 'Constraints',
  summary: 'Watch queens, octopi, Sudoku or your own model being solved, value by value.',
  work: CSP_WORK,
  View: CspLab,
  Preview,
};
