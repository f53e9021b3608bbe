import assert from 'node:assert/strict';
import { test } from 'node:test';
import { convert, examine } from '../../dist/engine/files.mjs';
import { InputError, loadEngine } from '../../dist/engine/index.mjs';
import { workbook } from './workbook.mjs';

const engine = await loadEngine();

/** "S>A 2" runs one way and "S-A 2" both; then come each h that is not 0, and the ends. */
function outline(text) {
  const { nodes, edges, start, goals } = engine.graph.read(text);
  const name = (node) => nodes[node].name;
  return [
    edges.map(
      ({ from, to, cost, oneWay }) => `${name(from)}${oneWay ? '>' : '-'}${name(to)} ${cost}`,
    ),
    nodes.flatMap((node) => (node.h ? `${node.name}=${node.h}` : [])).sort(),
    start === null ? [] : `from ${name(start)}`,
    goals.map((goal) => `to ${name(goal)}`),
  ]
    .flat()
    .join(', ');
}

const read = async (input, options) => outline((await convert(engine, input, options)).text);

const BOTH = 'S-A 2, S-B 5, A-B 1, B-G 3';
const ONE = BOTH.replaceAll('-', '>');
const H = 'A=4, B=3, S=6';
const ENDS = 'from S, to G';
const ROWS = 'S,A,2\nS,B,5\nA,B,1\nB,G,3\n';
const SPACED = ROWS.replaceAll(',', ' ');
const H_ROWS = 'S,6\nA,4\nB,3\nG,0\n';
const NUMBERED = '0-1 2, 0-2 5, 1-2 1, 2-3 3';
const unweighted = (edges) => edges.replaceAll(/ \d+(?=,|$)/g, ' 1');

