import type { VNode } from 'preact';
import type { Telling } from '../../../ui/Explanation';
import { Pane } from '../../../ui/Pane';
import { LinePlot, type Series } from '../../../ui/plot/LinePlot';
import { GAME_TITLES, playerLabel } from '../contestants';
import { duration, sum } from '../figures';
import { useExperiment } from '../use-experiment';
import type { View, ViewProps } from '../view';
import {
  firstOver,
  measure,
  PRUNINGS,
  QUESTION_MS,
  type Measurement,
  type Timings,
} from './measure';

const NO_TIMINGS: Timings = { limit: QUESTION_MS, wasCrowded: false, alphabeta: [], none: [] };
const SERIES_NAMES = { alphabeta: 'Alpha-beta', none: 'No pruning' };
const PLOTTED_MS: [number, number] = [0.001, 4 * QUESTION_MS];
const FEWEST_DEPTHS = 12;
const QUESTION = 'At what depth does one game against random first take over ten seconds?';
const CROWDED = 'Another experiment was running, so these times may be too long.';

function tell(timings: Timings): Telling {
  const [pruned, plain] = PRUNINGS.map((pruning) => firstOver(timings[pruning])?.depth);
  if (plain === undefined) return { heading: 'The timing question', sentence: QUESTION };
  const withPruning = pruned === undefined ? '' : `, and at depth ${pruned} with alpha-beta`;
  const finding = `first takes over ${duration(timings.limit)} at depth ${plain} without pruning${withPruning}`;
  if (timings.limit < QUESTION_MS) {
    return { heading: 'A first look', sentence: `A game ${finding}. ${QUESTION}` };
  }
  return {
    heading: `Depth ${plain} without pruning`,
    sentence: `On this device a game ${finding}.`,
  };
}

function seriesOf(timings: Timings): Series[] {
  return PRUNINGS.map((pruning) => ({
    name: SERIES_NAMES[pruning],
    points: timings[pruning].map(({ depth, ms, isOver }) => ({ x: depth, y: ms, isBound: isOver })),
  }));
}

/** How far up the plot a line has climbed, from 0 to 1. */
function heightReached(series: Measurement[], limit: number): number {
  const [floor] = PLOTTED_MS;
  return Math.log(Math.max(floor, ...series.map(({ ms }) => ms)) / floor) / Math.log(limit / floor);
}

export function useTimingView({ work }: ViewProps): View {
  const { game, own, seed } = work;
  const experiment = useExperiment({
    setup: { game, own, seed },
    code: own === 'yours' ? work.code : null,
    mayStart: work.view === 'timing',
    run: measure,
  });
  const timings = experiment.findings ?? NO_TIMINGS;
  const deepest = Math.max(timings.alphabeta.length, timings.none.length);
  const telling = tell(timings);
  const caption =
    `${GAME_TITLES[game]}: minimax with ${playerLabel(own, work.name)} against random, seed ${seed}. ` +
    'A hollow mark is a game that was stopped at the limit.';

  return {
    stage: (
      <Pane class="plot-pane" footer={caption}>
        {(frame) => (
          <LinePlot
            frame={frame}
            description={`Time against depth. ${telling.sentence}`}
            x={{
              title: 'Depth',
              domain: [0, Math.max(FEWEST_DEPTHS, deepest + 1)],
              scale: 'whole',
            }}
            y={{ title: 'Time for one game', domain: PLOTTED_MS, scale: 'log', format: duration }}
            series={seriesOf(timings)}
            level={{ y: QUESTION_MS, label: 'Ten seconds' }}
          />
        )}
      </Pane>
    ),
    telling,
    aside: deepest > 0 && (
      <>
        {timings.wasCrowded && <p class="hint">{CROWDED}</p>}
        <TimingTable timings={timings} deepest={deepest} />
      </>
    ),
    caption,
    isWaiting: experiment.status === 'running' && deepest === 0,
    run: {
      runner: experiment,
      label: 'Time up to 10 s',
      done: sum(PRUNINGS.map((name) => heightReached(timings[name], timings.limit))) / 2,
      progress: `timed to depth ${deepest}`,
    },
  };
}

function timeWords(measurement: Measurement | undefined): string {
  if (!measurement) return '';
  return `${measurement.isOver ? '> ' : ''}${duration(measurement.ms)}`;
}

function TimingTable({ timings, deepest }: { timings: Timings; deepest: number }): VNode {
  return (
    <table class="data-table">
      <thead>
        <tr>
          <th scope="col">Depth</th>
          {PRUNINGS.map((pruning) => (
            <th key={pruning} scope="col">
              {SERIES_NAMES[pruning]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Array.from({ length: deepest }, (_, index) => (
          <tr key={index}>
            <th scope="row">{index + 1}</th>
            {PRUNINGS.map((pruning) => (
              <td key={pruning}>{timeWords(timings[pruning].at(index))}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
