import type { VNode } from 'preact';
import type { Page, PreviewProps } from '../../shell/page';
import { ConnectFourBoard } from '../../ui/boards/ConnectFourBoard';
import { Pane } from '../../ui/Pane';
import { useDrawn } from '../../ui/use-drawn';
import { ArenaLab } from './ArenaLab';
import { movesOf } from './contestants';
import { LESSONS } from './heuristics/lessons';
import { TermMarks } from './heuristics/StudyStage';
import { useAppraisal } from './heuristics/use-appraisal';
import { ARENA_WORK } from './work';

function Preview({ onDrawn }: PreviewProps): VNode | null {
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

export const arenaPage: Page = {
  name: 'arena',
  title: 'Arena',
  summary: 'Write a heuristic, and see in seconds how it fares over hundreds of games.',
  work: ARENA_WORK,
  View: ArenaLab,
  Preview,
};
