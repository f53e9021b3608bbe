// Each contender has `search(query)`, which is timed and returns a path, and `cellsOf(path)`.
// What a peer needs done between queries goes in `reset`, which is not timed.

import createGraph from 'ngraph.graph';
import ngraphPath from 'ngraph.path';
import PF from 'pathfinding';

const octile = (across, down) => Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
const isOpen = ({ width, height, cells }, x, y) =>
  x >= 0 && y >= 0 && x < width && y < height && cells[y * width + x] > 0;

export function searchlight(opened, algorithm) {
  return {
    search: ({ from, to }) => opened.search(from, to, { algorithm }).path,
    cellsOf: (path) =>
      Array.from({ length: path.length / 2 }, (_, step) => [path[2 * step], path[2 * step + 1]]),
  };
}

export function pathFindingJs(map, algorithm) {
  const walls = Array.from({ length: map.height }, (_row, y) =>
    Array.from({ length: map.width }, (_cell, x) => (isOpen(map, x, y) ? 0 : 1)),
  );
  const Finder = algorithm === 'jps' ? PF.JumpPointFinder : PF.AStarFinder;
  const finder = new Finder({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: octile,
  });
  const pristine = new PF.Grid(map.width, map.height, walls);
  let grid;
  return {
    // A search spoils its grid.
    reset: () => (grid = pristine.clone()),
    search: ({ from, to }) => finder.findPath(...from, ...to, grid),
    cellsOf: (path) => path,
  };
}

function graphOf(map) {
  const graph = createGraph();
  const idOf = (x, y) => y * map.width + x;
  const forward = [
    [1, 0],
    [-1, 1],
    [0, 1],
    [1, 1],
  ];
  map.cells.forEach((terrain, id) => {
    if (terrain > 0) graph.addNode(id, [id % map.width, Math.floor(id / map.width)]);
  });
  graph.forEachNode(({ id, data: [x, y] }) => {
    for (const [dx, dy] of forward) {
      if (isOpen(map, x + dx, y + dy) && isOpen(map, x + dx, y) && isOpen(map, x, y + dy)) {
        graph.addLink(id, idOf(x + dx, y + dy), Math.hypot(dx, dy));
      }
    }
  });
  return { graph, idOf };
}

export function ngraph(map) {
  const { graph, idOf } = graphOf(map);
  const finder = ngraphPath.aStar(graph, {
    distance: (_from, _to, link) => link.data,
    heuristic: ({ data: a }, { data: b }) => octile(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])),
  });
  return {
    search: ({ from, to }) => finder.find(idOf(...from), idOf(...to)),
    cellsOf: (path) => path.map((node) => node.data),
  };
}
