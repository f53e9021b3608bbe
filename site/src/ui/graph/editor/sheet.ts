import { useRef } from 'preact/hooks';
import {
  boundsOf,
  centreOf,
  clamp,
  distance,
  fitScale,
  grown,
  type Box,
  type Point,
  type Size,
} from '../../geometry';
import { MOST_GROWTH, ROOMY_GAP, typicalGap } from '../drawing';

/** For labels, and below for the camera's buttons too. */
const MARGIN = { across: 52, down: 72 };
/** A small graph is not blown up beyond this, which leaves room to add to it. */
const WIDEST_GAP = 150;
const FREE_PLACE_STEP = 110;

/** How many times the frame a sheet must be, to hold this extent at this scale. */
function growthFor(extent: Size, scale: number, frame: Size): number {
  const across = (extent.width * scale + 2 * MARGIN.across) / frame.width;
  const down = (extent.height * scale + 2 * MARGIN.down) / frame.height;
  return clamp(Math.max(across, down), 1, MOST_GROWTH);
}

/** Where the positions of a text lie in the editor's picture. Unlike the viewer, it never stretches. */
export class Sheet {
  readonly room: Box;
  private readonly scale: number = 1;
  private readonly origin: Point = { x: 0, y: 0 };

  constructor(
    positions: Point[],
    readonly frame: Size,
  ) {
    this.room = { x: 0, y: 0, width: frame.width, height: frame.height };
    if (positions.length === 0) return;

    const extent = boundsOf(positions);
    const gap = positions.length > 1 ? typicalGap(positions) : 0;
    const growth = gap > 0 ? growthFor(extent, ROOMY_GAP / gap, frame) : 1;
    this.room = { x: 0, y: 0, width: frame.width * growth, height: frame.height * growth };
    const fitting = fitScale(extent, grown(this.room, -MARGIN.across, -MARGIN.down));
    this.scale = Math.min(fitting, gap > 0 ? WIDEST_GAP / gap : 1);

    const [from, to] = [centreOf(extent), centreOf(this.room)];
    this.origin = { x: to.x - from.x * this.scale, y: to.y - from.y * this.scale };
  }

  toPicture({ x, y }: Point): Point {
    return { x: this.origin.x + x * this.scale, y: this.origin.y + y * this.scale };
  }

  /** With no more decimals than the picture can show. */
  toText({ x, y }: Point): Point {
    const decimals = clamp(Math.ceil(Math.log10(this.scale / 3)), 0, 15);
    const rounded = (value: number): number => Number((value / this.scale).toFixed(decimals));
    return { x: rounded(x - this.origin.x), y: rounded(y - this.origin.y) };
  }

  /** The place nearest the middle that is well clear of these points, or else the clearest. */
  freePlace(taken: Point[]): Point {
    const middle = centreOf(this.room);
    const inner = grown(this.room, -MARGIN.across, -MARGIN.down);
    let best = { place: middle, merit: -Infinity };
    for (let y = inner.y; y <= inner.y + inner.height; y += FREE_PLACE_STEP / 4) {
      for (let x = inner.x; x <= inner.x + inner.width; x += FREE_PLACE_STEP / 4) {
        const place = { x, y };
        const clearance = Math.min(FREE_PLACE_STEP, ...taken.map((at) => distance(at, place)));
        const merit = clearance - distance(place, middle) / 100;
        if (merit > best.merit) best = { place, merit };
      }
    }
    return best.place;
  }
}

/** An edit moves or adds one node at most. If many are in new places, this is another graph. */
function isSameDrawing(sheet: Sheet, before: Point[], now: Point[]): boolean {
  const taken = before.map((point) => sheet.toPicture(point));
  const strangers = now.filter((point) =>
    taken.every((other) => distance(other, sheet.toPicture(point)) > 3),
  );
  return now.length > 0 && strangers.length <= Math.max(1, now.length / 2);
}

/** A sheet that is fitted to the graph once, and then holds still while the graph is edited. */
export function useSheet(positions: Point[], frame: Size): Sheet {
  const held = useRef<{ sheet: Sheet; positions: Point[] } | null>(null);
  const old = held.current;
  const holds =
    old?.sheet.frame === frame &&
    (old.positions === positions || isSameDrawing(old.sheet, old.positions, positions));
  held.current = { sheet: holds ? old.sheet : new Sheet(positions, frame), positions };
  return held.current.sheet;
}
