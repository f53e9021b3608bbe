import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Term } from '#engine/arena';
import type { GameState } from '#engine/game';
import { quickEngine } from '../../../shell/engine/pool';
import { freshValue, useCall } from '../../../shell/engine/use-task';
import { ConnectFourBoard, type BoardProps } from '../../../ui/boards/ConnectFourBoard';
import { CELL, Piece, piecesOf, includesCell, placeAt } from '../../../ui/boards/Piece';
import { PushFourBoard } from '../../../ui/boards/PushFourBoard';
import { Pane } from '../../../ui/Pane';
import { TermsSheet } from './TermsSheet';
import type { Appraisal } from './use-appraisal';

interface Props {
  appraisal: Appraisal;
  /** The name of the term whose cells are marked. */
  selected: string;
  onSelect: (term: string) => void;
  onMove?: ((move: string) => void) | undefined;
}

/** A board beside the terms of `threats` on it. */
export function StudyStage({ appraisal, selected, onSelect, onMove }: Props): VNode {
  const { game, state, threats } = appraisal;
  const Board = game === 'connect4' ? ConnectFourBoard : PreviewingPushFourBoard;
  const term = threats.terms.find(({ name }) => name === selected);
  return (
    <>
      <Pane class="study-pane">
        {() => (
          <Board state={state} onMove={onMove}>
            {term && <TermMarks term={term} state={state} />}
          </Board>
        )}
      </Pane>
      <Pane
        class={`sheet-pane terms-pane ${game}`}
        footer={
          term ? 'Choose a term to see its cells.' : state.result && 'A finished game has no terms.'
        }
      >
        {(frame) => <TermsSheet {...{ appraisal, frame, selected, onSelect }} />}
      </Pane>
    </>
  );
}

function PreviewingPushFourBoard(props: BoardProps): VNode {
  const [previewed, onPreview] = useState<string | null>(null);
  const { played, legal } = props.state;
  const isShown = props.onMove && previewed !== null && legal.includes(previewed);
  const moves = [...played, previewed].join(' ');
  const after = useCall(quickEngine, 'game.state', isShown ? [{ game: 'push4', moves }] : null);
  return <PushFourBoard {...props} {...{ previewed, onPreview }} preview={freshValue(after)} />;
}

const FRAME = CELL - 6;

/** A frame round each cell that the term counts, with a small piece to say whose a cell is. */
export function TermMarks({ term, state }: { term: Term; state: GameState }): VNode {
  const pieces = piecesOf(state.rows);
  const marksOf = (player: 'x' | 'o'): VNode[] => {
    const own = pieces.filter((piece) => piece.player === player);
    const rival = term[player === 'x' ? 'o' : 'x'];
    return term[player].cells.map((cell) => {
      const isShared = includesCell(rival.cells, cell) || includesCell(pieces, cell);
      const shift = isShared ? (player === 'x' ? -13 : 13) : 0;
      return (
        <g key={player + placeAt(cell)} transform={placeAt(cell)}>
          <rect
            class="term-mark"
            x={-FRAME / 2}
            y={-FRAME / 2}
            width={FRAME}
            height={FRAME}
            rx={10}
          />
          {!includesCell(own, cell) && (
            <g transform={`translate(${shift} ${shift}) scale(0.5)`}>
              <Piece player={player} />
            </g>
          )}
        </g>
      );
    });
  };
  return <g>{[...marksOf('x'), ...marksOf('o')]}</g>;
}
