import { StreamLanguage } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import type { VNode } from 'preact';
import { MODEL_SYNTAX } from './examples';

const KEYWORD =
  /(let|var|in|for|all|where|and|or|not|div|mod|abs|ceil|floor|allowed|alldifferent)\b/i;

/** Colours a model. It is the engine that reads it. */
const colouring = StreamLanguage.define({
  token(stream) {
    if (stream.match(/(#|\/\/).*/)) return 'comment';
    if (stream.match(/"[^"]*"?/)) return 'string';
    if (stream.match(KEYWORD)) return 'keyword';
    if (stream.match(/\d+/)) return 'number';
    if (!stream.match(/\w+/)) stream.next();
    return null;
  },
});

/** A constraint with its comment is often longer than the editor is wide. */
export const modelLanguage = [colouring, EditorView.lineWrapping];

export function SyntaxHelp({ open = false }: { open?: boolean }): VNode {
  return (
    <details open={open}>
      <summary>How to write a model</summary>
      <pre class="syntax">{MODEL_SYNTAX}</pre>
    </details>
  );
}
