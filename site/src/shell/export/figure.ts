import { FIGURE_FONTS } from '../fonts';
import { textWidth } from '../measure-text';
import { inlineStyles } from './inline-styles';

// A lab takes part in Export by marking its pictures, svg or canvas, with data-figure. Inside them,
// data-screen-only is left out, and the transform on data-camera is undone.

const SVG = 'http://www.w3.org/2000/svg';
const MARGIN = 24;
const GAP = 40;
const CAPTION = { size: 15, lineHeight: 22, narrowest: 420, widest: 1000 };

export interface Figure {
  svg: string;
  width: number;
  height: number;
}

/** A picture as a data URL, and its size on the sheet. */
export interface Print {
  href: string;
  width: number;
  height: number;
}

/** A canvas has the theme's colours baked in, so its lab may leave a way to draw it for paper. */
export const printers = new WeakMap<HTMLCanvasElement, () => Print>();

function create<Name extends keyof SVGElementTagNameMap>(
  name: Name,
  attributes: Record<string, string | number> = {},
): SVGElementTagNameMap[Name] {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

function copyOf(picture: Element): SVGGElement {
  const group = create('g', { class: picture.getAttribute('class') ?? '' });
  if (picture instanceof HTMLCanvasElement) {
    const { clientWidth: width, clientHeight: height } = picture;
    const print = printers.get(picture)?.() ?? { href: picture.toDataURL(), width, height };
    group.append(create('image', { ...print }));
    return group;
  }
  group.append(...Array.from(picture.childNodes, (child) => child.cloneNode(true)));
  for (const element of group.querySelectorAll('[data-screen-only]')) element.remove();
  for (const element of group.querySelectorAll('[data-camera]'))
    element.removeAttribute('transform');
  return group;
}

/** Sets the groups side by side, and returns the size of the row. */
function arrange(groups: SVGGElement[]): { width: number; height: number } {
  const boxes = groups.map((group) => group.getBBox());
  const height = Math.max(...boxes.map((box) => box.height));
  let left = MARGIN;
  boxes.forEach((box, index) => {
    const top = MARGIN + (height - box.height) / 2;
    groups[index].setAttribute('transform', `translate(${left - box.x} ${top - box.y})`);
    left += box.width + GAP;
  });
  return { width: left - GAP - MARGIN, height };
}

function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ').filter(Boolean)) {
    const longer = `${lines.at(-1) ?? ''} ${word}`;
    if (lines.length > 0 && textWidth(longer, CAPTION.size) <= width)
      lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function compose(sheet: SVGSVGElement, groups: SVGGElement[], caption: string): Figure {
  const row = arrange(groups);
  groups.forEach(inlineStyles);

  const contentWidth = Math.max(row.width, CAPTION.narrowest);
  let bottom = MARGIN + row.height + (caption ? MARGIN / 2 : 0);
  for (const line of wrap(caption, Math.min(contentWidth, CAPTION.widest))) {
    bottom += CAPTION.lineHeight;
    const text = create('text', { x: MARGIN, y: bottom, 'font-size': CAPTION.size, fill: '#000' });
    text.textContent = line;
    sheet.append(text);
  }

  const [width, height] = [Math.ceil(contentWidth + 2 * MARGIN), Math.ceil(bottom + MARGIN)];
  const svg = create('svg', { width, height, viewBox: `0 0 ${width} ${height}` });
  svg.setAttribute('font-family', 'Inter, Helvetica, Arial, sans-serif');
  const style = create('style');
  style.textContent = `${FIGURE_FONTS}text{font-variant-numeric:tabular-nums}`;
  svg.append(style, create('rect', { width, height, fill: '#fff' }), ...sheet.childNodes);
  // XML cannot hold most control characters, even escaped.
  const text = new XMLSerializer().serializeToString(svg).replace(/(?![\t\n])\p{Cc}/gu, '');
  return { svg: text, width, height };
}

/** The stage's pictures as one standalone SVG on white, or null if it has none. */
export function figureOf(stage: Element, caption: string): Figure | null {
  const groups = Array.from(stage.querySelectorAll('[data-figure]'), copyOf);
  if (groups.length === 0) return null;
  // Styles and sizes can be read only inside the document; the class brings the light colours.
  const sheet = create('svg', { class: 'paper' });
  sheet.append(...groups);
  document.body.append(sheet);
  try {
    return compose(sheet, groups, caption);
  } finally {
    sheet.remove();
  }
}