const FORMS = {
  'edge lists': [
    [ROWS, BOTH],
    [`Problem set 3\n\nVon;Nach;Länge\n${ROWS.replaceAll(',', ';')}Total;;11`, BOTH],
    [`Details,,Values\nFrom,To,Cost\n${ROWS}`, BOTH],
    [`Homework 2\n${SPACED}END OF INPUT`, BOTH],
    [`4 4\n${SPACED}S G`, `${BOTH}, ${ENDS}`],
    [`S\nG\n${SPACED}`, `${BOTH}, ${ENDS}`],
    [`Start: S\nGoal: G\n${ROWS}`, `${BOTH}, ${ENDS}`],
    [`start S\ngoal G\n${SPACED}`, `${BOTH}, ${ENDS}`],
    ['4 4\n0 1 2\n0 2 5\n1 2 1\n2 3 3', NUMBERED],
    ['4\n4\n0 1 2\n0 2 5\n1 2 1\n2 3 3\n0 3', `${NUMBERED}, from 0, to 3`],
    ['1,2,5\n2,3,4\n1,3,10', '1-2 5, 2-3 4, 1-3 10'],
    ['0 1\n0 2\n1 2\n2 3', unweighted(NUMBERED)],
    ['S 1 2\nS 2 5\n1 2 1\n2 G 3', 'S-1 2, S-2 5, 1-2 1, 2-G 3'],
    ['1,S,A,2\n2,S,B,5\n3,A,B,1\n4,B,G,3', BOTH],
    ['S,left,A,2\nS,right,B,5\nA,up,B,1\nB,left,G,3', BOTH],
    ['2,S,A\n5,S,B\n1,A,B\n3,B,G', BOTH],
    [',km,target,source\n0,7,Q,P\n1,8,P,Q\nTotal,15,,', 'P>Q 7, Q>P 8'],
    ['from,to,cost,h\nS,A,2,4\nS,B,5,3\nA,B,1,3\nB,G,3,0', `${BOTH}, A=4, B=3`],
    ['Node,Neighbour,Cost,Heuristic\nS,A,2,6\nS,B,5,6\nA,B,1,4\nB,G,3,3\nG,,,0', `${BOTH}, ${H}`],
    ['from,to,cost,one_way\nS,A,2,yes\nA,G,1,no', 'S>A 2, A-G 1'],
    ['| From | To | Cost |\n|---|---|---|\n| S | A | 2 |\n| A | G | 1 |', 'S-A 2, A-G 1'],
    ['S A 2,5\nA G 1,25', 'S-A 2.5, A-G 1.25'],
    ['S,A,2\nA,S,2\nA,G,1\nG,A,1', 'S-A 2, A-G 1'],
    ['Start,A,2\nA,Goal,1\nStart,Goal,7', 'Start-A 2, A-Goal 1, Start-Goal 7'],
    ['Node1,Node2,5\nNode2,Node3,4', 'Node1-Node2 5, Node2-Node3 4'],
    ['Node 1,Node 2,5\nNode 2,Node 3,4', 'Node 1-Node 2 5, Node 2-Node 3 4'],
    ['#a,#b,5\n#b,#c,4\n# a remark\n#c,#a,1', '#a-#b 5, #b-#c 4, #c-#a 1'],
    ['sep=;\nS, east;A;2\nA;G;1', 'S, east-A 2, A-G 1'],
    ['P,Q\nQ,"R, ""S"""', 'P-Q 1, Q-R, "S" 1'],
    ['Cluj-Napoca,Arad,5\nArad,Baia-Mare,4', 'Cluj-Napoca-Arad 5, Arad-Baia-Mare 4'],
  ],
  'two tables': [
    [`A*\nS\nG\n4\n${SPACED}4\n${H_ROWS.replaceAll(',', ' ')}`, `${BOTH}, ${H}, ${ENDS}`],
    [
      '# Vertices\n# Vertex ID, Cell ID\n0,7\n1,2\n2,9\n3,4\n# Edges\n0,1,2\n0,2,5\n1,2,1\n2,3,3\n# Source and Dest\nS,0\nD,3',
      `${NUMBERED}, from 0, to 3`,
    ],
    [`${ROWS}${H_ROWS}`, `${BOTH}, ${H}`],
    [`${H_ROWS}\n${ROWS}`, `${BOTH}, ${H}`],
    [`Edges:\n${SPACED}\nHeuristics:\n${H_ROWS.replaceAll(',', ' ')}`, `${BOTH}, ${H}`],
    [`Von,Nach,km\n${ROWS}\nStadt,Schätzung\n${H_ROWS}`, `${BOTH}, ${H}`],
    ['from,to,cost,,node,h\nS,A,2,,S,6\nS,B,5,,A,4\nA,B,1,,B,3\nB,G,3,,G,0', `${BOTH}, ${H}`],
    ['id,name,x,y\n1,S,0,0\n2,G,3,4\n\nfrom,to,cost\n1,2,5', 'S-G 5'],
    ['4\n0 6\n1 4\n2 3\n3 0\n4\n0 1 2\n0 2 5\n1 2 1\n2 3 3', `${NUMBERED}, 0=6, 1=4, 2=3`],
    [
      'Nodes:\n1: (0,0)\n2: (3,4)\nEdges:\n(1,2): 5\n(2,1): 6\nOrigin:\n1\nDestinations:\n2',
      '1>2 5, 2>1 6, from 1, to 2',
    ],
    [',S,A,G\nS,0,2,0\nA,2,0,1\nG,0,1,0\n\nS,3\nA,1\nG,0', 'S-A 2, A-G 1, A=1, S=3'],
  ],
  'adjacency lists': [
    ['S 2 A B\nA 2 S B\nB 3 S A G\nG 1 B\nEND', unweighted(BOTH)],
    ['S: A 2, B 5, C 4\nA: B 1, G 3\nB: G 3\nC:\nG:', 'S>A 2, S>B 5, S>C 4, A>B 1, A>G 3, B>G 3'],
    ['S\nG\nS: A,2 B,5\nA: B,1\nB: G,3\nG:', `${ONE}, ${ENDS}`],
    [
      '5\n0 4\n0 1 2\n1 2 3 4\n2 3\n3 4 0\n4 1',
      '0>1 1, 0>2 1, 1>2 1, 1>3 1, 1>4 1, 2>3 1, 3>4 1, 3>0 1, 4>1 1, from 0, to 4',
    ],
    ['S 6 A 2 B 5\nA 4 S 2 B 1\nB 3 S 5 A 1 G 3\nA 4 S 2 B 1\nG 0 B 3', `${BOTH}, ${H}`],
    ['4\nS A 2 B 5\nA B 1\nB G 3\nG', ONE],
    ['S 6 A 2 B 5\nA 4 B 1\nB 3 G 3\nG 0', `${ONE}, ${H}`],
    ['S,0,0,A,2,B,5\nA,1,1,B,1\nB,2,0,G,3\nG,3,3', ONE],
    ['S A B\nA B\nB G', unweighted(ONE)],
    ['S: A, B\nA: B\nB: G\nG:', unweighted(ONE)],
    ['0: 1 2\n1: 2\n2: 3\n3:', unweighted(NUMBERED).replaceAll('-', '>')],
    ['0: (1,2) (2,5)\n1: (2,1)\n2: (3,3)', NUMBERED.replaceAll('-', '>')],
    ['S: A(2), B(5)\nA: B(1)\nB: G(3)', ONE],
    ['S (h=6): A 2, B 5\nA (h=4): B 1\nB (h=3): G 3\nG (h=0):', `${ONE}, ${H}`],
    ['"S","6","A:2","G:5"\n"A","1","G:1"', 'S>A 2, S>G 5, A>G 1, A=1, S=6'],
    ['S -> A:2, B:5\nA -> B:1\nB -> G:3', ONE],
    ['v,h,es,undirected\nS,6,A:2,B:5\nA,4,B:1\nB,3,G:3\nG,0', `${BOTH}, ${H}`],
    ['node;h;edges\nS;6;A:2,5;G:5\nA;1;G:1\nG;0', 'S>A 2.5, S>G 5, A>G 1, A=1, S=6'],
    [
      'New York: Boston 4, Cape May 2\nCape May: Boston 7',
      'New York>Boston 4, New York>Cape May 2, Cape May>Boston 7',
    ],
  ],
  'a blackboard': [
    ['S-A 2\nS-B 5\nA-B 1\nB-G 3\nh(S)=6, h(A) = 4\nh(B): 3', `${BOTH}, ${H}`],
    ['S-A: 2, S-B: 5, A-B: 1, B-G: 3\nStart = S, Goal = G', `${BOTH}, ${ENDS}`],
    ['S -> A (2)\nS -> B (5)\nA -> B (1)\nB -> G (3)', ONE],
    [
      '- S → A: 2\n- S → B: 5\n- A → B: 1\n- B → G: 3\n\nHeuristic values:\nS = 6\nA = 4\nB = 3',
      `${ONE}, ${H}`,
    ],
    ['S --2--> A\nS --5--> B\nA --1--> B\nB --3--> G', ONE],
    ['S <-> A 2\nA -> G 1', 'S-A 2, A>G 1'],
    ['(S, A, 2)\n(S, B, 5)\n(A, B, 1)\n(B, G, 3)', BOTH],
    ['S to A = 2\nS to B = 5\nA to B = 1\nB to G = 3', BOTH],
    ['New York - Boston 4,5\nBoston - Cape May 2', 'New York-Boston 4.5, Boston-Cape May 2'],
  ],
  matrices: [
    [['5', 2, 5, '-1.00', -1, 1, -1, -1, 3, -1, 4].join('\n'), '1-2 2, 1-3 5, 2-3 1, 3-4 3, 4-5 4'],
    [
      '4\n0 3\n0 2 5 0\n2 0 1 0\n5 1 0 3\n0 0 3 0\n6 4 3 0',
      `${NUMBERED}, 0=6, 1=4, 2=3, from 0, to 3`,
    ],
    ['0 2 0\n0 0 5\n1 0 0', '1>2 2, 2>3 5, 3>1 1'],
    ['4\n0 2 3 0\n2 0 1 0\n3 1 0 4\n0 0 4 0', '1-2 2, 1-3 3, 2-3 1, 3-4 4'],
    ['0 2 999\n2 0 5\n999 5 0', '1-2 2, 2-3 5'],
    ['node,P,Q,R\nP,-,2,inf\nQ,,-,5\nR,,,-', 'P-Q 2, Q-R 5'],
    [',P,Q,R\np,0,2,0\nq,2,0,5\nr,0,5,0', 'p-q 2, q-r 5'],
    [',0,1,2\n0,0,2,0\n1,2,0,5\n2,0,5,0', '0-1 2, 1-2 5'],
    ['P Q R\n0 2 0\n2 0 5\n0 5 0', 'P-Q 2, Q-R 5'],
    ['[[0 2 0]\n [2 0 5]\n [0 5 0]]', '1-2 2, 2-3 5'],
  ],
  'Python and JSON': [
    [
      "g = Graph(['S', 'A', 'B', 'G'], [('S', 'A', 2), ('S', 'B', 5), ('A', 'B', 1), ('B', 'G', 3)])",
      BOTH,
    ],
    [
      JSON.stringify({
        nodes: [...'PQRST'].map((id, x) => ({ id, x, y: 2 * x })),
        matrix: [0, 1, 2, 3, 4].map((from) =>
          [0, 1, 2, 3, 4].map((to) => Number(Math.abs(from - to) < 2)),
        ),
      }),
      'P-Q 1, Q-R 1, R-S 1, S-T 1',
    ],
    [
      "graph = {'S': {'A': 2, 'B': 5}, 'A': {'B': 1}, 'B': {'G': 3}, 'G': {}}\nh = {'S': 6, 'A': 4, 'B': 3, 'G': 0}\nstart, goal = 'S', 'G'",
      `${ONE}, ${H}, ${ENDS}`,
    ],
    [
      "import heapq\ndef main():\n    g = {\n      'S': [(2, 'A'), (5, 'B')],  # costs first\n      'A': [(1, 'B')], 'B': [[3, 'G']]}\n    seen = set()\n    print(g['S'])",
      ONE,
    ],
    ["edges = [('S', 'A', 2), ('S', 'B', 5), ('A', 'B', 1), ('B', 'G', 3)]", BOTH],
    ["('S', 'A', 2),\n('S', 'B', 5),\n('A', 'B', 1),\n('B', 'G', 3),", BOTH],
    [
      "near = {'S': ['A', 'B'], 'A': ['B'], 'B': ['G']}\ncost = {('S', 'A'): 2, ('S', 'B'): 5, ('A', 'B'): 1, ('B', 'G'): 3}",
      ONE,
    ],
    ['g = Graph(dict(S=dict(A=2, B=5), A=dict(B=1), B=dict(G=3)), directed=False)', BOTH],
    [
      "e = [('S', 'A', 2), ('S', 'B', 5), ('A', 'B', 1), ('B', 'G', 3)]\ng = Graph(e, directed=False)",
      BOTH,
    ],
    [
      "g = lib.Graph(near={'S': [('A', 2), ('B', 5)], 'A': [('B', 1)], 'B': [('G', 3)]}, is_bidirectional=False)",
      ONE,
    ],
    [
      "g = Graph({'S': {'A': 2, 'B': 5}, 'A': {'B': 1}, 'B': {'G': 3}}, {'S': 6, 'A': 4, 'B': 3, 'G': 0})",
      `${ONE}, ${H}`,
    ],
    [
      "p = GraphProblem('Week 2', {'S', 'A', 'B', 'G'}, [Arc('S', 'A', 2), Arc('S', 'B', 5), Arc('A', 'B', 1), Arc('B', 'G', 3)],\n  start='S', goals={'G'}, hmap={'S': 6, 'A': 4, 'B': 3})",
      `${ONE}, ${H}, ${ENDS}`,
    ],
    [
      "g = Graph(roads=[{NAME: 'r1', VAL: 2, NODE1: 'S', NODE2: 'A'}, {NAME: 'r2', VAL: 7, NODE1: 'A', NODE2: 'G'}],\n  heuristic={'G': {'S': 6, 'A': 4, 'G': 0}})",
      'S-A 2, A-G 7, A=4, S=6',
    ],
    [
      "g = {'S': {'A': 2, 'B': 5}, 'A': {'B': 1}, 'B': {'G': 3}}\nprint(a_star(g, 'S', 'G'))",
      `${ONE}, ${ENDS}`,
    ],
    [
      "class Heap {\n  constructor() {\n    this.items = [];\n  }\n}\nconst graph = {\n  S: { A: 2, B: 5 },\n\n  A: { B: 1 },\n  B: { G: 3 },\n};\nfunction guess(node) {\n  const h = { S: 6, A: 4, B: 3 };\n  const longer = [...path, node];\n  if (node) {\n    return h[node];\n  }\n}\nlet start = 'S';\nlet goal = 'G';",
      `${ONE}, ${H}, ${ENDS}`,
    ],
    [
      "const g = new Graph();\nfunction fill() {\n  g.addEdge('S', 'A', 2);\n  g.addEdge('A', 'G', 7);\n}",
      'S-A 2, A-G 7',
    ],
    [
      "g = {'S': {'A': 2, 'B': 5}, 'A': {'B': 1}, 'B': {'G': 3}}\nlog(mode, 'a', 'b')\nresolver(g, 'S', 'G')",
      `${ONE}, ${ENDS}`,
    ],
    ['roads = UndirectedGraph(dict(S=dict(A=2, B=5), A=dict(B=1), B=dict(G=3)))', BOTH],
    [
      "g = {}\ng['S'] = {}\ng['S']['A'] = 2\ng['S']['B'] = 5\ng['A'] = {'B': 1}\ng['B'] = {'G': 3}",
      ONE,
    ],
    [
      "G = nx.DiGraph()\nG.add_edge('S', 'A', weight=2)\nG.add_edge('S', 'B', weight=5)\nG.add_edge('A', 'B', weight=1)\nG.add_edge('B', 'G', weight=3)",
      ONE,
    ],
    [
      "G = nx.Graph()\nG.add_weighted_edges_from([('S', 'A', 2), ('S', 'B', 5), ('A', 'B', 1), ('B', 'G', 3)])",
      BOTH,
    ],
    ["def add(u, v, w):\n    g.add_edge(u, v, 1)\ng.add_edge('S', 'G', 4)", 'S-G 4'],
    [
      "g = {'S': ({'A': 2, 'B': 5}, 6), 'A': ({'B': 1}, 4), 'B': ({'G': 3}, 3), 'G': ({}, 0)}",
      `${ONE}, ${H}`,
    ],
    [
      'graph = {0: [(1, 2), (2, 5)], 1: [(2, 1)], 2: [(3, 3)], 3: []}',
      NUMBERED.replaceAll('-', '>'),
    ],
    ['graph = {0: [1, 2], 1: [2, 0], 2: [0, 1]}', '0-1 1, 0-2 1, 1-2 1'],
    [
      "INF = float('inf')\nnames = ['P', 'Q', 'R']\nm = [[0, 2, INF], [2, 0, 5], [INF, 5, 0]]",
      'P-Q 2, Q-R 5',
    ],
    ['const graph = {\n  S: { A: 2, B: 5 }, // two\n  A: { B: 1 },\n  B: { G: 3 },\n};', ONE],
    [
      '{"S": {"h": 6, "neighbors": {"A": 2, "B": 5}}, "A": {"h": 4, "neighbors": {"B": 1}}, "B": {"h": 3, "neighbors": {"G": 3}}}',
      `${ONE}, ${H}`,
    ],
    ['{"S": [{"to": "A", "cost": 2}], "A": [{"to": "G", "cost": 1}]}', 'S>A 2, A>G 1'],
    [
      '{"start": "S", "goals": ["G"], "edges": [["S", "G", 4]], "heuristic": {"S": 3, "G": 0}}',
      'S-G 4, S=3, from S, to G',
    ],
    [
      '{"directed": true, "multigraph": false, "graph": {}, "nodes": [{"h": 3, "id": "S"}, {"id": "G"}], "links": [{"weight": 4, "source": "S", "target": "G"}]}',
      'S>G 4, S=3',
    ],
    [
      '{"nodes": [{"name": "S"}, {"name": "G"}], "links": [{"source": 0, "target": 1, "value": 4}]}',
      'S-G 4',
    ],
  ],
  'Prolog, GraphML and Berkeley': [
    [
      'map(graph([s, a, b, g], [e(s, a, 2), e(s, b, 5), e(a, b, 1), e(b, g, 3)])).',
      BOTH.toLowerCase(),
    ],
    [
      "/* roads */ road(s, a, 2). road(a, 'Big G', 1.5).\nh(s, 3). % guess\nstart(s).\ngoal('Big G').\npath(X, Y) :-\n  road(X, Y, _).",
      's-a 2, a-Big G 1.5, s=3, from s, to Big G',
    ],
    ['edge(a, b).\nedge(b, c).', 'a>b 1, b>c 1'],
    [
      'edge(a, b, 2).\nlink(X, Y, C) :- edge(X, Y, C) ; edge(Y, X, C).\nlink(X, Y, C) :- edge(Y, X, C).\nh(X, 0).',
      'a-b 2',
    ],
    ['next(a, [b/2, c/3]).\nnext(b, [c/1]).', 'a>b 2, a>c 3, b>c 1'],
    [
      '<graphml><key id="k" for="edge" attr.name="cost"><default>7</default></key><key id="e" for="node" attr.name="h"/><graph edgedefault="directed"><node id="S"><data key="e">3</data></node><node id="G"/><edge id="1" source="S" target="G"/><edge source="G" target="S" directed="false"><data key="k">2</data></edge></graph></graphml>',
      'S>G 7, G-S 2, S=3',
    ],
    [
      'class: "GraphSearchTest"\ndiagram: """\n*S -> [G]\n"""\ngraph: """\nstart_state: S\ngoal_states: G A\nS 0:S->A A 2.0\nA 0 G 1.0\n"""\nheuristic: """\nS 3.0\nA 1\n"""',
      'S>A 2, A>G 1, A=1, S=3, from S, to G, to A',
    ],
  ],
  DOT: [
    [
      'graph { node [peripheries=2]; edge [arrowhead=normal]; a -- b [label=2]; b -- a [label=3] }',
      'a>b 2, b>a 3',
    ],
    [
      'digraph { S [label="S\\nh=6"]; A [label=<A<br/>h(n) = 4>]; B [label="B (3)"]; S -> A [label=2]; A -> B [label="1 km"] }',
      `S>A 2, A>B 1, ${H}`,
    ],
    [
      '/* a */ digraph /* b */ G { a /* c */ -> // d\n b [color=red][label="1" + "2"]\n# e\n}',
      'a>b 12',
    ],
    ['digraph { a, b -> c, d [label=2] }', 'a>c 2, a>d 2, b>c 2, b>d 2'],
    ['digraph { a:n:s -> subgraph x { b; c -> d } }', 'c>d 1, a>b 1, a>c 1, a>d 1'],
    ['strict graph { edge [label=1]; a -- b [label=4]; b -- a; b -- c }', 'a-b 4, b-c 1'],
    [
      'digraph { subgraph s { edge [label=5]; a } subgraph s { b -> c } d -> subgraph s {} }',
      'b>c 5, d>a 1, d>b 1, d>c 1',
    ],
    [
      'DiGraph { a -> b [arrowhead=none]; b -> c [dir=back]; c -> d [dir=both, arrowtail=none] }',
      'a-b 1, c>b 1, c>d 1',
    ],
    [
      'digraph { "" [shape=none, label=""]; "" -> a; a -> b; a -> c [style=invis]; b [peripheries=2] }',
      'a>b 1, from a, to b',
    ],
    [
      'graph { n0 [label="a\\\\b &amp; \\"c\\"\\nf = 7", h="2", is_start="true"]; n0 -- é [label="1e-7"] }',
      'a\\b & "c"-é 1e-7, a\\b & "c"=2, from a\\b & "c"',
    ],
  ],
};

