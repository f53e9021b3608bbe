import {
  boundsOf,
  boxAround,
  clamp,
  contains,
  distance,
  grown,
  overlapArea,
  type Box,
  type Point,
  type Size,
} from '../geometry';
import { pointOn, type Curve } from './edge-shapes';

/** A label and the places where it could go, the most wanted first. */
export interface Label {
  places: Box[];
  /** The edge on which it is meant to sit. */
  edge?: number;
}

export interface Obstacles {
  nodes: Box[];
  curves: Curve[];
  room: Box;
}

// Costs, in square pixels of overlap.
const FOR_EACH_PLACE_DOWN = 4;
const FOR_EACH_POINT_OF_AN_EDGE = 40;
const OUTSIDE_SHARE = 0.25;
const ROUNDS = 4;

/** An edge is tested at points this far apart, so that even a short label cannot slip between. */
const POINT_SPACING = 5;
const POINTS_ON_AN_EDGE = { least: 20, most: 120 };
/** Leaves room for a thick line and an arrowhead. */
const CLEARANCE = 3;

/** Round a node, starting above it. */
export function placesAround(centre: Point, radius: number, size: Size): Box[] {
  const turns = [-90, 90, 0, 180, -45, -135, 45, 135, -68, -112, 68, 112, -22, 22, -158, 158];
  return turns.map((degrees) => {
    const [dx, dy] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const stretch = 1 / Math.max(Math.abs(dx), Math.abs(dy));
    const x = centre.x + dx * (radius + (stretch * size.width) / 2);
    const y = centre.y + dy * (radius + (stretch * size.height) / 2);
    return boxAround({ x, y }, size);
  });
}

export function placesAlong(curve: Curve, size: Size): Box[] {
  return [0.5, 0.38, 0.62, 0.27, 0.73, 0.17, 0.83].map((share) =>
    boxAround(pointOn(curve, share), size),
  );
}

function pointsAlong(curve: Curve): Point[] {
  const wanted = Math.ceil(distance(curve[0], curve[3]) / POINT_SPACING);
  const count = clamp(wanted, POINTS_ON_AN_EDGE.least, POINTS_ON_AN_EDGE.most);
  return Array.from({ length: count }, (_, index) => pointOn(curve, index / (count - 1)));
}

/** The cost of each of a label's places, other labels apart. */
function fixedCosts(label: Label, { nodes, room }: Obstacles, traces: Point[][]): number[] {
  const reach = grown(boundsOf(label.places), CLEARANCE);
  const nearNodes = nodes.filter((node) => overlapArea(node, reach) > 0);
  const nearPoints = traces.flatMap((trace, edge) =>
    edge === label.edge ? [] : trace.filter((point) => contains(reach, point)),
  );
  return label.places.map((place, order) => {
    const onNodes = nearNodes.reduce((sum, node) => sum + 3 * overlapArea(place, node), 0);
    const cleared = grown(place, CLEARANCE);
    const onEdges = nearPoints.filter((point) => contains(cleared, point)).length;
    const outside = place.width * place.height - overlapArea(place, room);
    return (
      order * FOR_EACH_PLACE_DOWN +
      onNodes +
      onEdges * FOR_EACH_POINT_OF_AN_EDGE +
      outside * OUTSIDE_SHARE
    );
  });
}

/** Moves each label in turn to where it covers least, for a few rounds. */
export function placeLabels(labels: Label[], obstacles: Obstacles): Box[] {
  const traces = obstacles.curves.map(pointsAlong);
  const costs = labels.map((label) => fixedCosts(label, obstacles, traces));
  const reaches = labels.map((label) => grown(boundsOf(label.places), 2));
  const neighbours = reaches.map((reach, index) =>
    reaches.flatMap((other, at) => (at !== index && overlapArea(reach, other) > 0 ? [at] : [])),
  );

  const chosen: Box[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    labels.forEach(({ places }, index) => {
      const others = neighbours[index].flatMap((other) => chosen.at(other) ?? []);
      const totals = places.map((place, order) => {
        const spaced = grown(place, 2);
        return others.reduce(
          (sum, other) => sum + 4 * overlapArea(spaced, other),
          costs[index][order],
        );
      });
      chosen[index] = places[totals.indexOf(Math.min(...totals))];
    });
  }
  return chosen;
}
