/** Where each city is drawn. */
export interface Pixels {
  x: Float64Array;
  y: Float64Array;
}

/** More dots than this make a solid tangle, so only some of the roads are drawn. */
const MOST_DOTS = 1_000_000;
/** Of 255, for each pixel of a road's length, and for a city. */
const ROAD_INK = 150;
const CITY_INK = 160;

type Dot = (x: number, y: number, ink: number) => void;

function dotRoads(
  dot: Dot,
  { x, y }: Pixels,
  tour: Int32Array,
  closed: boolean,
  density: number,
): void {
  const lengths = new Float32Array(closed ? tour.length : tour.length - 1);
  const end = (road: number): number => tour[(road + 1) % tour.length];
  let total = 0;
  for (let road = 0; road < lengths.length; road++) {
    const across = x[end(road)] - x[tour[road]];
    const down = y[end(road)] - y[tour[road]];
    lengths[road] = density * Math.sqrt(across * across + down * down);
    total += lengths[road];
  }
  const stride = Math.max(1, Math.ceil(total / (MOST_DOTS * density)));
  for (let road = 0; road < lengths.length; road += stride) {
    const from = tour[road];
    const dots = Math.ceil(lengths[road]);
    const across = (x[end(road)] - x[from]) / dots;
    const down = (y[end(road)] - y[from]) / dots;
    const ink = (ROAD_INK * lengths[road]) / dots;
    for (let along = 0.5; along < dots; along++)
      dot(x[from] + along * across, y[from] + along * down, ink);
  }
}

/**
 * Draws a tour, or without one its cities, straight into the pixels, in the pen's fill. Stroking
 * 100,000 roads would hold the page for a good part of a second.
 */
export function stipple(
  pen: CanvasRenderingContext2D,
  pixels: Pixels,
  tour: Int32Array | undefined,
  closed: boolean,
  density: number,
): void {
  const { width, height } = pen.canvas;
  const image = pen.createImageData(width, height);
  const { data } = image;
  function dot(across: number, down: number, ink: number): void {
    const column = Math.floor(across * density);
    const row = Math.floor(down * density);
    if (column < 0 || column >= width || row < 0 || row >= height) return;
    data[4 * (row * width + column) + 3] += ink;
  }

  if (tour) dotRoads(dot, pixels, tour, closed, density);
  else pixels.x.forEach((x, city) => dot(x, pixels.y[city], CITY_INK * density));

  pen.putImageData(image, 0, 0);
  pen.globalCompositeOperation = 'source-in';
  pen.fillRect(0, 0, width / density, height / density);
}
