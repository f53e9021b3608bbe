import { Flag, Square } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { TourMethod } from '#engine/tour-types';
import { sharedEngines, type CallOptions } from '../../../shell/engine/pool';
import { useTask } from '../../../shell/engine/use-task';
import { tableExports, type Table } from '../../../shell/export/table';
import { Fault } from '../../../shell/Fault';
import { listed } from '../../../shell/words';
import { captionOf, Narration } from '../../../ui/Explanation';
import { NumberField } from '../../../ui/fields';
import { Pane } from '../../../ui/Pane';
import { optionsDrawer } from '../OptionsPanel';
import type { TourView } from '../view';
import { METHODS } from '../vocabulary';
import { engineOptions, type TourWork, type WorkProps } from '../work';
import { gapAbove, type Atlas } from './atlas';
import { median, RacePlot, type Lane } from './RacePlot';
import type { Cities } from './use-cities';

const RUNNERS = Object.keys(METHODS) as TourMethod[];
/** A method that would end early goes on, so that each uses its whole budget. */
const ENDLESS = 1e9;

type Rules = Pick<TourWork, 'scaleOptions' | 'seed' | 'raceSeeds' | 'raceMillions'>;

interface Finish {
  method: TourMethod;
  seed: number;
  cost: number;
}

async function race(
  { text }: Atlas,
  rules: Rules,
  { signal, onProgress }: Required<CallOptions<Finish[]>>,
): Promise<void> {
  const finishes: Finish[] = [];
  const budget = { steps: rules.raceMillions * 1e6, restarts: ENDLESS, rounds: ENDLESS };
  const seeds = Array.from({ length: rules.raceSeeds }, (_, place) => rules.seed + place);
  const run = async (method: TourMethod, seed: number): Promise<void> => {
    const options = {
      ...engineOptions(method, rules.scaleOptions, seed),
      ...budget,
      rule: 'first' as const,
    };
    const { cost } = await sharedEngines.call('tour.solve', [text, options], { signal });
    finishes.push({ method, seed, cost });
    onProgress([...finishes]);
  };
  await Promise.all(seeds.flatMap((seed) => RUNNERS.map((method) => run(method, seed))));
}

function verdictOn(lanes: Lane[]): string {
  const lowest = Math.min(...lanes.map(({ gaps }) => median(gaps)));
  const winners = lanes.filter(({ gaps }) => median(gaps) === lowest).map(({ title }) => title);
  return `${listed(winners)} ${winners.length > 1 ? 'share' : 'has'} the lowest median.`;
}

/** Every method on the same cities and budget, over many seeds. */
export function useRaceView(props: WorkProps, { atlas, bound }: Cities): TourView {
  const { work, update } = props;
  const { scaleOptions, seed, raceSeeds, raceMillions } = work;
  const rules = { scaleOptions, seed, raceSeeds, raceMillions };
  const question = JSON.stringify([atlas?.serial, rules]);
  const [started, setStarted] = useState<string>();
  const task = useTask<string, unknown, Finish[]>(
    started === question ? question : null,
    async (_, options) => {
      if (atlas) await race(atlas, rules, options);
    },
  );
  const finishes = task.progress ?? [];
  const isRunning = task.status === 'running';

  const lowest = bound?.cost ?? Math.min(...finishes.map(({ cost }) => cost));
  const baseline = bound?.exact ? 'the optimum' : bound ? 'the lower bound' : 'the best tour found';
  const lanes = RUNNERS.map((method): Lane => ({
    title: METHODS[method].title,
    gaps: finishes
      .filter((finish) => finish.method === method)
      .map(({ cost }) => gapAbove(lowest, cost))
      .sort((a, b) => a - b),
  }));
  const terms = `Each method gets ${raceMillions} million steps, ${raceSeeds} times over.`;
  const telling = {
    heading: task.status === 'stopped' ? 'The race was stopped' : 'A race',
    sentence: task.status === 'done' ? `${terms} ${verdictOn(lanes)}` : terms,
  };
  const table = (): Table => ({
    columns: { Algorithm: 'words', Seed: 'number', Cost: 'number' },
    rows: finishes
      .toSorted((a, b) => a.method.localeCompare(b.method) || a.seed - b.seed)
      .map((finish) => [METHODS[finish.method].title, finish.seed, finish.cost]),
  });
  function start(): void {
    setStarted(question);
    task.restart();
  }

  return {
    isReady: true,
    stage: (
      <Pane
        class="tour-race"
        footer="A step is one move priced. Hill climbing takes the first improvement, and restarts when it is stuck."
      >
        {(frame) => <RacePlot lanes={lanes} baseline={baseline} frame={frame} />}
      </Pane>
    ),
    aside: (
      <>
        <Fault error={task.error} />
        <Narration {...telling}>
          <div class="row tour-actions">
            <button
              type="button"
              class="button primary"
              disabled={!atlas}
              onClick={isRunning ? task.stop : start}
            >
              {isRunning ? <Square /> : <Flag />}
              {isRunning ? 'Stop' : 'Start the race'}
            </button>
            {isRunning && (
              <progress
                aria-label="Runs finished"
                value={finishes.length}
                max={raceSeeds * RUNNERS.length}
              />
            )}
          </div>
        </Narration>
        {Object.values(METHODS).map(({ title, strength, weakness }) => (
          <p key={title} class="hint tour-method">
            <b>{title}.</b> {strength} {weakness}
          </p>
        ))}
      </>
    ),
    drawers: [
      optionsDrawer({
        ...props,
        methods: RUNNERS,
        field: 'scaleOptions',
        without: ['rule', 'restarts'],
        children: (
          <>
            <NumberField
              label="Million steps a run"
              value={raceMillions}
              min={1}
              max={1000}
              onChange={(value) => update({ raceMillions: value })}
            />
            <NumberField
              label="Runs of each method"
              value={raceSeeds}
              min={2}
              max={100}
              onChange={(value) => update({ raceSeeds: value })}
            />
          </>
        ),
      }),
    ],
    exports: finishes.length > 0 ? tableExports('runs', table) : [],
    caption: captionOf(telling),
  };
}
