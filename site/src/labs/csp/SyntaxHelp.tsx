import type { VNode } from 'preact';
import { MODEL_SYNTAX } from './examples';

export function SyntaxHelp({ open = false }: { open?: boolean }): VNode {
  return (
    <details open={open}>
      <summary>How to write a model</summary>
      <pre class="syntax">{MODEL_SYNTAX}</pre>
    </details>
  );
}
