import { Columns2, Maximize2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { classes, counted } from '../../shell/words';
import { Legend, Pane } from '../Pane';
import type { Frame } from '../use-frame';
import type { Pointing } from './pointing';
import type { Moment, Run } from './run';
import './search.css';
import { SearchTree } from './SearchTree';
import { formulaOf } from './vocabulary';
import type { Panes } from './work';

/** The picture of the problem that stands beside the tree, such as a map. */
export interface Scene<Of extends Run> {
  title: string;
  /** Of the stage. */
  share: 'small' | 'usual' | 'large';
  /** A comparison opens on the trees, since this would show too little. */
  prefersTrees: boolean;
  Picture: (props: Pointing & { moment: Moment<Of>; frame: Frame }) => VNode;
}

interface Props<Of extends Run> extends Pointing {
  moment: Moment<Of>;
  scene: Scene<Of>;
  view: string;
  onView: (view: Panes) => void;
  /** Takes a press on an entry of the frontier. */
  onPick?: ((node: number) => void) | undefined;
  /** Nothing may hint at the steps to come, not even the room that is left for them. */
  hidesFuture?: boolean;
}

export function SearchStage<Of extends Run>(props: Props<Of>): VNode {
  const { scene, view, onView, onPick, hidesFuture, ...shared } = props;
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
  const noun = scene.title.toLowerCase();
  const labelFor = (alone: 'map' | 'tree'): string =>
    view === alone
      ? `Show the ${noun} and the tree`
      : `Show only the ${alone === 'map' ? noun : alone}`;
  const enlarger = (alone: 'map' | 'tree'): VNode => (
    <button
      type="button"
      class="icon-button enlarger"
      aria-label={labelFor(alone)}
      title={labelFor(alone)}
      onClick={() => onView(view === alone ? 'both' : alone)}
    >
      {view === alone ? <Columns2 /> : <Maximize2 />}
    </button>
  );
  const treeTitle = (
    <>
      {enlarger('tree')}
      <b>Search tree</b>{' '}
      <span class="pane-detail">
        {counted(shared.moment.nodes().length, 'node')}; {formulaOf(run.conventions)}; expansions
        are numbered
      </span>
    </>
  );
  return (
    <>
      {view !== 'tree' && (
        <Pane
          class={classes('search-scene', `${scene.share}-share`)}
          title={
            <>
              {enlarger('map')}
              <b>{scene.title}</b>
            </>
          }
          footer={view === 'map' && legend}
        >
          {(frame) => <scene.Picture {...shared} frame={frame} />}
        </Pane>
      )}
      {view !== 'map' && (
        <Pane class="search-tree" title={treeTitle} footer={legend}>
          {(frame) => (
            <>
              <SearchTree {...shared} frame={frame} onPick={onPick} hidesFuture={hidesFuture} />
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
