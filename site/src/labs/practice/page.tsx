import type { VNode } from 'preact';
import type { Page, PreviewProps } from '../../shell/page';
import { Pane } from '../../ui/Pane';
import { useDrawn } from '../../ui/use-drawn';
import { Figure } from './figures/Figure';
import { valuePick } from './picks';
import { usePosed } from './posed';
import { PracticeLab } from './PracticeLab';
import { PROGRESS } from './progress';
import { PRACTICE_WORK } from './work';

/** An arc-consistency exercise, answered. */
function Preview({ onDrawn }: PreviewProps): VNode | null {
  const posed = useDrawn(usePosed({ kind: 'arcs', seed: 2 }), onDrawn);
  if (!posed || !('model' in posed.picture)) return null;
  const domains = posed.question.solution.split(';');
  const picks = posed.picture.model.variables.flatMap(({ values }, variable) =>
    values.flatMap((value, position) =>
      domains[variable].includes(value) ? [] : valuePick(variable, position),
    ),
  );
  return <Pane>{(frame) => <Figure posed={posed} frame={frame} picks={picks} still />}</Pane>;
}

export const practicePage: Page = {
  name: 'practice',
  title: 'Practice',
  summary: 'Fresh exercises marked with reasons, puzzles, worksheets, and marks for a class.',
  work: PRACTICE_WORK,
  record: PROGRESS,
  View: PracticeLab,
  Preview,
};
