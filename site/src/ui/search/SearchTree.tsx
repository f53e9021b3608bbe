import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { recordedUpTo } from '../../shell/export/offers';
import { textWidth } from '../../shell/measure-text';
import { isPhoneLayout } from '../../shell/phone';
import { isPresenting } from '../../shell/Presentation';
import { classes } from '../../shell/words';
import { boxAround } from '../geometry';
import { hovering } from '../hover';
import { Kept } from '../Kept';
import type { Role } from '../Pane';
import { fittedNames } from '../short-names';
import { bestDirection, LABEL_ALONG, LABEL_SIZE, layOutTree, type TreeShape } from '../tree/layout';
import type { NodeDescription } from '../tree/tree-dot';
import { TreeView } from '../tree/TreeView';
import type { Frame } from '../use-frame';
import { isPointed, type Pointed, type Pointing } from './pointing';
import { actionInto, shortName, type Life, type Moment, type Run } from './run';
import { ALGORITHMS, sumOf } from './vocabulary';

const NAME_SIZE = 14;
const SUM_SIZE = 13;
const NAME_HEIGHT = 16;
const SUM_HEIGHT = 20;
const PADDING = 6;
const LONGEST_NAME = 16;
const GAPS = { sibling: 7, level: 40 };
/** In a hall, it is better to follow the step than to shrink the whole tree. */
const SMALLEST_PRESENTED = 0.8;

/** A small tree is laid out once, so that nothing moves. A large one would leave the first steps
    far apart, and one of pictures or on a phone too small, so those are laid out as they grow. */
const MOST_LAID_OUT_AHEAD = 60;

interface Labels extends Pick<TreeShape, 'nodeSize' | 'gaps'> {
  names: string[];
  sums: string[];
  actions: string[] | undefined;
}

function widest(texts: string[], size: number, weight?: number): number {
  return [...new Set(texts)].reduce(
    (most, text) => Math.max(most, textWidth(text, size, weight)),
    0,
  );
}

function labelsOf(run: Run): Labels {
  // An abbreviation that does not fit is no better than the name.
  const briefest = run.tree.map(({ state }) =>
    shortName(run, state).length > LONGEST_NAME ? state : shortName(run, state),
  );
  const names = fittedNames(briefest, LONGEST_NAME);
  const sums = run.tree.map((node) => sumOf(run.conventions, node));
  const longestSum = sums.reduce((a, b) => (b.length > a.length ? b : a));
  const top = run.miniature?.size ?? {
    width: widest(names, NAME_SIZE, 600) + 14,
    height: NAME_HEIGHT,
  };
  const width = Math.max(textWidth(longestSum, SUM_SIZE), top.width) + 12;
  const height = top.height + SUM_HEIGHT + (run.miniature ? PADDING : 0);
  const actions =
    run.actions &&
    fittedNames(
      run.tree.map((_, node) => actionInto(run, node)),
      LONGEST_NAME,
    );
  const apart = (widest(actions ?? [], LABEL_SIZE) + GAPS.sibling) / LABEL_ALONG;
  const gaps = { ...GAPS, sibling: Math.max(GAPS.sibling, apart - width) };
  return { names, sums, actions, nodeSize: { width, height }, gaps };
}

/** With the nodes that are added by `step`, but without those that are forgotten by `now`. */
function shapeAt(run: Run, root: number, step: number, labels: Labels, now = 0): TreeShape {
  const isThere = ({ added, forgotten }: Life): boolean => added <= step && now < forgotten;
  const childrenOf = (node: number): number[] =>
    run.lives[node].children.filter((child) => isThere(run.lives[child]));
  const { nodeSize, gaps } = labels;
  return { roots: [root, ...run.goalRoots], childrenOf, nodeSize, gaps };
}

function focusOf({ step, run }: Moment): number {
  if (step.kind === 'discard') return step.nodes[0];
  if (step.kind === 'back-up') return step.again ?? step.node;
  return step.node ?? run.pathNodes.at(-1) ?? run.tree.length - 1;
}

interface Props extends Pointing {
  moment: Moment;
  frame: Frame;
  onPick?: ((node: number) => void) | undefined;
  hidesFuture?: boolean | undefined;
  still?: boolean;
}

