// The registry: every export of this file is a format.

export { aispaceGraph } from './graphs/aispace.js';
export { berkeley } from './graphs/berkeley.js';
export { dimacs } from './graphs/dimacs.js';
export { dot } from './graphs/dot.js';
export { graphText } from './graphs/graph-text.js';
export { graphml } from './graphs/graphml.js';
export { facts, literals } from './graphs/program.js';
export { table } from './graphs/table.js';

export { coordinateList } from './cities/coordinates.js';
export { distanceTable } from './cities/distances.js';
export { tsplib } from './cities/tsplib.js';
export { maze } from './grids/maze.js';
export { movingAiMap } from './grids/moving-ai.js';
export { rectangles } from './grids/rectangles.js';
export { labelledTree } from './trees/labelled.js';
export { leafList } from './trees/leaves.js';
export { treeOfPairs } from './trees/pairs.js';
export { treeText } from './trees/tree-text.js';
export { connect4Board } from './boards/connect4-board.js';
export { connect4Moves } from './boards/connect4-moves.js';
export { sizedSudoku } from './boards/sized-sudoku.js';
export { sudoku } from './boards/sudoku.js';
export { aispaceProblem } from './constraints/aispace.js';
export { colouring } from './constraints/colouring.js';
export { modelText } from './constraints/model-text.js';
export { pairsToColour } from './constraints/pairs.js';
export { classAnswers } from './classes/answers.js';
