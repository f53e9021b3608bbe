// On a phone a lab is one long column, with its toolbar far down. These keep what matters in sight.

import { signal } from '@preact/signals';
import { createContext, createPortal } from 'preact';
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { embedding } from './embed';
import { isPresenting } from './Presentation';

const narrowScreen = matchMedia('(width < 900px)');
const isNarrow = signal(narrowScreen.matches);
narrowScreen.addEventListener('change', () => (isNarrow.value = narrowScreen.matches));

/** An embedded page has a layout of its own, and must not scroll the page around it. */
export function isPhoneLayout(): boolean {
  return isNarrow.value && !embedding && !isPresenting.value;
}

type Shelf = 'views' | 'choices';

/** The places above the stage, to which parts of the toolbar move. */
export const Shelves = createContext<Record<Shelf, Element | null> | null>(null);

export function Shelved(props: { on: Shelf; children: ComponentChildren }): VNode | null {
  const shelves = useContext(Shelves);
  if (!shelves || !isPhoneLayout()) return <>{props.children}</>;
  const shelf = shelves[props.on];
  return shelf && createPortal(props.children, shelf);
}

/** The two or three controls of a toolbar that a phone keeps at the top of its screen. */
export function MainChoices({ children }: { children: ComponentChildren }): VNode {
  return <Shelved on="choices">{children}</Shelved>;
}

export function bringIntoSight(element: Element | null): void {
  if (isPhoneLayout()) element?.scrollIntoView({ block: 'nearest' });
}

/** For a press far beneath the stage whose result is on it. */
export function showStage(): void {
  // A stage may be taller than the screen, or have no box. Then its first part counts.
  for (const part of ['.stage', '.stage > *']) bringIntoSight(document.querySelector(part));
}

/** For a press that brings another problem. */
export function showTop(): void {
  if (isPhoneLayout()) scrollTo(0, 0);
}

/**
 * The ref for an element that shows the result of a press. A phone scrolls to it whenever `result`
 * becomes another that is not empty, but not as the page opens.
 */
export function useInSight<Shown extends Element>(result: unknown): RefObject<Shown | null> {
  const element = useRef<Shown>(null);
  const shown = useRef(result);
  useLayoutEffect(() => {
    if (result && result !== shown.current) bringIntoSight(element.current);
    shown.current = result;
  }, [result]);
  return element;
}

/**
 * A button or a menu of the toolbar, unless it only unfolds something. It is to capture the event, so
 * that a result which brings itself into sight has the last word.
 */
export function showStageAfter({ type, target }: Event): void {
  const acts = type === 'click' ? 'button:not([aria-expanded], [aria-haspopup])' : 'select';
  if (target instanceof Element && target.closest(acts)) showStage();
}

const PARTS = ['.choices-shelf', '.stage > *', '.narration', '.bottom-bar'];

/** Scrolls down towards the step's sentence, but no further than leaves the whole stage on show. */
export function showSentence(): void {
  if (!isPhoneLayout()) return;
  const [choices, stage, sentence, bar] = PARTS.map((part) =>
    document.querySelector(`.lab ${part}`),
  ).map((part) => part?.getBoundingClientRect());
  if (!choices || !stage || !sentence || !bar) return;
  const down = Math.min(sentence.bottom - bar.top, stage.top - choices.height);
  if (down > 0) scrollBy(0, down);
}
