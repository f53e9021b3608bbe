import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../../shell/Button';
import { freshValue } from '../../shell/engine/use-task';
import { Fault, lineOf } from '../../shell/Fault';
import { showTop } from '../../shell/phone';
import { leastFresh } from '../../shell/Result';
import { capitalised } from '../../shell/words';
import { TextEditor } from '../editor/TextEditor';
import { Select } from '../fields';
import { Pane } from '../Pane';
import { CatchPaste } from './CatchPaste';
import { kindOf, type Door } from './doors';
import type { Look } from './look';
import { ReadTables } from './ReadTables';
import type { Source } from './source';
import { useOpening, type Opening } from './use-opening';

const SHOWN_OF_A_LONG_TEXT = 1500;

interface Props {
  source: Source;
  doors: Door[];
  /** No other file waits behind it. */
  isLast: boolean;
  onDone: () => void;
  /** The file's text has been typed over. */
  onTypedOver: () => void;
}

/** A source beside what it would become, with all that can be changed about its reading. */
export function Preview({ doors, ...props }: Props): VNode {
  const opening = useOpening(props.source, doors, props.onTypedOver);
  const { task, isBlank } = opening;
  const look = isBlank || task.error ? undefined : task.value;
  const error = isBlank ? undefined : (task.error ?? look?.error);
  return (
    <>
      <div class="open-body" aria-busy={task.status === 'running'}>
        <div class="open-side">
          <SourceText {...opening} error={error} />
          {look && <ReadTables tables={look.tables} opening={opening} />}
        </div>
        <div class="open-side">
          <Picture {...opening} look={look} />
          <div class="open-findings" role="group" aria-label="What was read" tabIndex={0}>
            <p class="sentence" role="status">
              {look?.offer && `This is ${look.format}: ${look.offer.size}.`}
              {!look && task.status === 'running' && 'Reading…'}
            </p>
            <Fault error={error} />
            {look && <Account look={look} opening={opening} />}
            {isBlank && <Forms doors={doors} />}
          </div>
        </div>
      </div>
      <Actions {...props} {...{ doors, look, opening }} />
    </>
  );
}

function SourceText({ source, mend, error }: Opening & { error: Error | undefined }): VNode | null {
  if (!source.isEditable && source.head === '') return null;
  return (
    <div class="open-text">
      {source.isEditable ? (
        <CatchPaste>
          <TextEditor
            label="Text to open"
            text={source.head}
            onChange={mend}
            errorLine={lineOf(error)}
          />
        </CatchPaste>
      ) : (
        <pre class="syntax">{source.head.slice(0, SHOWN_OF_A_LONG_TEXT)}…</pre>
      )}
    </div>
  );
}

/** Beside an error, the last good one stays. */
function Picture({ look, task }: Opening & { look: Look | undefined }): VNode | null {
  const lastGood = useRef(look?.offer);
  if (!look?.error) lastGood.current = look?.offer;
  const picture = lastGood.current?.picture;
  if (!picture) return null;
  return (
    <div class="open-picture" data-result={leastFresh(task, !look?.error)}>
      <Pane>{picture}</Pane>
    </div>
  );
}

function Account({ look, opening }: { look: Look; opening: Opening }): VNode {
  const questions = [...look.questions, ...(look.offer?.questions ?? [])];
  const notes = [...look.notes, ...(look.offer?.notes ?? [])];
  return (
    <>
      {questions.length > 0 && (
        <div class="open-questions row">
          {questions.map((question) => (
            <Select key={question.label} {...opening.fieldOf(question)} />
          ))}
        </div>
      )}
      {notes.length > 0 && (
        <ul class="hint" aria-label="Notes">
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
    </>
  );
}

function Forms({ doors }: { doors: Door[] }): VNode {
  return (
    <>
      <h3>What opens here</h3>
      <ul>
        {doors
          .filter(({ isHere }) => isHere)
          .map(({ intake: { noun, forms, example } }) => (
            <li key={noun}>
              <b>{capitalised(noun)}</b>: {forms}.{example && <pre class="syntax">{example}</pre>}
            </li>
          ))}
      </ul>
      <p class="hint">
        What belongs to another page opens there. You see it first, and nothing is uploaded.
      </p>
    </>
  );
}

function Actions(props: Props & { look: Look | undefined; opening: Opening }): VNode {
  const { doors, look, opening, onDone } = props;
  const door = opening.chosen ?? look?.door;
  const offer = freshValue(opening.task)?.offer;
  // A class's answers come in too many forms to be known for sure.
  const isAlways = (one: Door): boolean => one.isHere || kindOf(one) === 'class';
  const choices = doors.filter(
    (one) => one === door || look?.fitting.includes(one) || isAlways(one),
  );

  // The focus goes back to the Open button, which on a phone is far from what was opened.
  function leave(): void {
    onDone();
    requestAnimationFrame(showTop);
  }

  // After a file or a paste, Enter is enough; but the keyboard is never taken from a field.
  const accept = useRef<HTMLButtonElement>(null);
  const isReady = offer !== undefined;
  useEffect(() => {
    if (isReady && !document.activeElement?.closest('.open-body, .open select'))
      accept.current?.focus();
  }, [isReady]);

  return (
    <div class="dialog-actions">
      {look && choices.length > (door ? 1 : 0) && (
        <Select
          label="For"
          value={door?.label ?? ''}
          choices={{
            ...(!door && { '': 'Choose a page' }),
            ...Object.fromEntries(choices.map(({ label }) => [label, label])),
          }}
          onChange={(label) => opening.choose(doors.find((one) => one.label === label))}
        />
      )}
      <Button label={props.isLast ? 'Cancel' : 'Skip'} onClick={onDone} />
      <button
        ref={accept}
        type="button"
        class="button primary"
        disabled={!offer}
        onClick={() => door && offer && void opening.accept(door, offer).then(leave)}
      >
        {door ? `Open in ${door.page.title}` : 'Open it'}
      </button>
    </div>
  );
}
