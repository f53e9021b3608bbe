import { COSTLIEST, PLAIN, WALL } from '../board/cells';
import { EXPANDED, IN_FRONTIER, UNSEEN } from '../run';
import { css, mix, type Colour, type Palette } from '../../../ui/palette';
import { cornerOf, DETAIL, type Scene } from './scene';

// The cells are drawn as the pixels of a small picture, which is then stretched. No more cells are
// read than the screen has pixels, so a frame takes about as long on any map.

const TERRAINS = COSTLIEST + 1;

function colourOf(palette: Palette, terrain: number, mark: number, isTiny: boolean): Colour {
  if (terrain === WALL) return palette.wall;
  const mudShare = terrain === PLAIN ? 0 : 0.2 + (0.4 * terrain) / COSTLIEST;
  const ground = mix(palette.surface, palette.mud, mudShare);
  // A tiny cell has no room for an outline, so its fill must stand out alone.
  if (mark === IN_FRONTIER) return mix(ground, palette.frontier, isTiny ? 0.9 : 0.14);
  if (mark === EXPANDED) return mix(ground, palette.expanded, isTiny ? 0.27 : 0.19);
  return ground;
}

/** A pixel for each mark and terrain. */
function pixelTable(palette: Palette, isTiny: boolean): Uint32Array {
  const bytes = [UNSEEN, IN_FRONTIER, EXPANDED].flatMap((mark) =>
    Array.from({ length: TERRAINS }, (_, terrain) => [
      ...colourOf(palette, terrain, mark, isTiny),
      255,
    ]).flat(),
  );
  return new Uint32Array(Uint8Array.from(bytes).buffer);
}

function cellPixels({ view, block, palette, board, moment }: Scene, stride: number): ImageData {
  const table = pixelTable(palette, view.cellSize < DETAIL.outlines);
  const marks = moment?.run.marksAt(moment.step);
  const { cells, width } = board.map;
  const image = new ImageData(
    Math.ceil((block.right - block.left) / stride),
    Math.ceil((block.bottom - block.top) / stride),
  );
  const pixels = new Uint32Array(image.data.buffer);
  let pixel = 0;
  for (let y = block.top; y < block.bottom; y += stride) {
    const rowEnd = y * width + block.right;
    for (let index = y * width + block.left; index < rowEnd; index += stride) {
      pixels[pixel++] = table[(marks ? marks[index] : UNSEEN) * TERRAINS + cells[index]];
    }
  }
  return image;
}

let sheet: HTMLCanvasElement | undefined;

function drawCells(scene: Scene): void {
  const { context, view, block } = scene;
  const screenPixelsPerCell = view.cellSize * scene.density;
  const image = cellPixels(scene, Math.max(1, Math.floor(1 / screenPixelsPerCell)));
  sheet ??= document.createElement('canvas');
  if (sheet.width !== image.width) sheet.width = image.width;
  if (sheet.height !== image.height) sheet.height = image.height;
  sheet.getContext('2d')?.putImageData(image, 0, 0);

  const near = cornerOf(view, [block.left, block.top]);
  const far = cornerOf(view, [block.right, block.bottom]);
  // Without smoothing, thin walls would come out in uneven widths or not at all.
  context.imageSmoothingEnabled = screenPixelsPerCell < 2;
  context.drawImage(sheet, near.x, near.y, far.x - near.x, far.y - near.y);
}

function drawLines({ context, view, block, palette }: Scene): void {
  const near = cornerOf(view, [block.left, block.top]);
  const far = cornerOf(view, [block.right, block.bottom]);
  context.fillStyle = css(palette.line);
  context.globalAlpha = 0.3;
  for (let x = near.x; x < far.x; x += view.cellSize) {
    context.fillRect(Math.round(x), near.y, 1, far.y - near.y);
  }
  for (let y = near.y; y < far.y; y += view.cellSize) {
    context.fillRect(near.x, Math.round(y), far.x - near.x, 1);
  }
  context.globalAlpha = 1;
}

/** The terrain, with each cell tinted by what it is to the search. */
export function drawGround(scene: Scene): void {
  const { context, view, block, palette, board } = scene;
  if (block.left === block.right || block.top === block.bottom) return;
  drawCells(scene);
  if (view.cellSize >= DETAIL.lines) drawLines(scene);

  const { width, height } = board.map;
  context.strokeStyle = css(palette.line);
  context.lineWidth = 1;
  context.strokeRect(view.origin.x, view.origin.y, width * view.cellSize, height * view.cellSize);
}
