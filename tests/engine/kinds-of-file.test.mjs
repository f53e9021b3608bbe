// Every format but graphs', as people write them. Each is read without `to`, so it must also win.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { convert, examine } from '../../dist/engine/files.mjs';
import { loadEngine } from '../../dist/engine/index.mjs';

const engine = await loadEngine();
const lines = (...rows) => rows.join('\n');

async function read(to, text, answers) {
  const result = await examine(engine, text, { answers });
  assert.deepEqual([result.to, result.error], [to, undefined], text);
  return result;
}

async function refused(to, text, line, message) {
  await assert.rejects(convert(engine, text, { to }), { name: 'InputError', line, message }, text);
}

const NAMES = ['Ash', 'Old Birch', 'Cedar', 'Elm', 'Fir'];
const DISTANCES = [
  [0, 12, 30, 25, 9.5],
  [12, 0, 14, 28, 22],
  [30, 14, 0, 11, 27],
  [25, 28, 11, 0, 16],
  [9.5, 22, 27, 16, 0],
];
const rowsOf = (cut) => DISTANCES.map(cut);
const table = (rows, separator = ',') => lines(...rows.map((row) => row.join(separator)));
const labelled = (rows) => rows.map((row, city) => [NAMES[city], ...row]);

test('a table of distances keeps its names and its distances, in any shape', async () => {
  const lower = rowsOf((row, city) => row.slice(0, city));
  const upper = rowsOf((row, city) => row.map((cell, other) => (other > city ? cell : '')));
  const dashed = rowsOf((row) => row.map((cell) => cell || '-'));
  const named = [
    table([NAMES, ...DISTANCES]),
    table([
      ['', ...NAMES, 'Total'],
      ...labelled(rowsOf((row) => [...row, 99])),
      ['Total', 9, 9, 9, 9, 9],
    ]),

    table([['Distances in km'], [], ['City', ...NAMES], ...labelled(dashed)], ';').replaceAll(
      '.',
      ',',
    ),
    table(labelled(DISTANCES), ' '),
    table([['', ...NAMES], ...labelled(lower)], '\t'),
    table([['', ...NAMES.slice(0, -1)], ...labelled(lower).slice(1)]),
    table([['', ...NAMES.slice(1)], ...labelled(upper.map((row) => row.slice(1))).slice(0, -1)]),
    table([['', ...NAMES], ...labelled(upper)]),
    table(labelled(rowsOf((row, city) => row.slice(0, city + 1)))),
    table([['', ...NAMES.toReversed()], ...labelled(rowsOf((row) => row.toReversed()))]),
    `cities = ${JSON.stringify(NAMES)}\nd = np.array(${JSON.stringify(DISTANCES)})`,
    JSON.stringify({ names: NAMES, distances: DISTANCES }),
  ];
  const unnamed = [
    `5\n${table(DISTANCES, ' ')}`,
    table(lower, ' '),
    `5\n${table(
      rowsOf((row, city) => row.slice(0, city + 1)),
      ' ',
    )}`,
    `plane\n5\n${table(
      rowsOf((_, city) => [city + 0.25, 7.5 - city]),
      ' ',
    )}\n${table(DISTANCES, ' ')}`,
    table(rowsOf((row, city) => row.map((cell, other) => (other > city ? cell : 0)))),
    table([['', 1, 2, 3, 4, 5], ...rowsOf((row, city) => [city + 1, ...row])]),
    `[${lines(...rowsOf((row) => ` [${row.join('  ')}]`)).trim()}]`,
  ];
  for (const form of [...named, ...unnamed]) {
    const { text } = await read('cities', form);
    const { names, closed } = engine.tour.describe(text);
    assert.deepEqual([names, closed], [named.includes(form) ? NAMES : [...'12345'], true], form);
    assert.equal(engine.tour.cost(text, names), 12 + 14 + 11 + 16 + 9.5, form);
    assert.equal(
      engine.tour.cost(
        text,
        [0, 2, 4, 1, 3].map((city) => names[city]),
      ),
      132,
      form,
    );
  }
});

