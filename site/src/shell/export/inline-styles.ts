const INHERITED = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'paint-order',
  'font-size',
  'font-weight',
  'font-style',
  'text-anchor',
  'dominant-baseline',
  'visibility',
];

/** Each with the value at which it can be left out. */
const NOT_INHERITED = { opacity: '1', 'text-decoration-line': 'none' };

function attributesOf(element: Element, root: Element): [string, string][] {
  const style = getComputedStyle(element);
  const parent = element === root ? null : element.parentElement;
  const parentStyle = parent && getComputedStyle(parent);
  const changed = [
    ...INHERITED.filter(
      (name) => style.getPropertyValue(name) !== parentStyle?.getPropertyValue(name),
    ),
    ...Object.entries(NOT_INHERITED)
      .filter(([name, plain]) => style.getPropertyValue(name) !== plain)
      .map(([name]) => name),
  ];
  return changed.map((name) => [name.replace(/-line$/, ''), style.getPropertyValue(name)]);
}

/**
 * Turns what the page's style sheets do to an SVG element and its descendants into plain
 * attributes, which every drawing program reads, and removes what only a page has use for.
 */
export function inlineStyles(root: Element): void {
  const elements = [root, ...root.querySelectorAll('*')];
  // All are read before any is written, because removing a class restyles the descendants.
  const attributes = elements.map((element) => attributesOf(element, root));
  elements.forEach((element, index) => {
    for (const name of element.getAttributeNames()) {
      if (/^(class|style|role|tabindex|data-.*|aria-.*)$/.test(name)) element.removeAttribute(name);
    }
    for (const [name, value] of attributes[index]) element.setAttribute(name, value);
  });
}
