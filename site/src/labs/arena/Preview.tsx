import type { VNode } from 'preact';
import type { PreviewProps } from '../../shell/page';
import { ConnectFourBoard } from '../../ui/boards/ConnectFourBoard';
import { Pane } from '../../ui/Pane';
import { useDrawn } from '../../ui/use-drawn';
import { movesOf } from './contestants';
import { LESSONS } from './heuristics/lessons';
import { TermMarks } from './heuristics/StudyStage';
import { useAppraisal } from './heuristics/use-appraisal';

export function Preview({ onDrawn }: PreviewProps): VNode | null {
  const appraisal = useDrawn(useAppraisal('connect4', movesOf(LESSONS.connect4[0].moves)), onDrawn);
  if (!appraisal) return null;
  const { state, threats } = appraisal;
  const threatTerms = threats.terms.filter(({ name }) => name.endsWith('threats'));
  return (
    <Pane>
      {() => (
        <ConnectFourBoard state={state}>
          {threatTerms.map((term) => (
            <TermMarks key={term.name} term={term} state={state} />
          ))}
        </ConnectFourBoard>
      )}
    </Pane>
  );
}