test('a table of distances with a fault is never taken as coordinates', async () => {
  const whole = table([NAMES, ...DISTANCES]);
  await refused('cities', whole.replace('14,0,11,27', '14,0,11'), 4, /this row has 4/);
  await refused(
    'cities',
    whole.replaceAll('28', '-'),
    3,
    /no distance between “Old Birch” and “Elm”/,
  );
  await refused('cities', whole.replaceAll('28', '0'), 3, /no distance/);
  await refused('cities', '0 1 9\n5 0 2\n3 7 0', 2, /not symmetric/);
  const slip = await read('cities', whole.replace('12', '21'), {
    'Where the two ways differ, use': 'below',
  });
  assert.equal(engine.tour.cost(slip.text, NAMES), 62.5);
  const { questions } = await examine(engine, '1 10 20\n2 30 45\n3 5 8', { to: 'cities' });
  assert.equal(questions[0].chosen, 'a list of coordinates');
});

test('coordinates are found under their usual headings, and in programs', async () => {
  for (const form of [
    'name,x,y\nA,0,0\nB,30,0\nC,30,40',
    'A: (0, 0)\nB: (30, 0)\nC: (30, 40)',
    '3\nA 0 0\nB 30 0\nC 30 40\nEOF',
    "cities = {'A': (0, 0), 'B': (30, 0), 'C': (30, 40)}",
    "cities = [('A', 0, 0), ('B', 30, 0), ('C', 30, 40)]",
    '[{"name":"A","x":0,"y":0},{"name":"B","x":30,"y":0},{"name":"C","x":30,"y":40}]',
  ]) {
    assert.equal(engine.tour.cost((await read('cities', form)).text, [...'ABC']), 120, form);
  }
  // A quarter of the way round the globe, three times.
  for (const form of [
    'City;Lng;Lat\nPole;0;90\nGulf;0;0\nIsle;-90,0;0',
    '# Ports: name, latitude, longitude\nPole, 90, 0\nGulf, 0, 0\nIsle, 0, -90',
    'Place,Latitude (°),Longitude (°)\nPole,90° N,0° E\nGulf,0°,0°\nIsle,0.0 N,90°00′ W',
    'Pole,90.00,0.00\nGulf,0.00,0.00\nIsle,0.00,-90.00',
  ]) {
    const { text } = await read('cities', form);
    assert.equal(Math.round(engine.tour.cost(text, ['Pole', 'Gulf', 'Isle'])), 30023, form);
  }
  const { notes } = await read('cities', 'Towns\nname,x,y,people\nA,0,0,5\nB,3,0,6\nTotal,3,0,11');
  assert.match(notes.join(), /“people”.*line 1.*line 5/);
  await refused('cities', 'name,x,y\nA,0,0\nB,far,1\nC,1,1', 3, /“far” is not a number/);
});

test('numbered rows of x and y are cities, unless they could be a path or a tree', async () => {
  const rows = (cells) =>
    table(
      Array.from({ length: 12 }, (_, at) => [at + 1, ...cells(at + 1)]),
      ' ',
    );
  const places = rows((city) => [(city * 5) % 13, (city * 7) % 11]);
  const { text } = await read('cities', places);
  const closed = await read('cities', `12\n${places}\n9`);
  assert.equal(closed.text, text);
  assert.match(closed.notes.join(), /line 14 \(“9”\)/);
  await read(
    'graph',
    rows((node) => [(node % 12) + 1, 3]),
  );
  await read(
    'graph',
    rows((node) => [Math.floor(node / 2), 3]),
  );
});

test('degrees are found beside a number and a count', async () => {
  const { text } = await read(
    'cities',
    lines(
      '1 Pole 5 90.000 0.000',
      '2 Gulf 7 0.000 0.000',
      '3 Isle 9 0.000 -90.000',
      '4 Reef 2 0.000 -45.000',
    ),
  );
  assert.equal(Math.round(engine.tour.cost(text, ['Pole', 'Gulf', 'Reef', 'Isle'])), 30023);
});

test('the lines of a program are no triangle of distances', async () => {
  const program = lines(
    'depth = 3',
    'tree = [3, [',
    '[5, [[9, [[2, [], []]]]]],',
    '[8, [[3, [], []]]],',
    '[1, [], []]',
    ']]',
  );
  assert.notEqual((await examine(engine, program)).to, 'cities');
});

const MAZE = ['#######', '#..#.G#', '#.##..#', '#S...##', '#######'];
const drawn = (symbols, between = '') =>
  MAZE.map((row) => Array.from(row, (cell) => symbols['#.SG'.indexOf(cell)]).join(between));

