import { Check, Lightbulb, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../../shell/Button';
import { bringIntoSight, useInSight } from '../../shell/phone';
import { classes } from '../../shell/words';
import './predict.css';
import type { Answers, Verdict } from './use-answers';

// Predict mode has one shape in every lab. The switch stands beside the timeline. While it is on, a
// Prediction takes the place of the step's narration, and nothing on the page shows what comes
// next. An answer, right or wrong, gets its reason and moves the timeline on to the next question.

export function PredictSwitch(props: { isOn: boolean; onChange: (isOn: boolean) => void }): VNode {
  return (
    <button
      type="button"
      class="button predict-switch"
      aria-pressed={props.isOn}
      title="Say what happens next, before you are shown"
      onClick={() => props.onChange(!props.isOn)}
    >
      <Lightbulb />
      <span class="wide-only">Predict</span>
    </button>
  );
}

/** The change to a lab's work when the switch is pressed. At the end nothing is left to predict. */
export function predicting(
  predicts: boolean,
  step: number | 'end',
): { predicts: boolean; step: number | 'end' } {
  return { predicts, step: predicts && step === 'end' ? 0 : step };
}

/** Right or wrong, in words and by a mark as well as by colour, and why. */
export function Feedback({
  verdict: { isRight, reason },
  children,
}: {
  verdict: Verdict;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class={classes('feedback', isRight ? 'right' : 'wrong')}>
      {isRight ? <Check /> : <X />}
      <div class="stack">
        <p>
          <b>{isRight ? 'Right.' : 'Not quite.'}</b> {reason}
        </p>
        {children}
      </div>
    </div>
  );
}

interface PredictionProps {
  /** What is asked now. Absent when nothing is left to ask. */
  question: string | undefined;
  answers: Answers;
  /** Goes back to the first question. The score is cleared here. */
  onRestart: () => void;
  /** The controls that take the answer, such as Candidates. */
  children?: ComponentChildren;
}

export function Prediction({ question, answers, onRestart, children }: PredictionProps): VNode {
  const { latest, right, asked } = answers;
  const section = useInSight<HTMLElement>(latest);
  useLayoutEffect(() => bringIntoSight(section.current), [section]);
  // The control that took an answer is often gone afterwards, and the keyboard's place with it.
  useLayoutEffect(() => {
    if (!latest || document.activeElement !== document.body) return;
    section.current?.querySelector<HTMLElement>('input, button')?.focus({ preventScroll: true });
  }, [latest, section]);
  const restart = (): void => {
    answers.clear();
    onRestart();
  };

  return (
    <section class="narration prediction" aria-label="Predict" ref={section}>
      <div class="prediction-head">
        <h2>{question === undefined ? 'Finished' : 'Predict'}</h2>
        {asked > 0 && (
          <output class="hint" aria-live="off">
            {right} of {asked} right
          </output>
        )}
      </div>
      <div class="stack" aria-live="polite">
        {latest && <Feedback verdict={latest} />}
        {question !== undefined && <p class="sentence">{question}</p>}
      </div>
      {question === undefined ? <Button label="Start again" onClick={restart} /> : children}
    </section>
  );
}

interface CandidatesProps<Value> {
  label: string;
  /** In an order that does not give the answer away. */
  candidates: { value: Value; text: ComponentChildren }[];
  onChoose: (value: Value) => void;
  onPoint?: (value: Value | null) => void;
}

/** A button for each possible answer. */
export function Candidates<Value extends string | number>(props: CandidatesProps<Value>): VNode {
  return (
    <div class="candidates" role="group" aria-label={props.label}>
      {props.candidates.map(({ value, text }) => (
        <button
          key={value}
          type="button"
          class="button"
          onClick={() => props.onChoose(value)}
          onPointerEnter={() => props.onPoint?.(value)}
          onPointerLeave={() => props.onPoint?.(null)}
          onFocus={() => props.onPoint?.(value)}
          onBlur={() => props.onPoint?.(null)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
