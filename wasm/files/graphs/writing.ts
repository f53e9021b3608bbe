import { InputError } from '../../src/errors.js';
import type { Reading } from '../reading.js';
import type { Content } from '../types.js';
import { quoted } from '../words.js';

export interface NodeFacts {
  h?: number | undefined;
  at?: { x: number; y: number } | undefined;
}

/** A cost or an h, which was written as `written`. */
export function checkedDistance(
  value: number,
  written: string,
  what: string,
  line?: number,
): number {
  if (value < 0) throw new InputError(`${what} cannot be negative, but is ${written}.`, line);
  if (value < 1e100) return value;
  throw new InputError(`${what} must be a number, not ${quoted(written)}.`, line);
}

/** Nothing, unless both are numbers. */
export function place(x: number, y: number): NodeFacts['at'] {
  return Math.abs(x) + Math.abs(y) < 1e100 ? { x, y } : undefined;
}

export function writtenName(name: string): string {
  if (/^\w+$/.test(name)) return name;
  if (/^[\p{L}\p{N}_.'-]+$/u.test(name)) return name;
  if (!/[\p{Cc}"]/u.test(name)) return `"${name}"`;
  return `"${name.replaceAll(/\p{Cc}+/gu, ' ').replaceAll('"', '""')}"`;
}

export function nodeLine(name: string, { h, at }: NodeFacts): string {
  return `node ${writtenName(name)}${h ? ` h=${h}` : ''}${at ? ` at=${at.x},${at.y}` : ''}`;
}

/** Graph text that we wrote, once the engine has taken it. */
export function checked(text: string, { engine }: Reading): Content {
  try {
    return { text, survey: engine.graph.survey(text) };
  } catch (fault) {
    // A line of that text is no line that the user can see.
    throw fault instanceof InputError ? new InputError(fault.message) : fault;
  }
}