for (const [group, forms] of Object.entries(FORMS)) {
  test(`graphs are read from ${group}`, async () => {
    const faults = [];
    for (const [input, wanted] of forms) {
      for (const written of [input, `\ufeff${input.replaceAll('\n', '\r\n')}\r\n\r\n`]) {
        const got = await read(written, { to: 'graph' }).catch((fault) => fault.message);
        if (got !== wanted) faults.push({ input, got, wanted });
        if (got !== wanted) break;
      }
    }
    assert.deepEqual(faults, []);
  });
}

test('a graph is taken for one, with no kind asked for', async () => {
  for (const [input] of Object.values(FORMS).flat()) {
    assert.equal((await examine(engine, input, { prefer: ['graph'] })).to, 'graph', input);
  }
  assert.equal((await examine(engine, 'town,P,Q,R\nP,0,2,-1\nQ,2,0,5\nR,-1,5,0')).to, 'graph');
});

test('of several graphs one is chosen, with its own h and ends', async () => {
  const graphs = [
    {
      id: 'small',
      nodes: ['a', 'b'],
      edges: [['a', 'b', 1]],
      start: 'a',
      goal: 'b',
      h: { a: 1, b: 0 },
    },
    {
      id: 'large',
      nodes: ['a', 'b', 'c'],
      edges: [
        ['a', 'b', 4],
        ['b', 'c', 5],
      ],
      start: 'b',
      goal: 'c',
      h: { a: 9, b: 5 },
    },
  ];
  const call = ({ id, nodes, edges, start, goal, h }) =>
    `${id} = Graph(${JSON.stringify(nodes)}, ${JSON.stringify(edges)}, start='${start}', goal='${goal}', h=${JSON.stringify(h)})`;
  for (const input of [
    JSON.stringify(graphs),
    JSON.stringify(Object.fromEntries(graphs.map((graph) => [graph.id, graph]))),
    graphs.map(call).join('\n'),
  ]) {
    const [{ label, choices }] = (await convert(engine, input)).questions;
    assert.deepEqual(choices, { 1: 'small', 2: 'large' }, input);
    assert.equal(await read(input), 'a-b 1, a=1, from a, to b', input);
    assert.equal(
      await read(input, { answers: { [label]: '2' } }),
      'a-b 4, b-c 5, a=9, b=5, from b, to c',
      input,
    );
  }
});

