import { contains, overlapArea, type Box, type Size } from '../../../ui/geometry';
import { css, type Palette } from '../../../ui/palette';
import type { Atlas } from './atlas';
import { stipple, type Pixels } from './stipple';

const MOST_NAMED = 60;
/** With more cities in sight, a road is a few pixels long and thinner than one. */
const MOST_STROKED = 20_000;
/** A longer line than this, in pixels, is a solid tangle, and would take seconds to draw. */
const MOST_INK = 1_500_000;
/** Browsers stroke many short paths far faster than one long one. */
const ROADS_A_STROKE = 200;

export interface Scene extends Size {
  atlas: Atlas;
  tour: Int32Array | undefined;
  isBest: boolean;
  /** From the atlas's units, with y downward, to pixels. */
  scale: number;
  origin: { x: number; y: number };
}

function drawRoads(
  pen: CanvasRenderingContext2D,
  { x, y }: Pixels,
  tour: Int32Array,
  { atlas, scale, width, height }: Scene,
): void {
  const sight = { x: 0, y: 0, width, height };
  const roads = atlas.closed ? tour.length : tour.length - 1;
  const end = (road: number): number => tour[(road + 1) % tour.length];
  let ink = 0;
  for (let road = 0; road < roads; road++) {
    const across = Math.abs(x[tour[road]] - x[end(road)]) + Math.abs(y[tour[road]] - y[end(road)]);
    if (contains(sight, { x: x[tour[road]], y: y[tour[road]] })) ink += across;
  }
  const stride = Math.max(1, Math.ceil(ink / MOST_INK));
  const equator = 360 * scale;

  function lineBetween(from: number, to: number): void {
    const laps = atlas.globe ? Math.round((x[to] - x[from]) / equator) : 0;
    // A road round the back of the globe leaves by one edge of the map and comes in by the other.
    if (laps !== 0) {
      const [across, down] = [(x[to] - x[from] - laps * equator) / 2, (y[to] - y[from]) / 2];
      pen.lineTo(x[from] + across, y[from] + down);
      pen.moveTo(x[to] - across, y[to] - down);
    }
    pen.lineTo(x[to], y[to]);
  }
  for (let first = 0; first < roads; first += ROADS_A_STROKE * stride) {
    pen.beginPath();
    for (
      let road = first;
      road < Math.min(roads, first + ROADS_A_STROKE * stride);
      road += stride
    ) {
      if (road === first || stride > 1) pen.moveTo(x[tour[road]], y[tour[road]]);
      lineBetween(tour[road], end(road));
    }
    pen.stroke();
  }
}

function drawCities(
  pen: CanvasRenderingContext2D,
  { x, y }: Pixels,
  cities: number[],
  radius: number,
): void {
  for (const city of cities) {
    if (radius < 1.5) {
      pen.fillRect(x[city] - radius, y[city] - radius, 2 * radius, 2 * radius);
      continue;
    }
    pen.beginPath();
    pen.arc(x[city], y[city], radius, 0, 2 * Math.PI);
    pen.fill();
  }
}

/** Each name goes above its city, unless another name or a city is there. */
function drawNames(
  pen: CanvasRenderingContext2D,
  { x, y }: Pixels,
  cities: number[],
  names: string[],
): void {
  const taken = cities.map((city): Box => ({
    x: x[city] - 3,
    y: y[city] - 3,
    width: 6,
    height: 6,
  }));
  for (const city of cities) {
    const { width } = pen.measureText(names[city]);
    const box = {
      x: Math.max(0, x[city] - width / 2),
      y: y[city] - 19,
      width: width + 3,
      height: 13,
    };
    if (taken.some((other) => overlapArea(box, other) > 0)) continue;
    taken.push(box);
    pen.strokeText(names[city], box.x, box.y + 11);
    pen.fillText(names[city], box.x, box.y + 11);
  }
}

function project({ atlas, scale, origin, width, height }: Scene): {
  pixels: Pixels;
  inSight: number[];
} {
  const x = new Float64Array(atlas.x.length);
  const y = new Float64Array(atlas.y.length);
  const inSight = [];
  for (let city = 0; city < x.length; city++) {
    x[city] = origin.x + atlas.x[city] * scale;
    y[city] = origin.y - atlas.y[city] * scale;
    if (x[city] > -4 && x[city] < width + 4 && y[city] > -4 && y[city] < height + 4)
      inSight.push(city);
  }
  return { pixels: { x, y }, inSight };
}

export function drawTour(
  canvas: HTMLCanvasElement,
  scene: Scene,
  palette: Palette,
  density: number,
): void {
  const { atlas, tour, width, height } = scene;
  canvas.width = Math.round(width * density);
  canvas.height = Math.round(height * density);
  const pen = canvas.getContext('2d');
  if (!pen) return;
  pen.scale(density, density);
  const { pixels, inSight } = project(scene);
  const roadColour = css(scene.isBest ? palette.solution : palette.accent);
  if (inSight.length > MOST_STROKED && !atlas.globe) {
    pen.fillStyle = tour ? roadColour : css(palette.ink);
    stipple(pen, pixels, tour, atlas.closed, density);
    return;
  }
  const spacing = Math.min(width, height) / Math.sqrt(inSight.length + 1);

  pen.lineJoin = spacing > 10 ? 'round' : 'bevel';
  pen.lineWidth = Math.min(2.25, Math.max(0.5, spacing / 12));
  pen.strokeStyle = roadColour;
  if (tour) drawRoads(pen, pixels, tour, scene);

  pen.fillStyle = css(palette.ink);
  const radius = Math.min(3.5, Math.max(0.4, spacing / 13));
  if (!tour || radius > 0.8) drawCities(pen, pixels, inSight, radius);
  if (inSight.length > MOST_NAMED) return;
  pen.font = `12px ${palette.font}`;
  pen.lineWidth = 4;
  pen.strokeStyle = css(palette.surface);
  pen.fillStyle = css(palette.softInk);
  drawNames(pen, pixels, inSight, atlas.names);
}
