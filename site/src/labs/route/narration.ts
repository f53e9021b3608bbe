import type { GenerateEvent, Tie } from '#engine/route-types';
import type { Telling } from '../../ui/Explanation';
import { counted, listed } from '../../ui/words';
import type { Moment, Run } from './run';
import { ALGORITHMS } from './vocabulary';

const MOST_NAMED = 6;
const MOST_ON_A_ROUTE = 14;

const nameOf = (run: Run, node: number): string => run.tree[node].state;

function priorityOf(run: Run, node: number): string {
  return `${ALGORITHMS[run.conventions.algorithm].measure} = ${run.tree[node].f}`;
}

function someOf(items: string[], hasMore = false): string {
  const isCut = hasMore || items.length > MOST_NAMED;
  return listed(isCut ? [...items.slice(0, MOST_NAMED), 'others'] : items);
}

export function routeSummary({ path, cost }: Run): string {
  const half = MOST_ON_A_ROUTE / 2;
  const stops =
    path.length > MOST_ON_A_ROUTE ? [...path.slice(0, half), '…', ...path.slice(-half)] : path;
  return `The route is ${stops.join(' → ')}, at a cost of ${String(cost)}.`;
}

function tieSentence(run: Run, node: number, { rivals, hasMore, settledBy }: Tie): string {
  const tied = [node, ...rivals];
  const names = tied.map((entry) => nameOf(run, entry));
  // Two entries for one state are told apart by where they came from.
  const described = tied.map((entry, index) => {
    const { parent } = run.tree[entry];
    const isRepeated = names.indexOf(names[index]) !== names.lastIndexOf(names[index]);
    return isRepeated && parent !== null
      ? `${names[index]} via ${nameOf(run, parent)}`
      : names[index];
  });
  const [winner] = described;
  const reason = {
    name: `alphabetical order picks ${winner}`,
    older: `${winner} is the older entry, so it goes first`,
    newer: `${winner} is the newer entry, so it goes first`,
    'smaller-h': `${winner} has the smaller h, ${run.tree[node].h}, so it goes first`,
  }[settledBy];
  return `${someOf(described, hasMore)} tie at ${priorityOf(run, node)}; ${reason}.`;
}

/** The point of testing the goal late: a goal may wait in the frontier at too high a cost. */
function waitingGoal(moment: Moment, chosen: number): string {
  const { run } = moment;
  const goal = moment
    .frontier()
    .find((node) => run.graph.goals.includes(run.stateIndex.get(nameOf(run, node)) ?? -1));
  if (goal === undefined || goal === chosen) return '';
  return ` ${nameOf(run, goal)} waits at ${priorityOf(run, goal)}: a goal counts only when it is chosen.`;
}

function selection(moment: Moment, node: number, tie: Tie | null): string {
  const { run } = moment;
  const { measure } = ALGORITHMS[run.conventions.algorithm];
  const alone = `${nameOf(run, node)} is the only entry in the frontier, with ${priorityOf(run, node)}.`;
  const lowest = `${nameOf(run, node)} has the lowest ${measure} in the frontier, ${run.tree[node].f}.`;
  const plain = moment.frontier().length === 1 ? alone : lowest;
  const choice = tie ? tieSentence(run, node, tie) : plain;
  return moment.isSolved
    ? `${choice} It is a goal. ${routeSummary(run)}`
    : choice + waitingGoal(moment, node);
}

function verdictSentence(run: Run, { state, g, verdict, rival }: GenerateEvent): string {
  if (rival === null) return '';
  const before = run.tree[rival].g;
  switch (verdict) {
    case 'replaces':
      return `${state} now costs ${g}, so its entry at ${before} is dropped.`;
    case 'reopens':
      return `${state} was expanded at g = ${before}, but ${g} is cheaper, so it is reopened.`;
    case 'not-cheaper':
      return `${state} is left out: g = ${g} does not beat ${before}.`;
    default:
      return `${state} is left out: it is already on this path.`;
  }
}

function expansion(moment: Moment, node: number, children: GenerateEvent[]): string {
  const { run } = moment;
  if (children.length === 0) return `${nameOf(run, node)} has no successors: it is a dead end.`;
  const { measure } = ALGORITHMS[run.conventions.algorithm];
  const added = children.flatMap((child) => child.node ?? []);
  const entries = added.map((child, index) => {
    const { state, f } = run.tree[child];
    return `${state} (${index === 0 ? `${measure} = ` : ''}${f})`;
  });
  const joining = `${someOf(entries)} ${added.length === 1 ? 'joins' : 'join'} the frontier.`;
  const verdicts = children.map((child) => verdictSentence(run, child)).filter(Boolean);
  const unsaid = verdicts.length - MOST_NAMED;
  const sentences = [
    added.length > 0 ? joining : 'Nothing joins the frontier.',
    ...verdicts.slice(0, MOST_NAMED),
    unsaid > 0 && `Another ${counted(unsaid, 'successor')} had been seen before.`,
    moment.isSolved &&
      `${run.path[run.path.length - 1]} is a goal, tested as it is added. ${routeSummary(run)}`,
  ];
  return sentences.filter(Boolean).join(' ');
}

export function failureOf(run: Run): Telling {
  const expansions = counted(run.expanded.length, 'expansion');
  if (run.status === 'unreachable') {
    const sentence = `The frontier is empty after ${expansions}: no goal can be reached from ${nameOf(run, 0)}.`;
    return { heading: 'No route', sentence };
  }
  const goesRound =
    run.conventions.pruning === 'none' && new Set(run.expanded).size < run.expanded.length;
  const advice = goesRound
    ? 'Without pruning the search keeps returning to states that it has seen, and may loop for ever. Choose a pruning under Conventions.'
    : 'That is the limit set under Conventions, or the most that can be drawn. There may still be a route.';
  return { heading: 'Stopped', sentence: `Stopped after ${expansions}. ${advice}` };
}

export function narrate(moment: Moment): Telling {
  const { run, step } = moment;
  if (step.kind === 'give-up') return failureOf(run);
  const name = nameOf(run, step.node);
  const { number } = run.lives[step.node];
  switch (step.kind) {
    case 'start': {
      const goals = someOf([...new Set(run.graph.goals)].map((goal) => run.graph.nodes[goal].name));
      const task = moment.isSolved
        ? `It is a goal already. ${routeSummary(run)}`
        : `The search looks for ${goals}.`;
      return {
        heading: 'Start',
        sentence: `The frontier holds only ${name}, with ${priorityOf(run, 0)}. ${task}`,
      };
    }
    case 'select':
      return {
        heading: `${number}. Choose ${name}`,
        sentence: selection(moment, step.node, step.tie),
      };
    case 'expand':
      return {
        heading: `${number}. Expand ${name}`,
        sentence: expansion(moment, step.node, step.children),
      };
    case 'drop':
      return {
        heading: `Drop ${name}`,
        sentence:
          `${name} comes up again at g = ${run.tree[step.node].g}. It is closed, since expansion ` +
          `${run.lives[step.rival].number} at g = ${run.tree[step.rival].g}, so this entry is dropped.`,
      };
  }
}