test('a maze is the same in any symbols, and its marks set the ends', async () => {
  const map = `type octile\nheight 5\nwidth 7\nmap\n${lines(...drawn('@...'))}\n`;
  const marked = [
    lines('Maze 1', '5 7', ...MAZE, 'Good luck!'),
    lines(...drawn('# AB')),
    lines(...drawn('#*SG')),
    lines(...drawn('#+MC')),
    lines(...MAZE.with(2, '#.##ab#')),
    MAZE.join('\n\n'),
    lines(...drawn('% P.')),
    lines(...drawn('%-P.')),
    lines(...drawn('X SE')),
    lines(...drawn('█ SG')),
    lines(...drawn('# SG', ' ')),
    lines(...drawn('#.SG', ' ')),
    lines(...drawn('10SG', ',')),
    lines(...drawn(['#', '', 'S', 'G'], '\t')),
    lines(...drawn('1023', ' ')),
    `maze = ${JSON.stringify(MAZE)}`,
    `int[][] maze = {\n${lines(...drawn('1023', ', ').map((row) => `  {${row}},`))}\n};`,
    `grid = [${drawn('1000', ',').map((row) => `[${row}]`)}]\nstart = (3, 1)\ngoal = (1, 5)`,
  ];
  for (const form of [
    ...marked,
    lines('7 5', ...drawn('1000')),
    lines(...drawn('0111', ' ')),
    map,
  ]) {
    const { text, start, goal } = await read('grid', form);
    assert.equal(text, map, form);
    assert.deepEqual([start, goal].flat().join(), marked.includes(form) ? '1,3,5,1' : ',', form);
  }
  assert.match((await read('grid', marked[0])).notes.join(), /line 1.*line 2.*line 8/);
  assert.match(
    (await read('grid', lines(...drawn('1000')), { 'Walls are': '0' })).text,
    /map\n\.{7}\n\.@@/,
  );
  assert.match((await read('grid', '..@..\n..@5.\n.....')).text, /\n\.\.@5\.\n/);
  await refused('grid', lines(...MAZE.with(2, '#.##.#')), 3, /6 cells, but the maze is 7 wide/);
});

test('walls may be rectangles', async () => {
  const text = lines(
    '[3,5] // rows, columns',
    '(0,2)',
    '(4,0) | (4,2)',
    '(1,1,1,2)',
    '(3, 0, 1, 1)',
  );
  const { text: map, start, goal } = await read('grid', text, { 'Of the goals, use': '2' });
  assert.deepEqual([map.split('map\n')[1], start, goal], ['...@.\n.@...\n.@...\n', [0, 2], [4, 2]]);
  await refused('grid', `${text}\n(4,1,2,1)`, 6, /leaves the grid/);
  await refused('grid', `${text}\n(0,2,1,1)`, 2, /in a wall/);
  await refused('grid', `${text}\n(0,2,1)`, 6, /width and height/);
});

test('records of children are a tree, even without names', async () => {
  const node = (...values) => ({ children: values.map((value) => ({ value })) });
  const { text } = await read('tree', JSON.stringify({ children: [node(4, 9), node(1, 7)] }));
  assert.equal(text.replaceAll(/\s/g, ''), '[[4,9],[1,7]]');
});

test('a tree may be lines of lists, or sets of pairs', async () => {
  const tight = async (text, answers) =>
    (await read('tree', text, answers)).text.replaceAll(/\s/g, '');
  assert.equal(await tight('a: [b, c]\nb: [d, e]\nc=7\nd=-4\ne=3'), 'a:[b:[d:-4,e:3],c:7]');
  const pairs = '{(A,MAX),(B,MIN)} {(A,B),(A,7),(B,4),(B,-3)}\n{(P,MIN)} {(P,1),(P,2)}';
  assert.equal((await examine(engine, pairs, { prefer: ['graph'] })).to, 'tree');
  assert.equal(await tight(pairs), 'A:max[B:min[4,-3],7]');
  assert.equal(await tight(pairs, { 'Of the trees, use': '2' }), 'P:min[1,2]');
  await refused(
    'tree',
    '{(A,MAX),(B,MIN),(C,MAX)}\n{(A,1),(B,C),(C,B)}',
    1,
    /not beneath the root/,
  );
  await refused('tree', '{(A,MAX)}\n{(A,1),(A,B)}', 2, /“B” has no kind/);
});

