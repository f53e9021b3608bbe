import type { ComponentChildren, VNode } from 'preact';
import { PLAIN_TYPING } from '../fields';
import './marking.css';

interface Props {
  form: 'order' | 'tree';
  answer: string;
  /** The first step or two, written as they might be. */
  example: string;
  onChange: (answer: string) => void;
  onSubmit: () => void;
  /** Set before the button. */
  children?: ComponentChildren;
}

/** Where an expansion order, or a whole tree, is typed. */
export function SearchAnswer({ form, answer, example, ...props }: Props): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    props.onSubmit();
  };
  return (
    <form class="search-answer" onSubmit={submit}>
      {form === 'order' ? (
        <input
          aria-label="Your expansion order"
          placeholder={example}
          value={answer.replace(/\s*\n\s*/g, '; ')}
          onInput={(event) => props.onChange(event.currentTarget.value)}
          {...PLAIN_TYPING}
        />
      ) : (
        <textarea
          aria-label="Your tree: a line for each expansion"
          rows={5}
          placeholder={example}
          value={answer}
          onInput={(event) => props.onChange(event.currentTarget.value)}
          onKeyDown={(event) =>
            event.key === 'Enter' && (event.ctrlKey || event.metaKey) && submit(event)
          }
          {...PLAIN_TYPING}
        />
      )}
      {props.children}
      <button class="button primary">Check</button>
    </form>
  );
}
