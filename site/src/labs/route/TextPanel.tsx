import type { VNode } from 'preact';
import { TextEditor } from '../../ui/editor/TextEditor';
import { Fault, lineOf } from '../../ui/Fault';
import { graphLanguage } from '../../ui/graph/language';
import { failureOf, routeSummary } from './outcome';
import type { Run } from './run';

const SYNTAX = `start A
goal "New York"       # may repeat
node A h=5 at=10,20   # both optional
edge A B 3            # both ways
arc B "New York" 4    # one way`;

interface Props {
  text: string;
  onChange: (text: string) => void;
  run: Run | undefined;
  error: Error | undefined;
}

export function TextPanel({ text, onChange, run, error }: Props): VNode {
  return (
    <>
      <TextEditor
        label="Graph text"
        text={text}
        onChange={onChange}
        errorLine={lineOf(error)}
        language={graphLanguage}
      />
      <Fault error={error} />
      {run && !error && (
        <p class="hint">{run.status === 'found' ? routeSummary(run) : failureOf(run).sentence}</p>
      )}
      <details>
        <summary>How to write a graph</summary>
        <pre class="syntax">{SYNTAX}</pre>
      </details>
    </>
  );
}