test('degrees may have a typographer’s minus and any ring', async () => {
  const { text } = await read(
    'cities',
    'Town,Latitude,Longitude\nAsh,40.5∘,−8.25∘\nElm,38.0˚,−7.5˚\nFir,41.5°,−8.0°',
  );
  assert.match(text, /40\.5 -8\.25/);
});

test('a tree keeps its names, however a program holds it', async () => {
  const record = (name, ...children) => ({ name, children });
  const leaf = (name, value) => ({ name, value });
  for (const form of [
    'R: [P: [a: 4, b: 9], Q: [c: 2, d: -8]]',
    '(R (P (a 4) (b 9)) (Q (c 2) (d -8)))',
    "['R', ['P', ('a', 4), ('b', 9)], ['Q', ('c', 2), ('d', -8)]]",
    "('R', [('P', [('a', 4), ('b', 9)]), ('Q', [('c', 2), ('d', -8)])])",
    '{"R": {"P": {"a": 4, "b": 9}, "Q": {"c": 2, "d": -8}}}',
    "t = {'P': ['a', 'b'], 'R': ['P', 'Q'], 'Q': ['c', 'd'], 'a': 4, 'b': 9, 'c': 2, 'd': -8}",
    "t = {'R': ['P', 'Q'], 'P': ['a', 'b'], 'Q': ['c', 'd'], 'a': []}\nv = {'a': 4, 'b': 9, 'c': 2, 'd': -8}",
    'R: P Q\nP -> a, b\nQ: c d\na = 4\nb = 9\nc = 2\nd = -8',
    JSON.stringify(
      record(
        'R',
        record('P', leaf('a', 4), leaf('b', 9)),
        record('Q', leaf('c', 2), leaf('d', -8)),
      ),
    ),
  ]) {
    const { nodes } = engine.tree.trace({ text: (await read('tree', form)).text });
    assert.equal(
      nodes.map(({ name, value }) => name + (value ?? '')).join(' '),
      'R P a4 b9 Q c2 d-8',
      form,
    );
  }
  const odd = await read('tree', `tree = {'1st "move"': {'[x]': {'#': 1}}}`);
  assert.deepEqual(
    engine.tree.trace({ text: odd.text }).nodes.map(({ name }) => name),
    ['1st "move"', '[x]', '#'],
  );
  assert.equal(
    (await read('tree', 'tree = [[3,12,8],[2,4,6],[14,5,2]] # mine')).format,
    'tree text',
  );
  await refused('tree', "x = 1\nt = {'A': ['B', 'C'], 'B': [1]}", 2, /“C” has no value/);
  await refused('tree', "{'A': ['B'], 'B': ['C', 1], 'C': ['B']}", 1, /beneath itself/);
});

test('a tree keeps its kinds, chances and inner values', async () => {
  const textOf = async (form) => (await read('tree', form)).text.replaceAll(/\s/g, '');
  const leaf = (value, p) => ({ value, p });
  const worst = { type: 'MIN', children: [4, 5] };
  for (const form of [
    'max[chance[0.9: 2, 0.1: 3], min[4, 5]]',
    '(max (chance (0.9 2) (0.1 3)) (min 4 5))',
    "('MAX', [('EXP', [(0.9, 2), (0.1, 3)]), ('MIN', [4, 5])])",
    "{'max': [{'chance': {0.9: 2, 0.1: 3}}, {'min': [4, 5]}]}",
    JSON.stringify({ kind: 'max', children: [{ children: [leaf(2, 0.9), leaf(3, 0.1)] }, worst] }),
    JSON.stringify({
      player: 'max',
      children: [{ type: 'chance', probabilities: [0.9, 0.1], children: [2, 3] }, worst],
    }),
  ]) {
    assert.equal(await textOf(form), 'max[chance[0.9:2,0.1:3],min[4,5]]', form);
  }
  for (const form of [
    'A: min[B: min[1, 2] = 7]',
    "t = {'A': ['B'], 'B': [1, 2]}\nkinds = {'A': 'min', 'B': 'min'}\nh = {'B': 7}",
  ]) {
    assert.equal(await textOf(form), 'A:min[B:min[1,2]=7]', form);
  }
  assert.equal(await textOf('chance[1,2,3]'), 'chance[1,2,3]');
  assert.equal(await textOf("('A', 'min', [('B', 'min', [1, 2])])"), 'A:min[B:min[1,2]]');
  await refused('tree', "x = 1\nt = ('chance', [(0.5, 2), (0.6, 3)])", 2, /add up to 1, not 1.1/);
});

