const context = document.createElement('canvas').getContext('2d');

/** The width in pixels of a figure's text. Figures use tabular numerals, as wide as a 0. */
export function textWidth(text: string, size: number, weight = 400): number {
  if (!context) return text.length * size * 0.6;
  context.font = `${weight} ${size}px Inter, sans-serif`;
  return context.measureText(text.replace(/\d/g, '0')).width * 1.03;
}
