import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';

const CELL = 8;
const RADIUS = 3.2;

function discs(rows: string[], wanted: string): string {
  const circle = (column: number, row: number): string =>
    `M${(column + 0.5) * CELL - RADIUS} ${(row + 0.5) * CELL}a${RADIUS} ${RADIUS} 0 1 0 0-.01z`;
  return rows
    .flatMap((cells, row) =>
      Array.from(cells, (cell, column) => (cell === wanted ? circle(column, row) : '')),
    )
    .join('');
}

/** A position as three paths, since a tree shows hundreds. `x` and `y` place its top left corner. */
export function MiniBoard({ board, x, y }: { board: string; x: number; y: number }): VNode {
  const [empty, crosses, noughts] = useMemo(
    () => ['.', 'x', 'o'].map((cell) => discs(board.split('/'), cell)),
    [board],
  );
  return (
    <g class="mini-board" transform={`translate(${x} ${y})`}>
      <path class="empty" d={empty} />
      <path class="x" d={crosses} />
      <path class="o" d={noughts} />
    </g>
  );
}

export function miniBoardHeight(board: string): number {
  return board.split('/').length * CELL;
}
