import type { RouteOptions } from './route-types.js';

export interface OrderCheck {
  /** The index of the first wrong, missing or extra entry. */
  firstWrong: number | null;
  /** Every set of options under which `search` gives this order, the nearest first. */
  explainedBy: RouteOptions[];
}

export interface Marks {
  marks: number;
  outOf: number;
}

export interface MarkedStep {
  state: string;
  /** `follows` is right given an earlier slip; `extra` comes after the search has ended. */
  verdict: 'right' | 'follows' | 'wrong' | 'extra';
  /** Why a wrong step is wrong, where that can be said. */
  reason: string;
}

export interface MarkedNode {
  /** The index of the step that has it, or should have it, as a child. */
  step: number;
  state: string;
  verdict: 'right' | 'follows' | 'miscalculated' | 'missing' | 'extra';
  /** Of a fault: a sentence that names the node. */
  reason: string;
}

/** What the student seems to have done, and the options under which it is right, if any are. */
export interface Diagnosis {
  text: string;
  options: RouteOptions | null;
}

/** The marks are those of the order and the tree together. */
export interface SearchMarking extends Marks {
  /** All of it in a line. */
  feedback: string;
  firstWrong: number | null;
  /** What is wrong at `firstWrong`, and why. */
  mistake: string;
  /** The likeliest first. */
  diagnoses: Diagnosis[];
  order: Marks & { steps: MarkedStep[] };
  /** Null unless the children of each expansion were given, or asked for. */
  tree: (Marks & { nodes: MarkedNode[] }) | null;
}
