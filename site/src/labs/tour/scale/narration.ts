import { counted } from '../../../shell/words';
import type { Telling } from '../../../ui/Explanation';
import { METHODS, percent } from '../vocabulary';
import { costText, gapAbove, type Bound, type Circuit } from './atlas';
import type { Cities } from './use-cities';
import type { Search } from './use-search';

function gapSentence(cost: number, bound: Bound | undefined): string {
  if (!bound) return '';
  const gap = gapAbove(bound.cost, cost);
  if (gap === 0) return ' No tour is cheaper.';
  if (bound.exact) return ` That is ${percent(gap)} above the optimum, ${costText(bound.cost)}.`;
  return ` No tour can cost less than ${costText(bound.cost)}, so this is at most ${percent(gap)} above the optimum.`;
}

function endingOf({ method, status }: Search, cost: number, bound: Bound | undefined): string {
  if (status === 'stopped' || status === 'failed') return 'Stopped';
  if (bound && gapAbove(bound.cost, cost) === 0) return 'Optimal';
  if (status !== 'settled') return 'Time is up';
  return method === 'hill-climbing' || method === 'beam' ? 'Local minimum' : 'Finished';
}

export function tellingOf(
  { atlas, bound }: Cities,
  search: Search | undefined,
  isOver: boolean,
  tour: Circuit | undefined,
): Telling {
  if (!atlas) return { heading: 'No cities yet', sentence: 'Press the map to place some.' };
  const cities = counted(atlas.names.length, 'city', 'cities');
  const cost = tour && `costs ${costText(tour.cost)}.${gapSentence(tour.cost, bound)}`;
  if (search && !isOver) {
    const sentence =
      search.status === 'running'
        ? 'It is searching. Stop keeps the best tour so far.'
        : 'This is the search as it went.';
    return { heading: METHODS[search.method].title, sentence };
  }
  if (!tour)
    return {
      heading: cities,
      sentence: 'Choose an algorithm and run it, to watch the tour untangle.',
    };
  // A search that ended before its first report has no tour to its name.
  if (!search?.frames.length) return { heading: `A tour of ${cities}`, sentence: `It ${cost}` };
  return {
    heading: endingOf(search, tour.cost, bound),
    sentence: `${METHODS[search.method].title}: the best tour ${cost}`,
  };
}
