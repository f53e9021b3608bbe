import type { Conventions } from '#engine/route-types';
import romania from './examples/romania.graph?raw';
import waterloo from './examples/waterloo.graph?raw';

export interface Example {
  title: string;
  text: string;
  /** Where its conventions differ from the defaults. */
  conventions: Partial<Conventions>;
}

export const EXAMPLES = {
  waterloo: { title: 'Toronto to Waterloo', text: waterloo, conventions: { pruning: 'none' } },
  romania: { title: 'Arad to Bucharest', text: romania, conventions: {} },
} satisfies Record<string, Example>;

export type ExampleName = keyof typeof EXAMPLES;

export function exampleWithText(text: string): ExampleName | undefined {
  return (Object.keys(EXAMPLES) as ExampleName[]).find((name) => EXAMPLES[name].text === text);
}