test('a flat list of leaves is asked for its shape', async () => {
  const shaped = async (...given) => (await read('tree', ...given)).text.replaceAll(/\s/g, '');
  assert.equal(
    await shaped('scores = [3, 5, 2, 9, 12, 5, 23, 23]'),
    '[[[3,5],[2,9]],[[12,5],[23,23]]]',
  );
  assert.equal(await shaped('3 12 8 2 4 6 14 5 -2'), '[[3,12,8],[2,4,6],[14,5,-2]]');
  const answers = { 'From the root down, the children number': '3 × 2' };
  assert.equal(await shaped('1,5; 2; 3; 4; 5; 16', answers), '[[1.5,2],[3,4],[5,16]]');
});

test('a Connect Four board is the same in any symbols, either way up', async () => {
  const { rows } = engine.game.state({ game: 'connect4', moves: '44531' });
  const cells = (symbols) =>
    rows.map((row) => Array.from(row, (cell) => symbols['.xo'.indexOf(cell)]));
  const printed = (board) => `[${lines(...board.map((row) => ` [${row.join(' ')}]`)).trim()}]`;
  for (const form of [
    printed(cells(['0.', '1.', '2.'])),
    printed(cells(["' '", "'X'", "'O'"])),
    table([Array(7).fill(''), ...cells(['0.0e+00', '1.0e+00', '2.0e+00'])]),
    printed(cells([' 0', '-1', ' 1']).reverse()),
    `board = ${JSON.stringify(cells([null, 'R', 'Y']))}`,
    JSON.stringify(
      [0, 1, 2, 3, 4, 5, 6].map((x) =>
        cells('.xo')
          .map((row) => row[x])
          .reverse(),
      ),
    ),
    lines(' 1 2 3 4 5 6 7', ...cells(' XO').map((row) => `|${row.join('|')}|`), '---------------'),
    lines('+---------------+', ...cells('.xo').map((row) => `| ${row.join(' ')} |  x is to move`)),
    lines(...rows),
    '44531',
    'moves = [3, 3, 4, 2, 0]',
  ]) {
    const moves = engine.connect4.readPosition((await read('connect4', form)).text);
    assert.deepEqual(engine.game.state({ game: 'connect4', moves }).rows, rows, form);
  }
  await refused('connect4', lines('My game', ...rows.with(2, 'o......')), 4, /floats/);
  await refused('connect4', lines(...rows.slice(1)), 5, /6 rows/);
});

const SUDOKU = [
  '.2.4.6.8.',
  '456789123',
  '.........',
  '234567891',
  '.6.8.1.3.',
  '891234567',
  '3.5.7.9.2',
  '678912345',
  '.1.3.5.7.',
];

test('a Sudoku is the same with any blank and any rules', async () => {
  const blanks = (blank) => SUDOKU.map((row) => row.replaceAll('.', blank));
  const ruled = (rows, rule) =>
    lines(...rows.flatMap((row, y) => (y % 3 === 2 ? [row, rule] : row)));
  for (const form of [
    lines(...blanks('-')),
    lines('9', ...blanks('x')),
    `easy ${blanks('0').join('')} 1.2`,
    ruled(
      blanks('-').map((row) => row.replaceAll(/.../g, '|$&')),
      '-------------',
    ),
    ruled(SUDOKU, '---------'),
    lines(...blanks(' ')),
    table(
      SUDOKU.map((row) => Array.from(row, (cell) => cell.replace('.', ''))),
      ';',
    ),
    `board = ${JSON.stringify(blanks('0').map((row) => Array.from(row, Number)))}`,
  ]) {
    assert.equal((await read('sudoku', form)).text, `${lines(...SUDOKU)}\n`, form);
  }
  const two = lines('Easy', ...SUDOKU, 'Hard', ...SUDOKU.toReversed());
  const { text, questions } = await read('sudoku', two, { 'Of the Sudokus, use': '2' });
  assert.deepEqual([text.slice(0, 9), questions[0].choices], [SUDOKU[8], { 1: 'Easy', 2: 'Hard' }]);
  await refused('sudoku', lines(...SUDOKU.with(3, '23456789')), 4, /this row has 8/);
});

