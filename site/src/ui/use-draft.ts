import { useState } from 'preact/hooks';

const drafts = new Map<string, string>();

/** Text that is being typed and is not yet part of the work. It outlives the drawer that holds it. */
export function useDraft(name: string): [text: string, setText: (text: string) => void] {
  const [text, setText] = useState(drafts.get(name) ?? '');
  const keep = (typed: string): void => {
    drafts.set(name, typed);
    setText(typed);
  };
  return [text, keep];
}
