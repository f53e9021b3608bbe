// Timing could only show that the silent observer costs little. Equal machine code shows that it
// costs nothing.

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { printTable } from '../support.mjs';

export const summary =
  'the WebAssembly of the grid searches, with and without calls to an observer';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const FLAGS = [
  '-std=c++20',
  '-O3',
  '-DNDEBUG',
  '-msimd128',
  '-fwasm-exceptions',
  '-Wno-version-check',
];
const OBSERVER_CALL = /\bobserver\.\w+\(.*\);/g;

/** The untraced searches as an object file, with this text in place of route/best_first.hpp. */
function compile(bestFirst, folder) {
  const compiler = readFileSync(join(ROOT, 'build/wasm/.compiler'), 'utf8').trim();
  const output = join(folder, 'pathfinder.o');
  writeFileSync(join(folder, 'route/best_first.hpp'), bestFirst);
  const source = join(ROOT, 'core/route/grid/pathfinder.cpp');
  execFileSync(compiler, [...FLAGS, `-I${folder}`, `-I${ROOT}/core`, '-c', source, '-o', output], {
    env: { ...process.env, PATH: `${dirname(compiler)}:${process.env.PATH}` },
  });
  return readFileSync(output);
}

export function run() {
  const written = readFileSync(join(ROOT, 'core/route/best_first.hpp'), 'utf8');
  const calls = written.match(OBSERVER_CALL)?.length;
  if (!calls) throw new Error('best_first.hpp has no call to an observer to delete.');

  const folder = mkdtempSync(join(tmpdir(), 'searchlight-'));
  try {
    mkdirSync(join(folder, 'route'));
    const versions = {
      'As written, with the silent observer': written,
      [`With its ${calls} calls deleted`]: written.replace(OBSERVER_CALL, ';'),
      'Control: a counter in place of each': written.replace(OBSERVER_CALL, 'budget.spend();'),
    };
    const objects = Object.values(versions).map((text) => compile(text, folder));
    const rows = Object.keys(versions).map((name, index) => [
      name,
      objects[index].length.toLocaleString('en'),
      objects[index].equals(objects[0]) ? 'yes' : 'no',
    ]);
    printTable(['best_first', 'Bytes', 'Same as the first'], rows);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
