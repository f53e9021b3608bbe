import assert from 'node:assert/strict';
import { appendFileSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { CHECKOUT, example, outsideProject } from './outside.mjs';

const { folder, run } = outsideProject();

test('the installed core is found by find_package, wherever it is moved', () => {
  run('cmake', '--install', join(CHECKOUT, 'build/native'), '--prefix', 'installed');
  const prefix = join(folder, 'moved');
  renameSync(join(folder, 'installed'), prefix);
  const files = readdirSync(prefix, { recursive: true }).sort();
  for (const file of files.filter((name) => name.endsWith('.cmake'))) {
    assert.ok(
      !readFileSync(join(prefix, file), 'utf8').includes(CHECKOUT),
      `${file} names the checkout`,
    );
  }

  // No header may need one that was left behind.
  const headers = files.flatMap(
    (file) => /^include\/searchlight\/(.*\.hpp)$/.exec(file)?.[1] ?? [],
  );
  writeFileSync(
    join(folder, 'headers.cpp'),
    headers.map((name) => `#include "${name}"\n`).join(''),
  );
  writeFileSync(join(folder, 'marker.cpp'), example('cpp'));
  writeFileSync(join(folder, 'CMakeLists.txt'), example('cmake'));
  appendFileSync(join(folder, 'CMakeLists.txt'), 'target_sources(marker PRIVATE headers.cpp)\n');
  run('cmake', '-S', '.', '-B', 'build', `-DCMAKE_PREFIX_PATH=${prefix}`);
  run('cmake', '--build', 'build');
  assert.equal(run('build/marker'), 'ABC');
});
