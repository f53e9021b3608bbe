import type { VNode } from 'preact';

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

/** A position as three paths, since a tree shows hundreds. `top` is where its top edge goes. */
export function MiniBoard({ board, top }: { board: string; top: number }): VNode {
  const rows = board.split('/');
  return (
    <g class="mini-board" transform={`translate(${(-rows[0].length * CELL) / 2} ${top})`}>
      <path class="empty" d={discs(rows, '.')} />
      <path class="x" d={discs(rows, 'x')} />
      <path class="o" d={discs(rows, 'o')} />
    </g>
  );
}

export function miniBoardHeight(board: string): number {
  return board.split('/').length * CELL;
}
