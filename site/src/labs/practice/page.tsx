import type { VNode } from 'preact';
import type { Page, PreviewProps } from '../../shell/page';
import { Pane } from '../../ui/Pane';
import { useDrawn } from '../../ui/use-drawn';
import { Figure } from './figures/Figure';
import { leafPick } from './picks';
import { usePosed } from './posed';
import { PracticeLab } from './PracticeLab';
import { PRACTICE_WORK } from './work';

/** An alpha-beta exercise, answered. */
function Preview({ onDrawn }: PreviewProps): VNode | null {
  const posed = useDrawn(usePosed({ kind: 'alphabeta', feature: 'deep-cut', seed: 2 }), onDrawn);
  if (!posed) return null;
  const [, ...leaves] = posed.question.solution.match(/\d+/g) ?? [];
  return (
    <Pane>
      {(frame) => (
        <Figure posed={posed} frame={frame} picks={leaves.map(Number).map(leafPick)} still />
      )}
    </Pane>
  );
}

export const practicePage: Page = {
  name: 'practice',
  title: 'Practice',
  summary: 'Fresh exercises marked with reasons, puzzles, worksheets, and marks for a class.',
  work: PRACTICE_WORK,
  View: PracticeLab,
  Preview,
};