test('a Sudoku of another size becomes a model', async () => {
  const count = async (input) =>
    engine.csp.count({ kind: 'model', text: (await read('model', input)).text });
  // Of the 288 grids of 4×4, one in 4! begins with a given row.
  for (const form of ['1234\n....\n....\n....', 'b = [[1,2,3,4],[0,0,0,0],[0,0,0,0],[0,0,0,0]]'])
    assert.equal(await count(form), 12, form);
  const six = ['120456', '056123', '234501', '501234', '345610', '612045'];
  assert.equal(await count(table(six.map((row) => [...row]))), 1);
  await read('graph', '0 1 0 2\n1 0 3 0\n0 3 0 4\n2 0 4 0');
});

test('where graphs are preferred, what is plainly another kind is still that', async () => {
  const triangle = [7, 6, 5, 4, 3, 2, 1].map((length) =>
    Array.from({ length }, (_, at) => 2 + ((at * length) % 7)),
  );
  for (const [to, text] of [
    ['tree', 'a: [b, c]\nb: [d, e]\nc=7\nd=-4\ne=3'],
    ['cities', triangle.join('\n')],
    ['grid', '%%%%%%%%\n%     S%\n% %% %%%\n%E %%  %\n%%%%%%%%'],
  ]) {
    const result = await examine(engine, text, { prefer: ['graph'] });
    assert.deepEqual([result.to, result.error], [to, undefined], text);
  }
});

test('edges and costs are not taken for any of these', async () => {
  for (const form of [
    'edges = [(0,1,4),(1,2,3),(0,2,9)]',
    '1 2 5\n2 3 4\n3 4 7\n4 5 1',
    '0 1 1 0\n1 0 0 1\n1 0 0 1\n0 1 1 0',
    "{'S': {'A': 1, 'B': 4}, 'A': {'G': 2}, 'B': {'C': 1}}",
    "g = {'S': ['A', 'G'], 'A': [], 'G': []}\nh = {'S': 5, 'A': 2, 'G': 0}",
  ]) {
    await read('graph', form);
  }
});

test('pairs under a number of colours are a graph to colour', async () => {
  const { text, colours } = await read('colouring', '# A triangle\ncolors = 2\n0,1\n1,2\n2,0');
  assert.deepEqual([text, colours], ['p edge 3 3\ne 1 2\ne 2 3\ne 3 1\n', 2]);
  await refused('colouring', 'colours: 3\n1 2\n2 3\n3 4\n4 five', 5, /two vertices/);
});

test('a loop in a graph to colour is left out, and named', async () => {
  const { text, notes } = await read('colouring', 'c a path\np edge 3 3\ne 1 2\ne 2 2\ne 2 3');
  assert.equal(engine.csp.count({ kind: 'colouring', text, colours: 3 }), 12);
  assert.match(notes.join(), /vertex 2/);
});

test('an AIspace problem becomes the same model through either call', async () => {
  const xml = lines(
    '<CSPIF><CSP><VARIABLE TYPE="String"><NAME>my x</NAME><VALUE>a</VALUE><VALUE>in</VALUE>',
    '</VARIABLE><VARIABLE><NAME>Y</NAME><VALUE>1</VALUE><VALUE>2</VALUE></VARIABLE>',
    '<CONSTRAINT TYPE="Custom"><GIVEN>my x</GIVEN><GIVEN>Y</GIVEN><TABLE>F T T T</TABLE>',
    '</CONSTRAINT><!-- <CONSTRAINT> --><CONSTRAINT TYPE="Equals"><GIVEN>Y</GIVEN>',
    '<ARGS>2, complement</ARGS></CONSTRAINT></CSP></CSPIF>',
  );
  const model = lines(
    'var "my x" in {a, "in"}',
    'var Y in {1, 2}',
    'allowed ("my x", Y): (a, 2), ("in", 1), ("in", 2)',
    'Y != 2\n',
  );
  assert.equal(engine.csp.importAispace(xml), model);
  for (const form of [xml, model]) assert.equal((await read('model', form)).text, model);
  await refused('model', xml.replace('Equals', 'Queens'), 4, /“Queens” cannot be imported/);
  for (const wrong of [xml.slice(0, 200), 7]) {
    assert.throws(() => engine.csp.importAispace(wrong), { name: 'InputError' });
  }
});
