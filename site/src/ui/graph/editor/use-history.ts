import { useRef } from 'preact/hooks';

const MOST_STEPS = 200;

export interface TextHistory {
  /** The text as it is now, even if the page has yet to be redrawn. */
  current: () => string;
  /** Changes the text, as one step that can be undone. */
  commit: (text: string) => void;
  undo: () => void;
  redo: () => void;
  canUndo: boolean;
  canRedo: boolean;
}

/**
 * Undo and redo for a text that the page owns. Changes that arrive by another way, such as typing,
 * can be undone too: each unbroken run of them is one step.
 */
export function useHistory(text: string, onChange: (text: string) => void): TextHistory {
  const state = useRef({
    past: [] as string[],
    present: text,
    future: [] as string[],
    isInRun: false,
  }).current;

  if (text !== state.present) {
    if (!state.isInRun) state.past.push(state.present);
    Object.assign(state, { present: text, future: [], isInRun: true });
  }

  function moveTo(next: string | undefined, leaveOn: string[]): void {
    if (next === undefined) return;
    leaveOn.push(state.present);
    if (leaveOn.length > MOST_STEPS) leaveOn.shift();
    Object.assign(state, { present: next, isInRun: false });
    onChange(next);
  }

  return {
    current: () => state.present,
    commit(next) {
      if (next === state.present) return;
      state.future = [];
      moveTo(next, state.past);
    },
    undo: () => moveTo(state.past.pop(), state.future),
    redo: () => moveTo(state.future.pop(), state.past),
    canUndo: state.past.length > 0,
    canRedo: state.future.length > 0,
  };
}
