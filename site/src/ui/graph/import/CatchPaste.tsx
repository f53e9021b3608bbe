import type { ComponentChildren, VNode } from 'preact';
import { LONGEST_EDITED_TEXT } from './formats';

interface Props {
  /** Which pastes to take, besides those that are too long for an editor. */
  wants?: (text: string) => boolean;
  onCatch: (text: string) => void;
  children: ComponentChildren;
}

/** Takes a paste before the text editor inside it can. */
export function CatchPaste({ wants, onCatch, children }: Props): VNode {
  function look(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (text.length <= LONGEST_EDITED_TEXT && !wants?.(text)) return;
    event.preventDefault();
    event.stopPropagation();
    onCatch(text);
  }
  return (
    <div class="catch-paste" onPasteCapture={look}>
      {children}
    </div>
  );
}
