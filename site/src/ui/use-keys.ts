import { useLayoutEffect } from 'preact/hooks';
import { useLatest } from '../shell/use-latest';
import type { Point } from './geometry';

export const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Whether the focused control has its own use for this key. */
function isTaken(event: KeyboardEvent): boolean {
  if (!(event.target instanceof Element)) return false;
  const control = event.target;
  if (control.matches('input[type=range]')) return /^(Arrow|Home|End|Page)/.test(event.key);
  if (control.closest('input, select, textarea, [contenteditable=true]')) return true;
  return event.key === ' ' && control.closest('button, summary, [role=button]') !== null;
}

/** Page-wide shortcuts, by the value of KeyboardEvent.key. */
export function useKeys(actions: Partial<Record<string, () => void>>): void {
  const latest = useLatest(actions);

  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const action = latest.current[event.key];
      const modified = event.altKey || event.ctrlKey || event.metaKey;
      if (!action || modified || event.defaultPrevented || isTaken(event)) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [latest]);
}

interface ButtonAttributes {
  role: 'button';
  tabindex: number;
  onClick: () => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

/** Makes a part of a picture work as a button. SVG wants `tabindex` in lower case. */
export function asButton(press: () => void): ButtonAttributes {
  return {
    role: 'button',
    tabindex: 0,
    onClick: press,
    onKeyDown(event) {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      press();
    },
  };
}