test('a chart with more rows than columns gives each distance both ways', async () => {
  const chart = 'km,Q,R,S\nP,7,8,\nQ,-,2,3\nR,2,-,4\nS,3,4,-\nT,,5,6';
  assert.equal(await read(chart), 'Q-R 2, Q-S 3, Q-P 7, R-S 4, R-P 8, R-T 5, S-T 6');
});

test('a matrix with a misspelt heading is refused for that', async () => {
  const { to, error } = await examine(
    engine,
    ',P,Q,Rr,S\nP,0,2,0,1\nQ,2,0,3,0\nR,0,3,0,4\nS,1,0,4,0',
  );
  assert.equal(to, 'graph');
  assert.match(error.message, /“Rr” heads a column but no row/);
});

test('a row with a number for each numbered node is h', async () => {
  for (const separator of [' ', '\t']) {
    const edges = ['1 2 12', '1 3 25', '2 3 11', '3 4 13', '2 4 30', '1 4 50'].map((edge) =>
      edge.replaceAll(' ', separator),
    );
    const input = ['4', '36 24 13 0', ...edges].join('\n');
    assert.equal(
      await read(input),
      '1-2 12, 1-3 25, 2-3 11, 3-4 13, 2-4 30, 1-4 50, 1=36, 2=24, 3=13',
    );
  }
});

