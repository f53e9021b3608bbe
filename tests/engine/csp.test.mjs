import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { loadEngine } from '../../dist/engine/index.mjs';
import { arePeacefulQueens, minimalSudoku, solvesSudoku } from './puzzles.mjs';
import { seeded } from './random.mjs';

const engine = await loadEngine();
const { csp } = engine;

const NAMES = ['A', 'B', 'C', 'D'];
const VALUES = [1, 2, 3, 4];
const STRATEGIES = ['none', 'forward-checking', 'arc-consistency', 'all-different'].flatMap(
  (inference) =>
    ['given', 'fewest-values', 'degree', 'dom-wdeg'].flatMap((variableOrder) =>
      ['given', 'least-constraining'].map((valueOrder) => ({
        inference,
        variableOrder,
        valueOrder,
      })),
    ),
);

/** Each as the model writes it, and as JavaScript does. */
const PAIR_RULES = [
  ['x < y', (x, y) => x < y],
  ['x != y', (x, y) => x !== y],
  ['abs(x - y) >= 2', (x, y) => Math.abs(x - y) >= 2],
  ['(x - 3) div 2 != y mod 2 - 1', (x, y) => Math.floor((x - 3) / 2) !== (y % 2) - 1],
  ['x > 2 -> y = 1 or y = x', (x, y) => x <= 2 || y === 1 || y === x],
  ['allowed (x, y): (1, 2), (2, 2), (3, 4)', (x, y) => ['12', '22', '34'].includes(`${x}${y}`)],
];
const WIDE_RULES = [
  ['x + y = z + 1', (x, y, z) => x + y === z + 1],
  ['alldifferent(x, y, z)', (x, y, z) => new Set([x, y, z]).size === 3],
];

function randomProblem(seed, kinds) {
  const { below, pick } = seeded(seed);
  const rules = Array.from({ length: 2 + below(3) }, () => {
    const [form, holds] = pick(kinds);
    const rest = [...NAMES.keys()];
    const scope = Array.from({ length: holds.length }, () => rest.splice(below(rest.length), 1)[0]);
    const line = form.replace(/\b[xyz]\b/g, (slot) => NAMES[scope['xyz'.indexOf(slot)]]);
    return { line, scope, holds: (values) => holds(...scope.map((one) => values[one])) };
  });
  const text = [`var ${NAMES} in 1..4`, ...rules.map(({ line }) => line)].join('\n');
  return { rules, problem: { kind: 'model', text } };
}

const EVERY_ASSIGNMENT = NAMES.reduce(
  (all) => all.flatMap((start) => VALUES.map((value) => [...start, value])),
  [[]],
);

test('every method and ordering finds what brute force finds in a typed model', () => {
  const counts = new Set();
  for (let seed = 1; seed <= 60; seed++) {
    const { rules, problem } = randomProblem(seed, [...PAIR_RULES, ...WIDE_RULES]);
    const expected = EVERY_ASSIGNMENT.filter((one) => rules.every(({ holds }) => holds(one))).map(
      String,
    );
    counts.add(expected.length);
    for (const strategy of STRATEGIES) {
      const { solutions } = csp.solutions(problem, strategy);
      const found = solutions.map((one) => String(one.map((position) => VALUES[position])));
      assert.deepEqual(found.sort(), expected, problem.text);
    }
    const local = csp.solve(problem, { method: 'min-conflicts', seed, maxSteps: 5000 });
    assert.equal(expected.includes(String(local.values)), expected.length > 0, problem.text);
  }
  assert.ok(counts.has(0) && counts.size > 15);
});

test('each revision of AC-3 removes just the values without support, and names a true support', () => {
  let revisions = 0;
  for (let seed = 1; seed <= 100; seed++) {
    const { rules, problem } = randomProblem(seed, PAIR_RULES);
    const { constraints } = csp.model(problem);
    const domains = NAMES.map(() => [...VALUES.keys()]);
    const supportOf = (target, source, position) =>
      domains[source].find((other) => {
        const values = { [target]: VALUES[position], [source]: VALUES[other] };
        return rules.every(
          ({ scope, holds }) => scope.some((one) => !values[one]) || holds(values),
        );
      });
    const { events, status } = csp.trace(problem, { search: false });
    for (const { variable, constraint, removed, supports, choices } of events.slice(1)) {
      const source = constraints[constraint].find((one) => one !== variable);
      const found = domains[variable].map((position) => supportOf(variable, source, position));
      const lost = domains[variable].filter((_, place) => found[place] === undefined);
      assert.deepEqual(
        removed.map(({ position }) => position),
        lost,
      );
      assert.deepEqual(
        supports,
        found.filter((one) => one !== undefined),
      );
      domains[variable] = domains[variable].filter((position) => !lost.includes(position));
      assert.equal(choices, domains[variable].length);
      revisions++;
    }
    if (status === 'unsatisfiable') continue;
    for (const [a, b] of constraints.flatMap((pair) => [pair, pair.toReversed()])) {
      assert.ok(domains[a].every((position) => supportOf(a, b, position) !== undefined));
    }
  }
  assert.ok(revisions > 300);
});

