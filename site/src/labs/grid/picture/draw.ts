import type { Print } from '../../../shell/export/figure';
import { drawGround } from './ground';
import { drawEnd, drawNumbers, drawRulers } from './labels';
import { css, readPalette } from '../../../ui/palette';
import { blockInSight, cornerOf, MARGIN, type Scene, type View } from './scene';
import { drawSearch } from './search';

const PRINT_DENSITY = 2;

export function draw(canvas: HTMLCanvasElement, subject: Omit<Scene, 'context' | 'block'>): void {
  const { view, palette, board, moment, density } = subject;
  const [width, height] = [Math.round(view.width * density), Math.round(view.height * density)];
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) return;

  context.setTransform(density, 0, 0, density, 0, 0);
  context.fillStyle = css(palette.surface);
  context.fillRect(0, 0, width, height);
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.textBaseline = 'middle';

  const scene = { ...subject, context, block: blockInSight(view, board.map) };
  drawGround(scene);
  if (moment) drawSearch(scene, moment);
  drawNumbers(scene, moment);
  drawRulers(scene);
  drawEnd(scene, board.from, 'S');
  drawEnd(scene, board.to, 'G');
}

/** What is in sight, in the light colours and without the empty space around the map. */
export function print({ view, board, moment }: Pick<Scene, 'view' | 'board' | 'moment'>): Print {
  const origin = { x: Math.min(view.origin.x, MARGIN), y: Math.min(view.origin.y, MARGIN) };
  const far = cornerOf({ ...view, origin }, [board.map.width, board.map.height]);
  const width = Math.round(Math.max(MARGIN, Math.min(view.width, far.x + MARGIN)));
  const height = Math.round(Math.max(MARGIN, Math.min(view.height, far.y + MARGIN)));
  const cropped: View = { ...view, origin, width, height };

  const canvas = document.createElement('canvas');
  const palette = readPalette('paper');
  draw(canvas, { view: cropped, palette, board, moment, density: PRINT_DENSITY });
  return { href: canvas.toDataURL(), width, height };
}
