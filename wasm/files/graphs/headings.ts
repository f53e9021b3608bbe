import { isNumber } from '../numbers.js';

const THING = '(node|city|town|vertex|state|place|station|location|point|airport)';
const OF_THING = `( ?${THING})?( ?(id|name))?`;
const ESTIMATE =
  '(h|hn|hx|sld|hsld|h ?val(ue)?s?|hue?risti[ck]\\w*|heur\\w*|estimat\\w*|guess\\w*|straight ?line)';

/** What columns, keys, variables and sections are called, as `plainHeading` gives them. */
const HEADINGS = {
  from: new RegExp(
    `^((from|source|src|origin|start|tail|u|parent|departure|von|de|origen|origem)${OF_THING}|${THING} ?(1|a|from))$`,
  ),
  to: new RegExp(
    `^((to|target|dst|dest|destination|end|goal|head|v|child|arrival|next|successor|neighbou?r|nach|destino)${OF_THING}|${THING} ?(2|b|to))$`,
  ),
  cost: /^((edge|step|path|road|travel|actual) ?)?(costs?|weights?|distances?|dist|length|w|km|miles)\b/,
  h: new RegExp(`(^| )${ESTIMATE}\\d?( |$)|^(dist\\w*|cost) to `),
  id: /^(|#|id|no|nr|index|key|(edge|road|node|city) ?(id|no))$/,
  name: new RegExp(`^(${THING}( ?name)?|name|label|v|n)$`),
  x: /^((pos|position|coord\w*) )?x( ?(pos|position|coord\w*))?$/,
  y: /^((pos|position|coord\w*) )?y( ?(pos|position|coord\w*))?$/,
  latitude: /^lat(itude)?\b/,
  longitude: /^(lon|lng|long|longitude)\b/,
  oneWay: /^(is )?(one ?way|directed)$/,
  bothWays: /^(is )?(two ?way|both ways|undirected|bi ?directional)$/,
  start: new RegExp(`^(start(ing)?|initial|init|origin|source|src)( ?${THING})?$`),
  goal: new RegExp(`^(goal|target|destination|dest|end|final|finish)s?( ?${THING}s?)?$`),
  nodes: /\b(nodes|vertices|places|cities|towns|states|locations|coord\w*|positions?|pos)\b/,
  edges:
    /\b(edges?|arcs|links|roads|connections|neighbou?rs|adj\w*|successors|children|transitions)\b/,
};

export type Meaning = keyof typeof HEADINGS;

/** "fromNode", "FROM_NODE:" and "From-node" are all "from node". */
function plainHeading(written: string): string {
  return written
    .slice(0, 100)
    .replaceAll(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .replaceAll(/[\s_:()[\].-]+/g, ' ')
    .trim();
}

export function means(meaning: Meaning, written: string): boolean {
  return HEADINGS[meaning].test(plainHeading(written));
}

/** "Square ID" heads names, even if they are numbers. */
export const isOfIds = (written: string): boolean => /\bid$/.test(plainHeading(written));

export function columnsHeaded(meaning: Meaning, header: string[] = []): number[] {
  return header.flatMap((heading, column) => (means(meaning, heading) ? column : []));
}

/** What a row is the header of, if its words say. "Start,Goal,7" is an edge. */
export function headed(cells: string[]): 'edges' | 'nodes' | undefined {
  if (cells.length < 2 || cells.some(isNumber)) return undefined;
  const has = (meaning: Meaning): boolean => cells.some((cell) => means(meaning, cell));
  if (has('to') && (has('from') || (has('name') && has('cost')))) return 'edges';
  const hasPlace = (has('x') && has('y')) || (has('latitude') && has('longitude'));
  const isNamed = has('name') || has('id') || cells.some((cell) => /^.{4}/.test(cell));
  return (has('h') || hasPlace) && isNamed && !has('edges') && !has('cost') ? 'nodes' : undefined;
}
