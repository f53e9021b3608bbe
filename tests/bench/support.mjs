import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { seeded } from '../engine/random.mjs';

export { loadEngine } from '../../dist/engine/index.mjs';

/** The path of a program in core/tools, as the `native` preset builds it. */
export const nativeTool = (name) =>
  fileURLToPath(new URL(`../../build/native/core/tools/${name}`, import.meta.url));

export function timed(action) {
  const started = performance.now();
  const value = action();
  return { value, ms: performance.now() - started };
}

function processorMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * The lesser of the two clocks. Another process can only inflate the one on the wall, and Node's
 * background threads only the processor's.
 */
export function timedAtWork(action) {
  const before = processorMs();
  const { value, ms } = timed(action);
  return { value, ms: Math.min(ms, processorMs() - before) };
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function percentile(values, percent) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.ceil((sorted.length * percent) / 100) - 1];
}

export const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** A function that picks from a list, the same way for the same seed. */
export const seededPicker = (seed) => seeded(seed).pick;

/** In Markdown, ready for docs/benchmarks.md. */
export function printTable(headings, rows) {
  const all = [headings, ...rows].map((row) => row.map(String));
  const widths = headings.map((_, column) => Math.max(...all.map((row) => row[column].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  for (const row of all.toSpliced(1, 0, rule)) {
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
  }
}

/** Starts a program that answers each line of its input with a line. */
export function lineProgram(command, { shell = false } = {}) {
  const child = spawn(command, { shell, stdio: ['pipe', 'pipe', 'inherit'] });
  // However the program fails, its output ends, and `ask` reports that.
  for (const source of [child, child.stdin]) source.on('error', () => {});
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async ask(line) {
      child.stdin.write(`${line}\n`);
      const { value, done } = await replies.next();
      if (done) throw new Error(`'${command}' ended without answering '${line}'.`);
      return value;
    },
    close: () => child.stdin.end(),
  };
}
