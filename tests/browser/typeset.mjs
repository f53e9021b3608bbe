import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from './site.mjs';

const run = promisify(execFile);

/** The files stay in the test's output folder, to be looked at. */
function folderWith(name, content) {
  mkdirSync(test.info().outputDir, { recursive: true });
  const cwd = mkdtempSync(test.info().outputPath('file-'));
  writeFileSync(join(cwd, name), content);
  return { cwd };
}

/** Compiles a document with the program that its first line names, and gives the PDF's text. */
export async function typeset(source, program = 'pdflatex') {
  expect(String(source).split('\n')[0]).toBe(`% !TeX program = ${program}`);
  const folder = folderWith('out.tex', source);
  const { stdout } = await run(
    program,
    ['-interaction=nonstopmode', '-halt-on-error', 'out.tex'],
    folder,
  ).catch((failure) => failure);
  expect(stdout).toContain('Output written');
  expect(stdout).not.toMatch(/Missing character|Overfull \\hbox/);
  return (await run('pdftotext', ['-raw', 'out.pdf', '-'], folder)).stdout.normalize('NFKC');
}

/** What Graphviz draws: each node's class and lines of text, and each edge's. */
export async function drawnByGraphviz(source) {
  const folder = folderWith('out.dot', source);
  const { stdout, stderr } = await run('dot', ['-Tsvg', '-oout.svg', '-Tjson', 'out.dot'], folder);
  expect(stderr).toBe('');
  const { objects, edges } = JSON.parse(stdout);
  const described = ({ class: role, _ldraw_: operations = [] }) => ({
    role,
    lines: operations.flatMap(({ text }) => text ?? []),
  });
  return { nodes: objects.map(described), edges: edges.map(described) };
}
