import type { TourWork } from './work';

export const FIVE_CITIES = `# Five cities; there is no road A-C and none B-D
node A at=0,0
node B at=420,0
node C at=420,420
node D at=0,420
node E at=210,210
edge A B 9
edge A D 3
edge A E 5
edge B C 6
edge B E 5
edge C D 7
edge C E 8
edge D E 1
`;

const SEVEN_CITIES = `# A ring of six cities round a seventh
node A at=0,182
node B at=105,0
node C at=315,0
node D at=420,182
node E at=315,364
node F at=105,364
node G at=210,182
edge A B 4
edge B C 7
edge C D 3
edge D E 8
edge E F 2
edge A F 6
edge A G 5
edge B G 2
edge C G 9
edge D G 4
edge E G 6
edge F G 3
`;

export interface Example {
  title: string;
  text: string;
  work: Partial<Pick<TourWork, 'view' | 'method' | 'path' | 'rolls' | 'seed'>>;
  options?: Partial<TourWork['options']>;
}

/** The first four are the assignment's questions. What they leave out is as the page first opens. */
export const EXAMPLES = {
  climbing: { title: '1. Hill climbing', text: FIVE_CITIES, work: {} },
  minimum: {
    title: '2. A local minimum',
    text: FIVE_CITIES,
    work: { view: 'landscape', path: 'BEADC' },
  },
  beam: { title: '3. Two rounds of 2-beam', text: FIVE_CITIES, work: { method: 'beam' } },
  crossover: { title: '4. Crossover', text: FIVE_CITIES, work: { view: 'crossover' } },
  escape: {
    title: 'Annealing escapes',
    text: FIVE_CITIES,
    work: { method: 'annealing', path: 'BEADC' },
  },
  stuck: { title: 'Seven cities: stuck', text: SEVEN_CITIES, work: { path: 'BCGDEFA', rolls: '' } },
  seven: {
    title: 'Seven cities: 2-opt',
    text: SEVEN_CITIES,
    work: { path: 'BCGDEFA', rolls: '' },
    options: { moves: '2-opt' },
  },
} satisfies Record<string, Example>;

export type ExampleName = keyof typeof EXAMPLES;
