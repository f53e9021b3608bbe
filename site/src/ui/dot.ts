import type { ExtraExport } from '../shell/export/offers';
import { paperColour } from '../shell/export/tikz/styles';
import type { Role } from './Pane';

export type DotAttributes = Record<string, string | number | boolean | undefined>;

/** Lines as a label that Graphviz draws as they stand: it reads escapes and entities in one. */
export function dotLabel(lines: string[]): string {
  const escaped = (line: string): string =>
    line
      .replaceAll('\\', '\\\\')
      .replaceAll('&', '&amp;')
      .replace(/\p{Cc}/gu, ' ');
  return lines.filter(Boolean).map(escaped).join('\\n');
}

export function dotStatement(subject: string, attributes: DotAttributes): string {
  const written = Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}="${String(value).replaceAll('"', '\\"')}"`,
  );
  return written.length > 0 ? `  ${subject} [${written.join(', ')}];` : `  ${subject};`;
}

/** The looks of roles.css, as far as Graphviz has them. */
const LOOKS: Record<Role, { ink: string; wash: string; line?: string; width?: number }> = {
  frontier: { ink: 'frontier', wash: 'frontier-wash', line: 'dashed' },
  expanded: { ink: 'expanded', wash: 'expanded-wash' },
  current: { ink: 'current', wash: 'current-wash', width: 2.5 },
  solution: { ink: 'solution', wash: 'solution-wash', width: 3 },
  pruned: { ink: 'pruned', wash: 'surface', line: 'dotted' },
  offending: { ink: 'fault', wash: 'fault-wash', line: 'dashed', width: 3 },
};

const hex = (variable: string): string => `#${paperColour(variable)}`;

export function edgeLook(role: Role | undefined): DotAttributes {
  if (!role) return {};
  const { ink, line, width } = LOOKS[role];
  return { class: role, color: hex(ink), style: line, penwidth: width };
}

export function nodeLook(role: Role | undefined, isRounded = true): DotAttributes {
  const look = role && LOOKS[role];
  return {
    ...edgeLook(role),
    style: [look && 'filled', isRounded && 'rounded', look?.line].filter(Boolean).join(','),
    fillcolor: look && hex(look.wash),
    fontcolor: role === 'pruned' ? hex('pruned') : undefined,
  };
}

export function dotFile(
  kind: 'graph' | 'digraph',
  own: DotAttributes,
  statements: string[],
): string {
  const usual = { fontname: 'Helvetica', color: hex('line') };
  const opening = [
    dotStatement('graph', own),
    dotStatement('node', { ...usual, shape: 'box' }),
    dotStatement('edge', { ...usual, fontsize: 12 }),
  ];
  return [`${kind} {`, ...opening, ...statements, '}', ''].join('\n');
}

/** Export's entry for the picture of this name. */
export function dotExport(name: string, write: () => string): ExtraExport {
  return {
    label: 'DOT',
    note: `the ${name.toLowerCase()}, for Graphviz`,
    extension: 'dot',
    suffix: name.toLowerCase().replaceAll(' ', '-'),
    content: () => new Blob([write()], { type: 'text/vnd.graphviz' }),
  };
}
