import { Fault } from '../../../shell/Fault';
import { Pseudocode } from '../../../ui/Explanation';
import { Pane } from '../../../ui/Pane';
import { PredictSwitch } from '../../../ui/predict/Predict';
import { Timeline, timelineOf } from '../../../ui/Timeline';
import { ProblemStage } from '../pictures/ProblemStage';
import { failedView, type View, type ViewProps } from '../view';
import { MOST_STEPS } from '../work';
import { ArcQueue } from './ArcQueue';
import { narrate } from './narration';
import { StrikeQuestion, useStriking } from './predict';
import { currentLines, PSEUDOCODE } from './pseudocode';
import { RuleLines } from './RuleLines';
import { snapshotAt } from './run';
import { SearchTree } from './SearchTree';
import { stepTable } from './step-table';
import { useRun } from './use-run';

/** A systematic method, step by step. */
export function useTraceView({ subject, work, update }: ViewProps): View | undefined {
  const { value: run, error } = useRun(subject, work);
  const timeline = timelineOf(work.step, run?.last ?? 0, (step) => update({ step }));
  const { step } = timeline;
  const striking = useStriking(run, step, timeline.onSeek);
  if (subject && error && !run) return failedView(error);
  if (!subject || !run) return undefined;

  const { method } = run.settings;
  const event = run.events.at(step);
  const snapshot = snapshotAt(run, step);
  const canPredict = method !== 'backtracking';
  const isPredicting = canPredict && work.predict;
  const seek = (solutions: number): void => update({ solutions, step: 'end' });

  return {
    stage: (
      <ProblemStage subject={run} snapshot={isPredicting ? striking.shown(snapshot) : snapshot}>
        {method !== 'ac3' && (
          <Pane class="csp-history" title={<b>Search tree</b>}>
            {(frame) => <SearchTree run={run} step={step} frame={frame} />}
          </Pane>
        )}
      </ProblemStage>
    ),
    telling: narrate(run, step, snapshot),
    prediction: isPredicting ? (
      <StrikeQuestion run={run} step={step} striking={striking} />
    ) : undefined,
    actions:
      step < run.last || event?.kind !== 'solution' ? (
        <RuleLines subject={run} constraint={snapshot.constraint} />
      ) : (
        <div class="row">
          <button type="button" class="button small" onClick={() => seek(run.outcome.count + 1)}>
            Next solution
          </button>
          <button type="button" class="button small" onClick={() => seek(MOST_STEPS)}>
            Find all
          </button>
        </div>
      ),
    aside: (
      <>
        <Fault error={error} />
        {method !== 'backtracking' && method !== 'forward-checking' && (
          <ArcQueue model={run.model} event={event} />
        )}
        <Pseudocode lines={PSEUDOCODE[method]} current={isPredicting ? [] : currentLines(event)} />
      </>
    ),
    timeline: (
      <>
        <Timeline {...timeline} table={() => stepTable(run)} />
        {canPredict && (
          <PredictSwitch
            isOn={isPredicting}
            onChange={(predict) => {
              update({ predict });
              if (predict) striking.goOnFrom(step === run.last ? 0 : step);
            }}
          />
        )}
      </>
    ),
    fileSuffix: `step-${step}`,
  };
}
