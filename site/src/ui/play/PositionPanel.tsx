import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Fault } from '../../shell/Fault';
import { CopyButton } from '../CopyButton';
import { PLAIN_TYPING } from '../fields';
import { useDraft } from '../use-draft';

interface Props {
  /** The board's position in each form in which it can be copied, by the button's label. */
  forms: Record<string, string>;
  label: string;
  placeholder: string;
  /** Throws the reason if the text cannot be loaded, or not all of it. */
  load: (text: string) => Promise<void>;
  children?: ComponentChildren;
}

/** Copies the position, or loads another. */
export function PositionPanel({ forms, label, placeholder, load, children }: Props): VNode {
  const [text, setText] = useDraft(label);
  const [error, setError] = useState<Error>();

  function submit(event: Event): void {
    event.preventDefault();
    setError(undefined);
    load(text).catch((thrown: unknown) => setError(thrown as Error));
  }

  return (
    <>
      <div class="row">
        {Object.entries(forms).map(([name, form]) => (
          <CopyButton key={name} label={name} text={form} />
        ))}
      </div>
      <form class="stack" onSubmit={submit}>
        <label class="setting">
          {label}
          <textarea
            rows={8}
            {...PLAIN_TYPING}
            placeholder={placeholder}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <Fault error={error} />
        <button class="button" disabled={text.trim() === ''}>
          Load
        </button>
      </form>
      {children}
    </>
  );
}
