import svgpath from 'svgpath';

export const rounded = (value: number): string => String(Number(value.toFixed(2)));

export function coordinate(x: number, y: number, matrix?: DOMMatrix): string {
  const point = new DOMPoint(x, y).matrixTransform(matrix);
  return `(${rounded(point.x)},${rounded(point.y)})`;
}

export const scaleOf = ({ a, b }: DOMMatrix): number => Math.hypot(a, b);

/** A curve whose control points lie on its chord is a straight line, and easier to edit as one. */
function curve([x0, y0, x1, y1, x2, y2, x3, y3]: number[]): string {
  const offChord = (x: number, y: number): number =>
    Math.abs((x - x0) * (y3 - y0) - (y - y0) * (x3 - x0)) / Math.hypot(x3 - x0, y3 - y0);
  if (offChord(x1, y1) < 0.15 && offChord(x2, y2) < 0.15) return `-- ${coordinate(x3, y3)}`;
  return `.. controls ${coordinate(x1, y1)} and ${coordinate(x2, y2)} .. ${coordinate(x3, y3)}`;
}

function path(data: string, { a, b, c, d, e, f }: DOMMatrix): string {
  const pieces: string[] = [];
  const plain = svgpath(data).abs().unarc().unshort().matrix([a, b, c, d, e, f]);
  plain.iterate(([command, ...values], _, x, y) => {
    const [first, second, ...rest] = values as number[];
    if (command === 'M')
      pieces.push(`${pieces.length > 0 ? '\n    ' : ''}${coordinate(first, second)}`);
    if (command === 'L') pieces.push(`-- ${coordinate(first, second)}`);
    if (command === 'H') pieces.push(`-- ${coordinate(first, y)}`);
    if (command === 'V') pieces.push(`-- ${coordinate(x, first)}`);
    if (command === 'C') pieces.push(curve([x, y, ...values]));
    if (command === 'Z' || command === 'z') pieces.push('-- cycle');
    if (command === 'Q') {
      const control = (endX: number, endY: number): number[] => [
        (endX + 2 * first) / 3,
        (endY + 2 * second) / 3,
      ];
      pieces.push(curve([x, y, ...control(x, y), ...control(rest[0], rest[1]), ...rest]));
    }
  });
  return pieces.join(' ');
}

function rectangle(element: SVGRectElement, matrix: DOMMatrix): string {
  const { x, y, width, height } = element.getBBox();
  if (matrix.b !== 0) return path(`M${x} ${y}h${width}v${height}h${-width}z`, matrix);
  const radius = Math.min(element.rx.baseVal.value, width / 2, height / 2) * scaleOf(matrix);
  const corners = radius > 0 ? `[rounded corners=${rounded(radius)}pt] ` : '';
  return `${corners}${coordinate(x, y, matrix)} rectangle ${coordinate(x + width, y + height, matrix)}`;
}

/** An SVG shape in the words of a TikZ path; empty if it has no extent. */
export function outlineOf(element: SVGGeometryElement, matrix: DOMMatrix): string {
  const attribute = (name: string): string => element.getAttribute(name) ?? '0';
  const { x, y, width, height } = element.getBBox();
  if (width === 0 && height === 0) return '';
  if (element instanceof SVGRectElement) return rectangle(element, matrix);
  if (element instanceof SVGPathElement) return path(attribute('d'), matrix);
  if (element instanceof SVGPolylineElement) return path(`M${attribute('points')}`, matrix);
  if (element instanceof SVGPolygonElement) return path(`M${attribute('points')}z`, matrix);
  if (element instanceof SVGLineElement) {
    return path(`M${['x1', 'y1', 'x2', 'y2'].map(attribute).join(' ')}`, matrix);
  }
  const [across, down] = [width, height].map((side) => rounded((side / 2) * scaleOf(matrix)));
  const radii = across === down ? `radius=${across}pt` : `x radius=${across}pt, y radius=${down}pt`;
  return `${coordinate(x + width / 2, y + height / 2, matrix)} circle[${radii}]`;
}