test('a constraint with too many combinations is said to wait', () => {
  const text = 'var A, B, C, D in 1..20\nA + B + C = D + 100';
  const { events, status } = csp.trace({ kind: 'model', text }, { search: false });
  assert.equal(status, 'undecided');
  assert.deepEqual(
    events.slice(1).map(({ isPostponed }) => isPostponed),
    Array(4).fill(true),
  );
  assert.equal(csp.count({ kind: 'model', text }), 0);
});

test('the formulations that the page typesets are the true models', () => {
  const puzzles = {
    queens: [{ kind: 'queens', n: 8 }, 28],
    rows: [{ kind: 'octopi', m: 3, model: 'rows' }, 36],
    blocks: [{ kind: 'octopi', m: 3, model: 'blocks' }, 18],
  };
  for (const [name, [puzzle, constraints]] of Object.entries(puzzles)) {
    const file = new URL(`../../site/src/labs/csp/views/models/${name}.csp`, import.meta.url);
    const verdict = csp.check(puzzle, { text: readFileSync(file, 'utf8') }).at(-1);
    assert.deepEqual([verdict.wronglyAllowed, verdict.wronglyForbidden], [null, null]);
    assert.deepEqual(
      [verdict.constraints, csp.describe(puzzle).constraints],
      [constraints, constraints],
    );
  }
});

test('a Sudoku reads alike as a line, a grid and a spreadsheet', () => {
  const line = minimalSudoku(engine, 1);
  const rows = line.match(/.{9}/g).map((row) => [...row]);
  const forms = [
    line,
    line.replaceAll('.', '0'),
    `Title,,,,,,,,\n,,,,,,,,\n${rows.join('\n').replaceAll('.', '0').replace(/\d/g, '$&.0')}\n,,,,,,,,`,
    `\ufeffGrid 01\r\n${rows.map((row) => row.join(' ')).join('\r\n\r\n')}`,
    ...[',', ';', '\t'].map((mark) =>
      rows.map((row) => row.join(mark).replaceAll('.', '')).join('\n'),
    ),
  ];
  for (const text of forms)
    assert.ok(solvesSudoku(csp.solve({ kind: 'sudoku', text }).values, line), text);
});

test('local search places many queens, alike for one seed', () => {
  const place = (seed) => csp.solve({ kind: 'queens', n: 20_000 }, { seed }).values;
  assert.ok(place(1).length === 20_000 && arePeacefulQueens(place(1)));
  assert.deepEqual(place(1), place(1));
  assert.notDeepEqual(place(1), place(2));
  assert.ok(!arePeacefulQueens([1, 3, 2]));
});

test('a budget is no verdict, and a long count reports its progress', () => {
  assert.equal(csp.solve({ kind: 'queens', n: 3 }).status, 'unsatisfiable');
  assert.equal(csp.solve({ kind: 'queens', n: 8 }, { maxSteps: 3 }).status, 'limit');
  assert.equal(csp.repairs({ kind: 'queens', n: 3 }).status, 'limit');
  assert.throws(() => csp.count({ kind: 'queens', n: 20 }, { maxSteps: 1000 }), {
    name: 'LimitError',
  });
  const onProgress = ({ count }) => {
    if (count > 0) throw new Error('Enough.');
  };
  assert.throws(() => csp.count({ kind: 'queens', n: 17 }, { onProgress }), /Enough/);
  assert.equal(csp.count({ kind: 'queens', n: 8 }), 92);
});

test('bad input names its cause and its line', () => {
  const faults = [
    [{ kind: 'model', text: 'var A in 1..3;  # fine\nA < B' }, 2, /“B” is not known/],
    [{ kind: 'model', text: 'var A in 1..3; A > 1' }, 1, /one statement on each line/],
    [{ kind: 'colouring', text: 'p edge 2 1\n\ne 1 5', colours: 2 }, 3, /from 1 to 2/],
    [{ kind: 'sudoku', text: '123456789\n12x' }, 2, /“x” is not a cell/],
    [{ kind: 'octopi', m: 9 }, undefined, /2 to 8/],
  ];
  for (const [problem, line, message] of faults) {
    assert.throws(() => csp.solve(problem), { name: 'InputError', line, message });
  }
});

test('tokens come in one spelling, with the comment of their line', () => {
  const [{ tokens, comment }] = csp.tokens('\n"for" ≠ 2 && x // why');
  assert.deepEqual(
    tokens.map(({ kind, text }) => `${kind} ${text}`),
    ['name for', 'sign !=', 'number 2', 'sign and', 'name x'],
  );
  assert.equal(comment, 'why');
});
