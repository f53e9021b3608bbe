import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { GridBoard } from '#engine/grid-types';
import { theme } from '../../../shell/theme';
import { grown } from '../../../ui/geometry';
import { useCamera, type Camera } from '../../../ui/use-camera';
import type { Frame } from '../../../ui/use-frame';
import type { Moment } from '../run';
import { drawGround } from './ground';
import { drawEnd, drawNumbers, drawRulers } from './labels';
import { css, readPalette } from './palette';
import { blockInSight, type Scene, type View } from './scene';
import { drawSearch } from './search';

/** A cell's side in the camera's units, and so its largest size unless the user zooms in. */
export const CELL_UNITS = 88;
/** Screen pixels around the map, for the rulers and the marks on the ends. */
const MARGIN = 17;

export interface PictureProps {
  board: GridBoard;
  moment: Moment | undefined;
  frame: Frame;
}

function draw(scene: Scene): void {
  const { context, view, palette, board, moment } = scene;
  context.fillStyle = css(palette.surface);
  context.fillRect(0, 0, view.width, view.height);
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.textBaseline = 'middle';
  drawGround(scene);
  if (moment) drawSearch(scene, moment);
  drawNumbers(scene, moment);
  drawRulers(scene);
  drawEnd(scene, board.from, 'S');
  drawEnd(scene, board.to, 'G');
}

function contextOf(canvas: HTMLCanvasElement, view: View): CanvasRenderingContext2D | null {
  const width = Math.round(view.width * devicePixelRatio);
  const height = Math.round(view.height * devicePixelRatio);
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  const context = canvas.getContext('2d', { alpha: false });
  context?.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  return context;
}

/** Keeps a canvas showing the board and the search, under a camera. */
export function usePicture(
  canvas: RefObject<HTMLCanvasElement | null>,
  { board, moment, frame }: PictureProps,
  interactive = true,
): { view: View; camera: Camera } {
  const { width, height } = board.map;
  const map = { x: 0, y: 0, width: width * CELL_UNITS, height: height * CELL_UNITS };
  const unitsPerPixel = Math.max(map.width / frame.width, map.height / frame.height);
  const camera = useCamera(
    canvas,
    { frame, bounds: grown(map, MARGIN * unitsPerPixel) },
    interactive,
  );

  const { x, y, k } = camera.transform;
  const view = useMemo(
    (): View => ({
      width: frame.width * frame.zoom,
      height: frame.height * frame.zoom,
      origin: { x, y },
      cellSize: k * CELL_UNITS,
    }),
    [frame, x, y, k],
  );
  // The colours come from the CSS, which changes with the theme.
  const palette = useMemo(readPalette, [theme.value]);

  useLayoutEffect(() => {
    const context = canvas.current && contextOf(canvas.current, view);
    if (context)
      draw({ context, view, block: blockInSight(view, board.map), palette, board, moment });
  }, [canvas, view, palette, board, moment]);

  return { view, camera };
}
