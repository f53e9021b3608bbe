import { Redo2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Fault } from '../../shell/Fault';
import { PLAIN_TYPING } from '../fields';
import type { Game } from './use-game';

interface Props {
  game: Game;
  example: string;
  /** The moves that some typed text adds to the board's position. Throws an InputError. */
  read: (text: string) => Promise<string[]>;
}

/** Typed moves, with undo and redo. */
export function MoveEntry({ game, example, read }: Props): VNode {
  const [text, setText] = useState('');
  const [error, setError] = useState<Error>();

  async function submit(): Promise<void> {
    if (text.trim() === '') return;
    try {
      if (!game.takesMoveByHand && game.state.result === null)
        throw new Error('It is the computer’s turn.');
      game.play(...(await read(text)));
      setText('');
    } catch (thrown) {
      setError(new Error((thrown as Error).message));
    }
  }

  const turnButton = (label: string, icon: VNode, ply: number | null): VNode => (
    <button
      type="button"
      class="button"
      aria-disabled={ply === null}
      onClick={() => ply !== null && game.seek(ply)}
    >
      {icon}
      {label}
    </button>
  );

  return (
    <div class="stack">
      <Fault error={error} />
      <form
        class="move-entry"
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        <input
          aria-label="Type a move"
          placeholder={`Type ${example} ↵`}
          {...PLAIN_TYPING}
          enterkeyhint="go"
          value={text}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setError(undefined);
          }}
        />
        {turnButton('Undo', <Undo2 />, game.turnToward(-1))}
        {turnButton('Redo', <Redo2 />, game.turnToward(1))}
      </form>
    </div>
  );
}