test('what a program says of each node is no tree', async () => {
  const names = [...'PQRST'];
  const input = names.flatMap((name, at) => [
    `G.add_edge('${name}', '${names.at(at - 1)}', weight=2)`,
    `G.nodes['${name}']['pos'] = (${at}, 0)`,
  ]);
  assert.equal((await convert(engine, input.join('\n'))).to, 'graph');
});

test('a matrix that is mostly -1 is a graph, and no table of distances', async () => {
  const names = [...'PQRSTU'];
  const rows = names.map((name, from) => [
    name,
    ...names.map((_, to) => [0, 7][Math.abs(from - to)] ?? -1),
  ]);
  assert.equal(
    await read([['', ...names], ...rows].join('\n')),
    'P-Q 7, Q-R 7, R-S 7, S-T 7, T-U 7',
  );
});

test('h and places are laid onto the present graph, which keeps its comments', async () => {
  const onto = '# Mine\nnode S h=1\nedge S A 2\nedge A G 1\n';
  for (const input of [
    's 3\nA 1\nZ 9',
    'node;h\nS;3\nA;1',
    "h = {'S': 3, 'A': 1}",
    'h(S)=3\nh(A)=1',
    'S: 3\nA: 1',
    'S,A,G\n3,1,0',
  ]) {
    const { text } = await convert(engine, input, { onto });
    assert.equal(outline(text), 'S-A 2, A-G 1, A=1, S=3', input);
    assert.match(text, /^# Mine\n/);
  }
  assert.match((await convert(engine, 'S 3\nA 1\nZ 9', { onto })).notes.join(), /“Z”.*“G”/);
  await assert.rejects(convert(engine, H_ROWS, { to: 'graph' }), /has no edges/);
});

test('DIMACS places are laid onto their arcs, however many', async () => {
  for (const size of [3, 2500]) {
    const lines = (line) => Array.from({ length: size }, (_, node) => line(node + 1)).join('\n');
    const arcs = `p sp ${size} ${size}\n${lines((node) => `a ${node} 1 5`)}\n`;
    const places = (y) =>
      `c here\np aux sp co ${size}\n${lines((node) => `v ${node} ${node} ${y}`)}\n`;
    const { text, survey } = await convert(engine, arcs);
    assert.deepEqual(survey, engine.graph.survey(text));
    const onto = (await convert(engine, arcs + places(1))).text;
    const { nodes } = engine.graph.read((await convert(engine, places(7), { onto })).text);
    assert.deepEqual(nodes.find(({ name }) => name === '3').at, { x: 3, y: -7 });
  }
});

test('a column’s role can be changed, and what is left out is named', async () => {
  const input = 'Roads\nfrom,to,km,minutes,road\nS,G,4,9,B12\n# S,A,1,1,B2\nG,A,5,7,B3\nTotal,,9';
  const { tables, notes } = await convert(engine, input);
  const [{ columns, rowCount }] = tables;
  assert.deepEqual(
    [rowCount, columns.map(({ role }) => role.chosen)],
    [2, ['from', 'to', 'cost', 'unused', 'unused']],
  );
  for (const lost of ['Roads', 'minutes', '“road”', 'line 4', 'Total'])
    assert.ok(notes.join().includes(lost), lost);
  assert.equal(await read(input, { answers: { [columns[3].role.label]: 'cost' } }), 'S-G 9, G-A 7');

  const named = async (text) => (await convert(engine, text)).notes.join();
  assert.match(
    await named('graph { rankdir=LR; a [tooltip=x]; a -- b [color=red]; a -- c [style=invis] }'),
    /a – c.*color.*tooltip.*rankdir/,
  );
  assert.match(await named("g = {'A': ['B']}\nlimit = 90"), /limit/);
});

test('what is open is asked', async () => {
  const program = "one = {'A': ['B']}\ntwo = {'C': ['D']}";
  assert.equal(
    await read(program, { answers: { 'The graph is': 'two', 'Edges run': 'both' } }),
    'C-D 1',
  );
  assert.equal(await read('P\tQ\t1,250', { answers: { '“1,250” means': 'comma' } }), 'P-Q 1.25');
  assert.equal(
    await read('0 2\n2 0', { to: 'graph', answers: { 'Nodes are numbered from': '0' } }),
    '0-1 2',
  );
});

test('a road that a long list repeats backwards leaves them all two-way', async () => {
  const chain = Array.from({ length: 60 }, (_, at) => `t${at},t${at + 1},4`).join('\n');
  const edgesOf = async (last) =>
    engine.graph.read((await convert(engine, `${chain}\n${last}`)).text).edges;
  assert.deepEqual(
    (await edgesOf('t8,t7,4')).map(({ oneWay }) => oneWay),
    Array(60).fill(false),
  );
  assert.deepEqual(
    (await edgesOf('t8,t7,9')).map(({ oneWay }) => oneWay),
    Array(61).fill(true),
  );
});

test('edges without costs between places can cost their lengths', async () => {
  const text = 'S 0 0\nA 3 4\nG 3 6\n\nS A\nA G';
  assert.equal(await read(text), 'S-A 1, A-G 1');
  const answers = { 'An edge without a cost costs': 'length' };
  assert.equal(await read(text, { answers }), 'S-A 5, A-G 2');
});

test('bytes are read in the encodings that people save', async () => {
  const remark =
    '# These are the roads that we talked about in the lecture, and their lengths in the usual units\n';
  for (const text of [
    'Genève;Bern;5\n',
    `${remark}Genève,Bern,5\n`,
    `${remark.repeat(3000)}edge Genève Bern 5`,
  ]) {
    const wide = Buffer.from(`\ufeff${text}`, 'utf16le');
    for (const bytes of [
      Buffer.from(text),
      Buffer.from(text, 'latin1'),
      wide,
      wide.subarray(2),
      Buffer.from(wide).swap16(),
    ]) {
      assert.equal(await read(bytes), 'Genève-Bern 5');
    }
  }
});

test('a workbook’s sheets are tables, and its limits hold once it is unpacked', async () => {
  const cells = (text) =>
    text
      .trim()
      .split('\n')
      .map((line) => line.split(','));
  const sheets = {
    Roads: cells(`From,To,Cost\n${ROWS}`),
    Guesses: cells(H_ROWS),
    Notes: [['Due on Friday']],
  };
  const { text, notes } = await convert(engine, workbook(sheets));
  assert.equal(outline(text), `${BOTH}, ${H}`);
  assert.match(notes.join(), /Due on Friday/);
  await assert.rejects(
    convert(engine, workbook({ Big: [[' '.repeat(51e6)]] })),
    /at most 50 MB once it is unpacked/,
  );
  const far = Object.assign([['A']], { 1_000_000: Object.assign([], { 25: 'Z' }) });
  await assert.rejects(convert(engine, workbook({ Far: far })), /at most 10,000,000 cells/);
});

test('anything else is refused with its cause, its line and an example', async () => {
  const refusals = [
    ['from,to,cost\n\nA,B,1\nB,C,far', 4, /The cost must be a number, not “far”.*A,B,5/],
    ['A,B,1\nB,C,2\nC,D,far\nD,A,4', 3, /not “far”/],
    ['A,B,1\nB,C,2\nC,A,far', 3, /not “far”/],
    ['from,to,cost\nA,B,1,5\nB,C,2', 2, /more cells than the header/],
    ['A,B,1\nB,7\nB,C,2', 2, /a node at each end/],
    ['A B 1\nBig City A 4\nB C 2\nC A 3', 2, /Put quotes/],
    [
      'A B 1 C 2\nB C 1 D 2\nC D far A 1\nD A 1 B 2',
      3,
      /neighbours with costs, but this one does not/,
    ],
    ['move([X, 0, Z], [0, X, Z]).\nmove([0, Y, Z], [Y, 0, Z]).', 1, /does not look like a graph/],
    ['A,B,1\nB,C,-2', 2, /cannot be negative/],
    ['A,B,1\n"B,C,2', 2, /quotation mark/],
    ['digraph {\n a -> b\n c -> ]\n}', 3, /Graphviz DOT/],
    ['\n<SEARCH>\n<NODE>\n</SEARCH>', 4, /not well-formed XML/],
    ["g = {\n 'A': ['B'],\n 'B': ['C'\n", 3, /bracket/],
    ['p sp 2 1\na 1 2 -4', 2, /The cost must be a number from 0/],
    ['edge A B 1\nedge B C\negde C D 2', 3, /Did you mean/],
    ['Dear all,\nplease find the graph for this week attached.\nBest wishes', 1, /What would read/],
    [`graph {${' '.repeat(1e6)}}`, undefined, /at most 1 MB/],
    ['['.repeat(5000) + ']'.repeat(5000), undefined, /nested/],
    ['PK\x03\x04\0\0', undefined, /not a text file/],
  ];
  for (const [input, line, cause] of refusals) {
    const { error } = await examine(engine, input, { to: 'graph' });
    assert.match(error?.message ?? 'It was read.', cause, input.slice(0, 80));
    assert.equal(error.line, line, input.slice(0, 80));
  }
  await assert.rejects(convert(engine, ROWS, { too: 'graph' }), InputError);
});