export function SearchTree({
  moment,
  frame,
  pointed,
  onPoint,
  onPick,
  hidesFuture,
  still,
}: Props): VNode {
  const { run } = moment;
  const labels = useMemo(() => labelsOf(run), [run]);
  const { sums, actions } = labels;
  const { root } = moment;
  const roundSize = (run.rounds.find((other) => other > root) ?? run.tree.length) - root;
  const direction = useMemo(() => {
    // Sideways branches have no room for a label.
    if (actions) return 'down';
    return bestDirection(
      shapeAt(run, root, run.lives[root].added + MOST_LAID_OUT_AHEAD, labels),
      frame,
    );
  }, [run, root, labels, actions, frame]);
  // A tree that loses branches is laid out as it stands.
  const now =
    ALGORITHMS[run.conventions.algorithm].scheme === 'recursive' ? moment.index : undefined;
  const layoutStep =
    now ??
    (roundSize <= MOST_LAID_OUT_AHEAD && !hidesFuture && !run.miniature && !isPhoneLayout()
      ? Infinity
      : Math.max(recordedUpTo.value ?? 0, moment.index));
  const layout = useMemo(
    () => layOutTree(shapeAt(run, root, layoutStep, labels, now), direction),
    [run, root, layoutStep, labels, now, direction],
  );

  function renderNode(node: number): VNode {
    const role = moment.roleOf(node);
    const look: NodeLook = {
      ...{ run, labels, node, role, onPoint },
      hasHalo: isPointed(pointed, node, run.tree[node].state),
      isNumbered: run.lives[node].selected <= moment.index,
      pick: role === 'frontier' ? onPick : undefined,
    };
    return <Kept by={Object.values(look)}>{() => entryOf(look)}</Kept>;
  }

  function describe(node: number): NodeDescription {
    const { selected, number } = run.lives[node];
    const order = selected <= moment.index ? `${number}. ` : '';
    return { lines: [order + run.tree[node].state, sums[node]], role: moment.roleOf(node) };
  }

  function branchRole(node: number): Role | undefined {
    if (moment.path.has(node)) return moment.isSolved ? 'solution' : 'current';
    return moment.roleOf(node) === 'pruned' ? 'pruned' : undefined;
  }

  return (
    <TreeView
      name="Search tree"
      frame={frame}
      layout={layout}
      still={still}
      isShown={(node) => moment.exists(node)}
      renderNode={renderNode}
      describe={describe}
      branchRole={branchRole}
      branchLabel={actions && ((node) => actions[node])}
      focus={focusOf(moment)}
      {...(isPresenting.value && { smallest: SMALLEST_PRESENTED })}
    />
  );
}

interface NodeLook extends Pick<Pointing, 'onPoint'> {
  run: Run;
  labels: Labels;
  node: number;
  role: Role;
  hasHalo: boolean;
  isNumbered: boolean;
  pick: ((node: number) => void) | undefined;
}

function entryOf({ run, labels, node, role, hasHalo, isNumbered, pick, onPoint }: NodeLook): VNode {
  const { state } = run.tree[node];
  const { names, sums, nodeSize } = labels;
  const box = boxAround({ x: 0, y: 0 }, nodeSize);
  return (
    <g
      class={classes(role, hasHalo && 'pointed', pick && 'pickable')}
      onClick={pick && (() => pick(node))}
      {...hovering<Pointed>({ state, node }, onPoint)}
    >
      {hasHalo && <rect class="halo" {...box} rx={7} data-screen-only />}
      <rect class="shape" {...box} rx={7} />
      {run.miniature && (
        <g
          transform={`translate(0 ${(PADDING - SUM_HEIGHT) / 2})`}
          opacity={role === 'pruned' ? 0.5 : 1}
        >
          {run.miniature.draw(state)}
        </g>
      )}
      <text class="entry" text-decoration={role === 'pruned' ? 'line-through' : undefined}>
        {!run.miniature && (
          <tspan class="strong" x={0} y={-3} font-size={NAME_SIZE}>
            {names[node]}{' '}
          </tspan>
        )}
        <tspan x={0} y={nodeSize.height / 2 - PADDING} font-size={SUM_SIZE}>
          {sums[node]}
        </tspan>
      </text>
      {isNumbered && <Badge x={box.x + 4} y={box.y} number={run.lives[node].number} />}
    </g>
  );
}

/** A node's place in the expansion order. */
function Badge({ x, y, number }: { x: number; y: number; number: number }): VNode {
  const width = 11 + 7 * String(number).length;
  return (
    <g class="badge">
      <rect {...boxAround({ x, y }, { width, height: 18 })} rx={9} />
      <text x={x} y={y + 4}>
        {number}
      </text>
    </g>
  );
}
