import type { Table } from '../../shell/export/table';
import { moverAt, nameOf } from './use-game';

export function moveTable(moves: string[]): Table {
  return {
    columns: { Number: 'number', Player: 'words', Move: 'words' },
    rows: moves.map((move, ply) => [ply + 1, nameOf(moverAt(ply)), move]),
  };
}
