import type { GridMap } from '#engine/grid-types';

// A map is saved as its runs of equal cells: a letter for the terrain, from `a` for a wall to `j`
// for cost 9, then the length of the run unless that is 1. "b12a3b" is 12 open, 3 walls, 1 open.

export interface PackedMap {
  width: number;
  height: number;
  runs: string;
}

/** Work is saved at every step of an animation, and must leave the other pages their storage. */
const LONGEST_PACKING = 300_000;
const FIRST_LETTER = 'a'.charCodeAt(0);

/** The last pair, so that a map that has been saved and read back is still the same object. */
let latest: { map: GridMap; packed: PackedMap } | undefined;

/** Undefined if the map has too much detail to be saved. */
export function pack(map: GridMap): PackedMap | undefined {
  if (latest?.map === map) return latest.packed;
  const { width, height, cells } = map;
  let runs = '';
  for (let start = 0, end = 0; start < cells.length; start = end) {
    while (end < cells.length && cells[end] === cells[start]) end++;
    runs += String.fromCharCode(FIRST_LETTER + cells[start]);
    if (end - start > 1) runs += String(end - start);
    if (runs.length > LONGEST_PACKING) return undefined;
  }
  latest = { map, packed: { width, height, runs } };
  return latest.packed;
}

/** Undefined if the runs do not make a map of this size. */
export function unpack({ width, height, runs }: PackedMap): GridMap | undefined {
  if (latest?.packed.runs === runs && latest.map.width === width && latest.map.height === height) {
    return latest.map;
  }
  const cells = new Uint8Array(width * height);
  let filled = 0;
  for (const [, letter, length] of runs.matchAll(/([a-j])(\d*)/g)) {
    const start = filled;
    filled += Number(length || 1);
    cells.fill(letter.charCodeAt(0) - FIRST_LETTER, start, filled);
  }
  if (filled !== cells.length) return undefined;
  latest = { map: { width, height, cells }, packed: { width, height, runs } };
  return latest.map;
}
