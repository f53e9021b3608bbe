import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Progress } from '#engine/boundary';
import { InputError } from '#engine/errors';
import type { RouteOptions, RouteSummary } from '#engine/route-types';
import { thinkingEngine, type CallOptions } from '../../shell/engine/pool';
import { freshValue, useTask } from '../../shell/engine/use-task';
import { download } from '../../shell/export/download';
import { Fault } from '../../shell/Fault';
import { counted, rounded } from '../../shell/words';
import { Narration, type Telling } from '../../ui/Explanation';
import { EndFields, likelyEnds, type Ends } from '../../ui/graph/EndFields';
import type { Imported } from '../../ui/graph/import/convert';
import { LONGEST_EDITED_TEXT } from '../../ui/graph/import/formats';
import { optionsOf, type Choices } from '../../ui/search/choices';
import { ALGORITHMS } from '../../ui/search/vocabulary';
import './large.css';
import { routeSummary } from './outcome';
import type { View } from './view';

const MOST_STOPS_SHOWN = 2000;

/** A graph too large to draw. It is no part of the saved work, and tasks know it by its `id`. */
interface LargeGraph extends Imported {
  id: number;
  name: string;
  ends: Ends;
  conventions: Choices;
}

export interface LargeView {
  view: View | undefined;
  /** A large graph has its own, which leave those of the user's graph alone. */
  conventions: Choices | undefined;
  choose: (conventions: Choices) => void;
  open: (imported: Imported, name: string | undefined) => void;
  close: () => void;
}

let lastId = 0;

function textOf({ text, ends }: LargeGraph, options: CallOptions<never> = {}): Promise<string> {
  return thinkingEngine.call('graph.withEnds', [text, ends.start, ends.goals], options);
}

async function search(
  graph: LargeGraph,
  options: RouteOptions,
  { signal, onProgress }: Required<CallOptions<Progress>>,
): Promise<RouteSummary> {
  const text = await textOf(graph, { signal });
  try {
    return await thinkingEngine.call('route.summarise', [text, options], { signal, onProgress });
  } catch (error) {
    // The text has been checked, so the fault is in a name that was typed, not on a line.
    throw error instanceof InputError ? new InputError(error.message) : error;
  }
}

function tellingOf({ status, path, cost, expansions }: RouteSummary): Telling {
  const work = counted(expansions, 'expansion');
  if (status === 'found') return { heading: 'Route found', sentence: routeSummary({ path, cost }) };
  if (status === 'unreachable') {
    return { heading: 'No route', sentence: `Nothing is left to try after ${work}.` };
  }
  const advice =
    'There may still be a route: try another algorithm, or a pruning under Conventions.';
  return { heading: 'Stopped', sentence: `Stopped at the limit, after ${work}. ${advice}` };
}

/** Searches a large graph whole, and shows the outcome in figures. `onAdopt` takes it as the work. */
export function useLargeView(
  usual: Choices,
  onAdopt: (text: string, conventions: Choices) => void,
): LargeView {
  const [graph, setGraph] = useState<LargeGraph | null>(null);
  const conventions = graph?.conventions ?? usual;
  const options = optionsOf(conventions);
  const task = useTask<unknown, RouteSummary | undefined, Progress>(
    graph && { id: graph.id, ends: graph.ends, options },
    async (_, call) => (graph ? search(graph, options, call) : undefined),
  );
  const close = (): void => {
    setGraph(null);
    thinkingEngine.release();
  };
  const open: LargeView['open'] = (imported, name = 'Pasted graph') => {
    const ends = likelyEnds(imported.survey);
    // A tree search, as many courses ask for on paper, would get nowhere at this size.
    setGraph({
      ...imported,
      id: ++lastId,
      name,
      ends,
      conventions: { ...usual, pruning: 'usual' },
    });
  };
  const choose = (chosen: Choices): void => setGraph(graph && { ...graph, conventions: chosen });
  const controls = { conventions: graph?.conventions, choose, open, close };
  if (!graph) return { view: undefined, ...controls };

  const summary = freshValue(task);
  const soFar = task.progress ? `${counted(task.progress.steps, 'expansion')} so far.` : '';
  const heading = task.error ? 'Not searched' : 'Searching…';
  const telling = summary ? tellingOf(summary) : { heading, sentence: soFar };
  const aside = (
    <>
      <Narration {...telling} />
      <LargeForm
        graph={graph}
        error={task.error}
        onEnds={(ends) => setGraph({ ...graph, ends })}
        onClose={close}
        onAdopt={(text) => onAdopt(text, conventions)}
      />
    </>
  );
  const algorithm = ALGORITHMS[conventions.algorithm].title;
  const stage = <Figures graph={graph} algorithm={algorithm} summary={summary} />;
  return { view: { stage, aside, timeline: null, caption: '', fileSuffix: 'large' }, ...controls };
}

interface FormProps {
  graph: LargeGraph;
  error: Error | undefined;
  onEnds: (ends: Ends) => void;
  onClose: () => void;
  onAdopt: (text: string) => void;
}

function LargeForm({ graph, error, onEnds, onClose, onAdopt }: FormProps): VNode {
  const save = (text: string): void =>
    download(`${graph.name.replace(/\.\w+$/, '')}.graph`, new Blob([text], { type: 'text/plain' }));
  return (
    <div class="import-form">
      <EndFields ends={graph.ends} onChange={onEnds} />
      <Fault error={error} />
      <p class="hint">
        This graph is too large to draw. It is not saved, and is not part of a link: it lasts until
        you leave this page. Your own graph is untouched.
      </p>
      <div class="row">
        <button type="button" class="button" onClick={onClose}>
          Back to my graph
        </button>
        <button
          type="button"
          class="button"
          disabled={error !== undefined}
          onClick={() => void textOf(graph).then(save)}
        >
          Download as text
        </button>
        {graph.text.length <= LONGEST_EDITED_TEXT && (
          <button
            type="button"
            class="button"
            disabled={error !== undefined}
            onClick={() => void textOf(graph).then(onAdopt)}
          >
            Make it my graph, and trace it
          </button>
        )}
      </div>
    </div>
  );
}

interface FiguresProps {
  graph: LargeGraph;
  algorithm: string;
  summary: RouteSummary | undefined;
}

function Figures({ graph, algorithm, summary }: FiguresProps): VNode {
  const path = summary?.path ?? [];
  const figures = {
    Nodes: graph.survey.nodes,
    Edges: graph.survey.edges,
    Cost: summary?.cost,
    'Edges on the route': path.length > 0 ? path.length - 1 : undefined,
    Expansions: summary?.expansions,
    'Largest frontier': summary?.largestFrontier,
  };
  const unshown = path.length - MOST_STOPS_SHOWN;
  return (
    <div class="large-graph" role="group" aria-label="Summary" tabIndex={0}>
      <h2>
        {algorithm} on {graph.name}
      </h2>
      <dl>
        {Object.entries(figures).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{typeof value === 'number' ? rounded(value, 15) : '–'}</dd>
          </div>
        ))}
      </dl>
      {path.length > 0 && (
        <div class="stack">
          <h3>Route</h3>
          <p>
            {path.slice(0, MOST_STOPS_SHOWN).join('\u00a0→ ')}
            {unshown > 0 && ` and ${counted(unshown, 'more stop')}`}
          </p>
        </div>
      )}
    </div>
  );
}
