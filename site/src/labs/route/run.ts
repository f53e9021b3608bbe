import type { Conventions, GenerateEvent, RouteEvent, RouteTrace, Tie } from '#engine/route-types';
import type { Role } from '../../ui/Pane';

/** What one press of "next" shows. An expansion is two steps: the choice, then the children. */
export type Step =
  | { kind: 'start'; node: number }
  | { kind: 'select'; node: number; tie: Tie | null }
  | { kind: 'expand'; node: number; children: GenerateEvent[] }
  | { kind: 'drop'; node: number; rival: number }
  | { kind: 'give-up'; node?: undefined };

/** The steps at which things happen to a tree node. With these, any step is drawn directly. */
export interface Life {
  added: number;
  selected: number;
  dropped: number;
  /** Its place in the expansion order, from 1; 0 if it is never expanded. */
  number: number;
  children: number[];
}

/** A trace, arranged for stepping. */
export interface Run extends RouteTrace {
  conventions: Conventions;
  steps: Step[];
  lives: Life[];
  /** Each state's index in the graph. */
  stateIndex: Map<string, number>;
}

function stepsOf({ events, status, pathNodes }: RouteTrace): Step[] {
  const steps: Step[] = [];
  let children: GenerateEvent[] = [];
  const isGoal = (event: RouteEvent): boolean => event.node === pathNodes.at(-1);
  for (const event of events) {
    if (event.kind === 'generate') {
      children.push(event);
      continue;
    }
    steps.push(event);
    if (event.kind === 'select' && !isGoal(event)) {
      children = [];
      steps.push({ kind: 'expand', node: event.node, children });
    }
  }
  if (status !== 'found') steps.push({ kind: 'give-up' });
  return steps;
}

function livesOf({ tree }: RouteTrace, steps: Step[]): Life[] {
  const lives = tree.map((): Life => ({
    added: 0,
    selected: Infinity,
    dropped: Infinity,
    number: 0,
    children: [],
  }));
  let expansions = 0;
  steps.forEach((step, index) => {
    if (step.kind === 'select')
      Object.assign(lives[step.node], { selected: index, number: ++expansions });
    if (step.kind === 'drop') lives[step.node].dropped = index;
    if (step.kind !== 'expand') return;
    for (const { node, rival, verdict } of step.children) {
      if (node === null) continue;
      lives[node].added = index;
      lives[step.node].children.push(node);
      if (verdict === 'replaces' && rival !== null) lives[rival].dropped = index;
    }
  });
  return lives;
}

export function runOf(trace: RouteTrace, conventions: Conventions): Run {
  const steps = stepsOf(trace);
  const stateIndex = new Map(trace.graph.nodes.map(({ name }, index) => [name, index]));
  return { ...trace, conventions, steps, lives: livesOf(trace, steps), stateIndex };
}

/** A run at one of its steps. */
export class Moment {
  readonly step: Step;
  /** Whether this is the last step of a run that finds a route. */
  readonly isSolved: boolean;
  /** The tree nodes from the root to the one that the step is about. */
  readonly path: Set<number>;

  constructor(
    readonly run: Run,
    readonly index: number,
  ) {
    this.step = run.steps[index];
    this.isSolved = run.status === 'found' && index === run.steps.length - 1;
    const isActive = this.step.kind === 'select' || this.step.kind === 'expand';
    const end = isActive ? this.step.node : undefined;
    this.path = new Set(this.isSolved ? run.pathNodes : pathTo(run, end));
  }

  exists(node: number): boolean {
    return this.run.lives[node].added <= this.index;
  }

  roleOf(node: number): Role {
    const { selected, dropped } = this.run.lives[node];
    if (this.isSolved && this.path.has(node)) return 'solution';
    if (dropped <= this.index) return 'pruned';
    if (selected > this.index) return 'frontier';
    return node === this.step.node ? 'current' : 'expanded';
  }

  /** In order. A node that is being chosen or dropped is still listed, at the head. */
  frontier(): number[] {
    const { lives, ranks } = this.run;
    const isLeaving = this.step.kind === 'select' || this.step.kind === 'drop';
    const waits = (node: number): boolean =>
      Math.min(lives[node].selected, lives[node].dropped) > this.index ||
      (isLeaving && node === this.step.node);
    return [...lives.keys()]
      .filter((node) => this.exists(node) && waits(node))
      .sort((a, b) => ranks[a] - ranks[b]);
  }
}

export function pathTo({ tree }: RouteTrace, end: number | undefined): number[] {
  const path = [];
  for (let node = end ?? null; node !== null; node = tree[node].parent) path.push(node);
  return path.reverse();
}
