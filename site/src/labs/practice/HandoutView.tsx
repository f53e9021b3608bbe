import type { VNode } from 'preact';
import { counted } from '../../shell/words';
import { AttemptView } from '../../ui/exercise/answers/AttemptView';
import type { AttemptOptions } from '../../ui/exercise/answers/use-attempt';
import { NO_SECURITY, type Paper } from '../../ui/exercise/paper';
import { usePosed } from '../../ui/exercise/posed';
import { BLANK_DRAFT, type Draft } from '../../ui/exercise/terms';
import { Segmented } from '../../ui/fields';
import { HandIn } from './HandIn';
import type { PracticeWork, WorkProps } from './work';

type Props = WorkProps & { paper: Paper };

function headingOf({ title, variant, questions }: Paper, place: number): string {
  const number = `Question ${place + 1} (${counted(questions[place].weight, 'point')})`;
  const parts = [title, variant && `Variant ${variant}`, questions.length > 1 && number];
  return parts.filter(Boolean).join(' · ');
}

/** What a lecturer has set, as the student who follows their link sees it. */
export function HandoutView({ paper, work, update }: Props): VNode {
  const { questions } = paper;
  const place = Math.min(work.question, questions.length - 1);
  const { source, wording } = questions[place];
  const task = usePosed(source);
  const answersIn = (now: PracticeWork): Draft[] =>
    questions.map((_, at) => now.answers.at(at) ?? BLANK_DRAFT);
  const answers = answersIn(work);
  const onKeep: AttemptOptions['onKeep'] = (change, manner) =>
    update(
      (now) => ({
        answers: answersIn(now).map((draft, at) => (at === place ? change(draft) : draft)),
      }),
      manner,
    );
  return (
    <AttemptView
      // Until it is posed, the last question must not take this one's answer.
      task={task.status === 'running' ? { ...task, value: undefined } : task}
      title={headingOf(paper, place)}
      wording={wording}
      kept={answers[place]}
      onKeep={onKeep}
      reveals={paper.reveals}
      fileSuffix="question"
      tools={<p class="hint">{NO_SECURITY}</p>}
      timeline={
        <div class="practice-bar">
          {questions.length > 1 && (
            <Segmented
              class="question-switch"
              label="Question"
              value={String(place)}
              choices={Object.fromEntries(questions.map((_, at) => [at, `Q${at + 1}`]))}
              onChange={(at) => update({ question: Number(at) })}
            />
          )}
          <HandIn paper={paper} answers={answers} />
        </div>
      }
    />
  );
}
