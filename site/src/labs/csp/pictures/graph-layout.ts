import { textWidth } from '../../../shell/measure-text';
import { shortened } from '../../../shell/words';
import {
  between,
  boundsOf,
  boxAround,
  clamp,
  distanceToSegment,
  grown,
  type Box,
  type Point,
  type Size,
} from '../../../ui/geometry';
import { positionsOf } from '../../../ui/graph/auto-layout';
import { MOST_DRAWN } from '../../../ui/graph/GraphView';
import type { Subject } from '../problem';
import { placeOfRegion } from './AustraliaMap';

export const NAME_SIZE = 13;
export const MOST_ENLARGEMENT = 1.5;
const LONGEST_NAME = 12;
const MOST_LINKS = 4000;
const MARGIN = 10;

interface Link {
  from: number;
  to: number;
  constraint: number;
}

/** The variables come first among the places, and then a hub for each wider constraint. */
export interface Network {
  places: Point[];
  links: Link[];
  names: string[];
}

function onCircle(count: number): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * (index + 0.5)) / count;
    return { x: Math.sin(angle), y: -Math.cos(angle) };
  });
}

function onGrid(side: number): Point[] {
  return Array.from({ length: side * side }, (_, index) => ({
    x: index % side,
    y: Math.floor(index / side),
  }));
}

function placesOf({ problem, model }: Subject, count: number, links: Link[]): Point[] {
  if (problem.kind === 'australia') return model.variables.map(({ name }) => placeOfRegion(name));
  if (problem.kind === 'sudoku') return onGrid(9);
  if (problem.kind === 'octopi' && problem.model === 'blocks') return onGrid(problem.m);
  const isDense = links.length > Math.min(MOST_DRAWN.edges, 0.4 * count * (count - 1));
  if (model.board || isDense) return onCircle(count);
  return positionsOf({
    nodes: Array.from({ length: count }, () => ({ name: '', h: 0, at: null })),
    edges: links.map(({ from, to }) => ({ from, to, cost: 1, oneWay: false })),
    start: null,
    goals: [],
  });
}

/** Null for a graph that is too large to draw. */
export function networkOf(subject: Subject): Network | null {
  const { variables, constraints } = subject.model;
  let count = variables.length;
  const links = constraints.flatMap((scope, constraint): Link[] => {
    if (scope.length === 2) return [{ from: scope[0], to: scope[1], constraint }];
    const hub = count++;
    return scope.map((to) => ({ from: hub, to, constraint }));
  });
  if (count > MOST_DRAWN.nodes || links.length > MOST_LINKS) return null;
  const names = variables.map(({ name }) => shortened(name, LONGEST_NAME));
  return { places: placesOf(subject, count, links), links, names };
}

export interface GraphLayout {
  places: Point[];
  nodeSize: Size;
  /** One for each link. */
  paths: string[];
  bounds: Box;
}

/** Fills the frame, and grows beyond it only as far as keeps the nodes apart. */
function spread(places: Point[], nodeSize: Size, frame: Size): Point[] {
  const box = boundsOf(places);
  const height = frame.height - nodeSize.height - 4 * MARGIN;
  const width = frame.width - nodeSize.width - 4 * MARGIN;
  const [across, down] = [Math.min(width, 1.9 * height), Math.min(height, 1.1 * width)];
  const fitted = places.map(({ x, y }) => ({
    x: box.width < 1e-6 ? 0 : ((x - box.x) / box.width) * across,
    y: box.height < 1e-6 ? 0 : ((y - box.y) / box.height) * down,
  }));
  let growth = 1;
  fitted.forEach((a, index) => {
    for (const b of fitted.slice(0, index)) {
      const sideways = (nodeSize.width + MARGIN) / Math.abs(a.x - b.x);
      const upward = (nodeSize.height + MARGIN) / Math.abs(a.y - b.y);
      growth = Math.max(growth, Math.min(sideways, upward));
    }
  });
  return fitted.map(({ x, y }) => ({ x: x * growth, y: y * growth }));
}

/** Straight, unless it would run through another node and so seem to end there. */
function pathOf({ from, to }: Link, places: Point[], nodeSize: Size): string {
  const [a, b] = [places[from], places[to]];
  const isBlocked = places.some(
    (place, node) =>
      node !== from && node !== to && distanceToSegment(place, a, b) < nodeSize.height / 4,
  );
  const angle = Math.atan2(b.y - a.y, b.x - a.x);
  const bend = isBlocked ? 1.6 : 0;
  const middle = between(a, b, 0.5);
  const control = [
    middle.x + bend * nodeSize.width * Math.sin(angle),
    middle.y - bend * nodeSize.height * Math.cos(angle),
  ];
  const rounded = (...values: number[]): string => values.map(Math.round).join(' ');
  return `M${rounded(a.x, a.y)}Q${rounded(...control, b.x, b.y)}`;
}

export function layOutNetwork(network: Network, frame: Size, height: number): GraphLayout {
  const widths = network.names.map((name) => textWidth(name, NAME_SIZE, 600) + 14);
  const nodeSize = { width: Math.max(height + 6, ...widths), height };
  // In a roomy frame the graph is laid out small, so that the camera enlarges its labels too.
  const roominess = Math.min(frame.width, frame.height) / (90 * Math.sqrt(network.places.length));
  const scale = clamp(roominess, 1, MOST_ENLARGEMENT);
  const room = { width: frame.width / scale, height: frame.height / scale };
  const places = spread(network.places, nodeSize, room);
  return {
    places,
    nodeSize,
    paths: network.links.map((link) => pathOf(link, places, nodeSize)),
    bounds: grown(boundsOf(places.map((place) => boxAround(place, nodeSize))), 2 * MARGIN),
  };
}
