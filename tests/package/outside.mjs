import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { fileURLToPath } from 'node:url';

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

/** An empty folder outside the checkout, and a way to run programs in it. */
export function outsideProject() {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'searchlight-')));
  after(() => rmSync(cwd, { recursive: true }));
  // With its paths taken as relative, the compiler cache serves this folder as it did the last.
  const env = { ...process.env, CCACHE_BASEDIR: cwd };
  function run(program, ...words) {
    const { status, stdout, stderr, error } = spawnSync(program, words, {
      cwd,
      env,
      encoding: 'utf8',
    });
    if (status !== 0) throw error ?? new Error(`${program} failed:\n${stdout}${stderr}`);
    return stdout;
  }
  return { folder: cwd, run };
}

/** The manual's example in a language. */
export function example(language) {
  const manual = readFileSync(join(CHECKOUT, 'docs/installing.md'), 'utf8');
  return manual.split(`\`\`\`${language}\n`)[1].split('```')[0];
}
