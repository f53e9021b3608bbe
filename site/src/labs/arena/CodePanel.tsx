import { javascriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { TextEditor } from '../../ui/editor/TextEditor';
import { Fault, lineOf } from '../../ui/Fault';
import type { Experiment } from './use-experiment';
import type { ViewProps } from './view';
import { EXAMPLE_CODE, LIMITS, type ArenaWork } from './work';

const JAVASCRIPT = [javascriptLanguage, indentOnInput(), bracketMatching()];
const LARGEST_FILE_BYTES = 200_000;

interface Props extends ViewProps {
  check: Experiment<string>;
  error: Error | undefined;
  /** The code came by link, and has not been run. */
  isForeign: boolean;
}

/** Puts other code in the editor, and the user's own text aside. */
function replacing({ code, earlierCode }: ArenaWork, newCode: string): Partial<ArenaWork> {
  const isWorthKeeping = code !== EXAMPLE_CODE && code !== newCode;
  return { code: newCode, earlierCode: isWorthKeeping ? code : earlierCode, own: 'yours' };
}

export function CodePanel({ work, update, check, error, isForeign }: Props): VNode {
  const [fileFault, setFileFault] = useState<Error>();
  const replace = (code: string): void => update((latest) => replacing(latest, code));
  const { earlierCode } = work;
  const isChecking = check.status === 'running';

  return (
    <div class="code-panel">
      {isForeign && (
        <p class="caution">
          This code came with the link, and has not been run. Read it first. If you run it, it has
          no network and no access to your saved work.
        </p>
      )}
      <TextEditor
        label="Heuristic code"
        text={work.code}
        onChange={(code) => {
          setFileFault(undefined);
          update({ code, own: 'yours' });
        }}
        errorLine={lineOf(error)}
        language={JAVASCRIPT}
      />
      <Fault error={fileFault ?? error} />
      <p class="hint" role="status">
        {isChecking ? 'Checking…' : !error && !check.isOutdated && check.findings}
      </p>
      <div class="row">
        <button type="button" class="button small" onClick={check.start}>
          {isForeign ? 'Run it once' : 'Check'}
        </button>
        <OpenFile onOpen={replace} onFault={setFileFault} />
        {work.code !== EXAMPLE_CODE && (
          <button type="button" class="button small" onClick={() => replace(EXAMPLE_CODE)}>
            Example
          </button>
        )}
        {earlierCode !== undefined && earlierCode !== work.code && (
          <button type="button" class="button small" onClick={() => replace(earlierCode)}>
            Earlier text
          </button>
        )}
        <label class="field">
          <span>Name</span>
          <input
            value={work.name}
            maxLength={LIMITS.nameLength}
            onInput={(event) => update({ name: event.currentTarget.value })}
          />
        </label>
      </div>
    </div>
  );
}

interface OpenFileProps {
  onOpen: (text: string) => void;
  onFault: (fault: Error | undefined) => void;
}

function OpenFile({ onOpen, onFault }: OpenFileProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  async function read(field: HTMLInputElement): Promise<void> {
    const file = field.files?.[0];
    field.value = '';
    if (!file) return;
    if (file.size > LARGEST_FILE_BYTES) throw new Error('That file is too long for a heuristic.');
    onOpen(await file.text());
    onFault(undefined);
  }
  return (
    <>
      <button type="button" class="button small" onClick={() => input.current?.click()}>
        Open a file
      </button>
      <input
        ref={input}
        type="file"
        accept=".js,.txt"
        hidden
        onChange={(event) => void read(event.currentTarget).catch(onFault)}
      />
    </>
  );
}
