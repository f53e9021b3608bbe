import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Fault } from '../../../shell/Fault';
import { captionOf, type Telling } from '../../../ui/Explanation';
import { Timeline, timelineOf } from '../../../ui/Timeline';
import { movesOf } from '../contestants';
import { signed } from '../figures';
import type { View, ViewProps } from '../view';
import type { ArenaWork } from '../work';
import { LESSONS, type Lesson } from './lessons';
import { StudyStage } from './StudyStage';
import { useAppraisal, type Appraisal } from './use-appraisal';

function studyOf({ study, game }: ArenaWork): NonNullable<ArenaWork['study']> {
  return study ?? { moves: movesOf(LESSONS[game][0].moves), step: 'end' };
}

/** The moves on the board of this view. */
export function studiedMoves(work: ArenaWork): string[] {
  const { moves, step } = studyOf(work);
  return step === 'end' ? moves : moves.slice(0, step);
}

function tell(appraisal: Appraisal | undefined, selected: string): Telling {
  const heading = 'Why threats is better';
  if (!appraisal) return { heading, sentence: '' };
  const { threats, threeLine } = appraisal;
  const values = `For X, threats says ${signed(threats.value)} here, and three_line says ${signed(threeLine)}.`;
  const term = threats.terms.find(({ name }) => name === selected);
  const meaning = term ? `Marked: ${term.meaning[0].toLowerCase()}${term.meaning.slice(1)}` : '';
  return { heading, sentence: `${values} ${meaning}`.trim() };
}

export function useHeuristicsView({ work, update }: ViewProps): View {
  const lessons = LESSONS[work.game];
  const { moves, step } = studyOf(work);
  const played = studiedMoves(work);
  const task = useAppraisal(work.game, work.view === 'heuristics' ? played : null);
  const appraisal = task.value;
  const [chosenTerm, setTerm] = useState<string | null>(null);
  const hasTerm = appraisal?.threats.terms.some(({ name }) => name === chosenTerm);
  const selected = hasTerm && chosenTerm !== null ? chosenTerm : lessons[0].term;
  const telling = tell(appraisal, selected);

  // Only a move that is legal in the position now held, which the board may not show yet.
  function play(move: string): void {
    if (task.status === 'done') update({ study: { moves: [...played, move], step: 'end' } });
  }
  function teach(lesson: Lesson): void {
    update({ study: { moves: movesOf(lesson.moves), step: 'end' } });
    setTerm(lesson.term);
  }

  return {
    stage: appraisal && (
      <StudyStage {...{ appraisal, selected }} onSelect={setTerm} onMove={play} />
    ),
    telling,
    aside: (
      <>
        <Fault error={task.error} />
        <Lessons lessons={lessons} played={played} onChoose={teach} />
        <p class="hint">
          Play on the board to try other positions. To minimax every win is worth 100, so in the
          arena an agent may pass over an immediate win for a later one that it can see.
        </p>
      </>
    ),
    caption: captionOf(telling),
    isWaiting: !appraisal && !task.error,
    timeline: (
      <Timeline
        {...timelineOf(step, moves.length, (to) => update({ study: { moves, step: to } }))}
        unit="move"
      />
    ),
  };
}

interface LessonsProps {
  lessons: Lesson[];
  played: string[];
  onChoose: (lesson: Lesson) => void;
}

function Lessons({ lessons, played, onChoose }: LessonsProps): VNode {
  return (
    <div class="stack" role="group" aria-label="Reasons">
      {lessons.map((lesson) => (
        <button
          key={lesson.title}
          type="button"
          class="lesson"
          aria-pressed={movesOf(lesson.moves).join() === played.join()}
          onClick={() => onChoose(lesson)}
        >
          <b>{lesson.title}</b> <span class="hint">{lesson.reason}</span>
        </button>
      ))}
    </div>
  );
}
