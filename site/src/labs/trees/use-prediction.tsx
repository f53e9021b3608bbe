import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Update } from '../../shell/work/use-work';
import { Candidates, Prediction } from '../../ui/predict/Predict';
import { useAnswers, type Verdict } from '../../ui/predict/use-answers';
import { Timeline } from '../../ui/Timeline';
import { namerOf } from './names';
import {
  questionsOf,
  readValue,
  VeiledMoment,
  verdictOnCut,
  verdictOnValue,
  wordsOf,
} from './questions';
import { Moment, type Search } from './search';
import type { TreesWork } from './work';

interface Predicting {
  moment: Moment;
  question: string | undefined;
  aside: VNode;
  timeline: VNode;
}

const CUT_OR_NOT = [
  { value: 'search', text: 'Search on' },
  { value: 'cut', text: 'Cut the rest' },
];

function ValueForm({ onAnswer }: { onAnswer: (value: number) => void }): VNode {
  const [text, setText] = useState('');
  const [isRefused, setRefused] = useState(false);
  function submit(event: Event): void {
    event.preventDefault();
    const value = readValue(text);
    setRefused(value === undefined);
    if (value === undefined) return;
    setText('');
    onAnswer(value);
  }
  return (
    <form class="row" onSubmit={submit}>
      <input
        aria-label="The value"
        size={8}
        autocomplete="off"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button class="button primary">Answer</button>
      {isRefused && (
        <p class="fault" role="alert">
          Type a number, such as 3 or −2.
        </p>
      )}
    </form>
  );
}

/** The search, stopped wherever it may cut and wherever a node is about to return its value. */
export function usePrediction(
  search: Search | undefined,
  step: TreesWork['step'],
  update: Update<TreesWork>,
): Predicting | undefined {
  const answers = useAnswers(search);
  const questions = useMemo(() => (search ? questionsOf(search) : []), [search]);
  const name = useMemo(() => search && namerOf(search), [search]);
  if (!search || !name) return undefined;

  const next = questions.findIndex((question) => step !== 'end' && question.step >= step);
  const place = next < 0 ? questions.length : next;
  const asked = questions.at(place);
  const seek = (to: number): void => update({ step: questions.at(to)?.step ?? 'end' });
  const answer = (verdict: Verdict): void => {
    answers.record(place, verdict);
    seek(place + 1);
  };
  const question = asked && wordsOf(search, asked, name);
  const latest = answers.latest?.question === place - 1 ? answers.latest : undefined;
  return {
    moment: asked
      ? new VeiledMoment(search, asked.step)
      : new Moment(search, search.events.length - 1),
    question,
    aside: (
      <Prediction question={question} answers={{ ...answers, latest }} onRestart={() => seek(0)}>
        {asked?.kind === 'cut' && (
          <Candidates
            label="Search or cut"
            candidates={CUT_OR_NOT}
            onChoose={(choice) => answer(verdictOnCut(search, asked, choice === 'cut', name))}
          />
        )}
        {asked?.kind === 'value' && (
          <ValueForm onAnswer={(value) => answer(verdictOnValue(search, asked, value, name))} />
        )}
      </Prediction>
    ),
    timeline: <Timeline step={place} last={questions.length} onSeek={seek} unit="question" />,
  };
}
