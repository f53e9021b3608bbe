import { Check, Copy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { copyText } from '../shell/export/download';

export function CopyButton({ label, text }: { label: string; text: string }): VNode {
  const [outcome, setOutcome] = useState<{ text: string; isCopied: boolean } | null>(null);
  const tried = outcome?.text === text ? outcome : null;
  const copy = (): void => void copyText(text).then((isCopied) => setOutcome({ text, isCopied }));
  return (
    <button type="button" class="button small" disabled={text === ''} onClick={copy}>
      {tried?.isCopied ? <Check /> : <Copy />}
      <span aria-live="polite">
        {tried ? (tried.isCopied ? 'Copied' : 'The browser would not copy') : label}
      </span>
    </button>
  );
}
