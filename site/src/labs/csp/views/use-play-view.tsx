import { useState } from 'preact/hooks';
import type { BoardSquare, PlacingAdvice } from '#engine/csp-types';
import { quickEngine, thinkingEngine } from '../../../shell/engine/pool';
import { freshValue, useCall } from '../../../shell/engine/use-task';
import { Legend, Pane, type Role } from '../../../ui/Pane';
import { Board, type BoardPiece } from '../pictures/Board';
import { isPuzzle } from '../problem';
import { failedView, type View, type ViewProps } from '../view';
import { squareName, tellAdvice, tellBoard, type Wish } from './play-narration';
import { SquareButtons } from './SquareButtons';

const WISHES: Record<Wish, string> = {
  verdict: 'Can this be completed?',
  hint: 'Hint',
  finish: 'Finish it',
};
/** Attacks need no search. */
const NO_SEARCH = { maxSteps: 1 };

const isAt = (a: BoardSquare) => (b: BoardSquare) => a.row === b.row && a.column === b.column;

function suggested(advice: PlacingAdvice | undefined, wish: Wish | undefined): BoardPiece[] {
  if (!advice || wish === 'verdict') return [];
  if (wish === 'hint')
    return advice.completion.slice(0, 1).map((one) => ({ ...one, role: 'frontier' }));
  return advice.completion.map((one) => ({ ...one, role: 'solution' }));
}

/** The user places the pieces, and the solver advises. */
export function usePlayView({ subject, work, update }: ViewProps): View | undefined {
  const puzzle = subject && isPuzzle(subject.problem) ? subject.problem : undefined;
  const { size = 0, block = 0 } = subject?.model.board ?? {};
  const pieces = work.pieces.filter(({ row, column }) => row < size && column < size);
  const position = JSON.stringify([puzzle, pieces]);
  const [asked, ask] = useState<{ wish: Wish; position: string } | null>(null);
  const wish = asked?.position === position ? asked.wish : undefined;

  const looking = useCall(
    quickEngine,
    'csp.advise',
    puzzle ? [puzzle, { pieces, ...NO_SEARCH }] : null,
  );
  const advising = useCall(
    thinkingEngine,
    'csp.advise',
    puzzle && wish ? [puzzle, { pieces }] : null,
  );
  const advice = freshValue(advising);
  if (looking.error) return failedView(looking.error);
  if (!puzzle || !looking.value) return undefined;

  const { attacks, attacked } = looking.value;
  const isSolved = looking.status === 'done' && pieces.length === size && attacks.length === 0;
  const isTaken = (square: BoardSquare): boolean => pieces.some(isAt(square));
  const place = (next: BoardSquare[]): void => {
    ask(null);
    update({ pieces: next });
  };
  const toggle = (square: BoardSquare): void => {
    if (isTaken(square)) place(pieces.filter((piece) => !isAt(square)(piece)));
    else if (pieces.length < size) place([...pieces, square]);
  };
  const roleOf = (piece: BoardSquare): Role => {
    if (advice?.toRemove && isAt(piece)(advice.toRemove)) return 'current';
    if (attacks.some(({ from, to }) => [from, to].some(isAt(piece)))) return 'offending';
    return isSolved ? 'solution' : 'expanded';
  };
  const unsafe = new Set(attacked.map(squareName));
  const table = { size, block, pieces };
  const waiting = advising.error
    ? failedView(advising.error).telling
    : { heading: 'Searching', sentence: 'The solver is looking for a completion.' };

  return {
    stage: (
      <Pane
        class="csp-picture"
        footer={<Legend entries={{ expanded: 'yours', offending: 'attacked', frontier: 'hint' }} />}
      >
        {() => (
          <Board
            name="Board"
            size={size}
            block={block}
            pieces={[
              ...pieces.map((piece) => ({ ...piece, role: roleOf(piece) })),
              ...suggested(advice, wish),
            ]}
            gone={attacked}
            lines={attacks.map((attack) => ({ ...attack, role: 'offending' }))}
          >
            <SquareButtons
              size={size}
              describe={(square) =>
                squareName(square) + (unsafe.has(squareName(square)) ? ', attacked' : '')
              }
              isTaken={isTaken}
              onPress={toggle}
            />
          </Board>
        )}
      </Pane>
    ),
    telling: wish
      ? advice
        ? tellAdvice(table, advice, wish)
        : waiting
      : tellBoard(table, looking.value),
    aside: (
      <div class="row">
        {(Object.keys(WISHES) as Wish[]).map((one) => (
          <button
            key={one}
            type="button"
            class="button"
            disabled={isSolved}
            onClick={() => ask({ wish: one, position })}
          >
            {WISHES[one]}
          </button>
        ))}
        <button
          type="button"
          class="button"
          disabled={pieces.length === 0}
          onClick={() => place(pieces.slice(0, -1))}
        >
          Remove the last
        </button>
        <button type="button" class="button" onClick={() => place([])}>
          Clear
        </button>
      </div>
    ),
    fileSuffix: 'board',
  };
}
