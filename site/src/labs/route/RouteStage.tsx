import { Columns2, Maximize2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { classes } from '../../shell/words';
import { isDrawable, TooLargeToDraw } from '../../ui/graph/GraphView';
import { Legend, Pane } from '../../ui/Pane';
import { formulaOf } from '../../ui/search/vocabulary';
import type { Pointing } from './pointing';
import { RouteMap } from './RouteMap';
import { RouteTree } from './RouteTree';
import type { Moment } from './run';
import type { RouteWork } from './work';

const MOST_IN_NARROW_MAP = 12;

interface Props extends Pointing {
  moment: Moment;
  view: RouteWork['view'];
  onView: (view: RouteWork['view']) => void;
  /** Takes a press on an entry of the frontier. */
  onPick?: ((node: number) => void) | undefined;
  /** Nothing may hint at the steps to come, not even the room that is left for them. */
  hidesFuture?: boolean;
}

export function RouteStage({ view, onView, onPick, hidesFuture, ...shared }: Props): VNode {
  const { run, index } = shared.moment;
  const drops = run.lives.some(({ dropped }) => dropped < Infinity);
  const legend = (
    <Legend
      entries={{
        frontier: 'frontier',
        current: 'current',
        expanded: 'expanded',
        ...(drops && { pruned: 'dropped' }),
        solution: 'route',
      }}
    />
  );
  const enlarger = (alone: 'map' | 'tree'): VNode => (
    <button
      type="button"
      class="icon-button enlarger"
      aria-label={view === alone ? 'Show the map and the tree' : `Show only the ${alone}`}
      title={view === alone ? 'Show the map and the tree' : `Show only the ${alone}`}
      onClick={() => onView(view === alone ? 'both' : alone)}
    >
      {view === alone ? <Columns2 /> : <Maximize2 />}
    </button>
  );
  const treeTitle = (
    <>
      {enlarger('tree')}
      <b>Search tree</b>{' '}
      <span class="pane-detail">{formulaOf(run.conventions)}; expansions are numbered</span>
    </>
  );
  return (
    <>
      {view !== 'tree' && (
        <Pane
          class={classes('route-map', run.graph.nodes.length > MOST_IN_NARROW_MAP && 'crowded')}
          title={
            <>
              {enlarger('map')}
              <b>Map</b>
            </>
          }
          footer={view === 'map' && legend}
        >
          {(frame) =>
            isDrawable(run.graph) ? <RouteMap {...shared} frame={frame} /> : <TooLargeToDraw />
          }
        </Pane>
      )}
      {view !== 'map' && (
        <Pane class="route-tree" title={treeTitle} footer={legend}>
          {(frame) => (
            <>
              <RouteTree {...shared} frame={frame} onPick={onPick} hidesFuture={hidesFuture} />
              {index === 0 && !hidesFuture && run.steps.length > 1 && (
                <p class="stage-note invitation">
                  Step with the arrows below<span class="wide-only">, or the → key</span>, and the
                  tree grows here.
                </p>
              )}
            </>
          )}
        </Pane>
      )}
    </>
  );
}
