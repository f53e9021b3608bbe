import type { VNode } from 'preact';
import { quickEngine } from '../../shell/engine/pool';
import { useTask } from '../../shell/engine/use-task';
import type { PreviewProps } from '../../shell/page';
import { Pane } from '../../ui/Pane';
import { useDrawn } from '../../ui/use-drawn';
import { ProblemPicture } from './pictures/ProblemStage';
import { solvedSnapshot } from './snapshot';

export function Preview({ onDrawn }: PreviewProps): VNode | null {
  const task = useTask({ kind: 'queens', n: 6 } as const, async (problem) => {
    const model = await quickEngine.call('csp.model', [problem]);
    const { solutions } = await quickEngine.call('csp.solutions', [problem, { limit: 1 }]);
    return { subject: { problem, model }, snapshot: solvedSnapshot(model, solutions[0]) };
  });
  const solved = useDrawn(task, onDrawn);
  if (!solved) return null;
  return <Pane>{(frame) => <ProblemPicture {...solved} frame={frame} />}</Pane>;
}
