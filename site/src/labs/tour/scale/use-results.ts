import { useEffect, useState } from 'preact/hooks';
import { quickEngine } from '../../../shell/engine/pool';
import type { WorkProps } from '../work';
import { namesOf, type Atlas, type Circuit } from './atlas';

const MOST_RESULTS = 8;
const LONGEST_SAVED_TOUR = 20_000;

/** A tour that was found or opened, under the name of where it came from. */
export interface Result extends Circuit {
  title: string;
}

export interface Results {
  /** Newest first. The cheapest is never dropped. */
  list: Result[];
  add: (result: Result) => void;
}

export function cheapestOf(list: Result[]): Result | undefined {
  return list.toSorted((a, b) => a.cost - b.cost).at(0);
}

/** The tours of one atlas. The cheapest is saved with the work, if the cities are. */
export function useResults(
  { work, update }: WorkProps,
  atlas: Atlas | undefined,
  isSaved: boolean,
): Results {
  const [kept, keep] = useState<{ atlas?: Atlas | undefined; list: Result[] }>({ list: [] });
  const list = kept.atlas === atlas ? kept.list : [];

  useEffect(() => {
    const { tour } = work;
    if (!atlas || !isSaved || tour?.length !== atlas.names.length) return;
    // A tour that does not fit these cities is simply not shown.
    quickEngine.call('tour.cost', [atlas.text, namesOf(atlas, tour)]).then(
      (cost) =>
        cost !== null &&
        keep({ atlas, list: [{ title: 'Saved', cities: Int32Array.from(tour), cost }] }),
      () => undefined,
    );
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Only as the cities are opened.
  }, [atlas]);

  function add(result: Result): void {
    const all = [result, ...list];
    const cheapest = cheapestOf(all);
    keep({
      atlas,
      list: all.filter((each, place) => place < MOST_RESULTS - 1 || each === cheapest),
    });
    if (cheapest === result && isSaved && result.cities.length <= LONGEST_SAVED_TOUR) {
      update({ tour: [...result.cities] });
    }
  }
  return { list, add };
}
