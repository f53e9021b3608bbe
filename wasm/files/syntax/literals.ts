import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';
import { InputError } from '../../src/errors.js';
import { quoted } from '../words.js';
import { asPython } from './javascript.js';
import { checkDepth, lineFinder } from './text.js';
import { childrenOf } from './tree.js';

/** Lists, tuples and sets are arrays. A bare name is a string, unless a literal was given to it. */
export type Literal = string | number | boolean | null | Literal[] | Map<Literal, Literal>;

export interface NamedLiteral {
  /** Of the variable, or empty. */
  name: string;
  value: Literal;
  line: number;
  /** If the value was written as a call. */
  call?: Call;
}

export interface Call {
  name: string;
  listed: Literal[];
  named: Map<Literal, Literal>;
}

/** `name(args)`. Named arguments come last, as one Map. */
export interface Fact {
  name: string;
  args: Literal[];
  line: number;
}

export interface Program {
  literals: NamedLiteral[];
  calls: Fact[];
}

const CONSTANTS = new Map<string, Literal>([
  ['true', true],
  ['false', false],
  ['none', null],
  ['null', null],
  ['inf', Infinity],
  ['infinity', Infinity],
  ['maxsize', Infinity],
]);
const PUNCTUATION = /^[()[\]{},]$/;
/** Values may share parts, by their names, and so be far larger than their text. */
const MOST_VALUES = 2_000_000;

/** Thrown on meeting what only running the program could tell. */
const COMPUTED = new Error('not a literal');

function stringIn(written: string): string {
  const inner = written.replace(/^[a-z]*("""|'''|["'])([^]*)\1$/i, '$2');
  return inner.replaceAll(/\\(u[\da-f]{4}|.)/gi, (_, code: string) =>
    code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : code.replace(/[nt]/, ' '),
  );
}

const argumentsOf = ({ listed, named }: Call): Literal[] =>
  named.size > 0 ? [...listed, named] : listed;

/** `set([1])`, `np.array([1])` and `Graph({…})` stand for what they wrap; `Edge(a, b)` for a tuple. */
function valueOfCall(call: Call): Literal {
  if (/^(range|len|input|open|max|min|sum|zip|map)$/.test(call.name)) throw COMPUTED;
  const values = argumentsOf(call);
  const [first] = values;
  if (call.name === 'float' && typeof first === 'string' && /^-?inf/i.test(first))
    return first.startsWith('-') ? -Infinity : Infinity;
  const wraps = values.length === 1 || (Array.isArray(first) && !Array.isArray(values[1]));
  return wraps ? first : values;
}

/** Reads a Python program's syntax tree. Nothing is run. */
class Gatherer implements Program {
  readonly literals: NamedLiteral[] = [];
  readonly calls: Fact[] = [];
  private readonly variables = new Map<string, { value: Literal; size: number }>();
  private readonly named = new Set<Literal>();
  private readonly lineAt: (offset: number) => number;
  private values = 0;

  constructor(private readonly text: string) {
    this.lineAt = lineFinder(text);
  }

  private written({ from, to }: SyntaxNode): string {
    return this.text.slice(from, to);
  }

  private parts(node: SyntaxNode): SyntaxNode[] {
    const parts = childrenOf(node).filter(({ name }) => !PUNCTUATION.test(name));
    const fault = parts.find(({ type }) => type.isError);
    if (!fault) return parts;
    const near = this.text
      .slice(fault.from, fault.from + 20)
      .trim()
      .split('\n')[0];
    const cause = near
      ? `A comma, a quote or a bracket is amiss near ${quoted(near)}.`
      : 'A bracket is never closed.';
    throw new InputError(cause, this.lineAt(Math.min(fault.from, this.text.trimEnd().length)));
  }

  private callOf(node: SyntaxNode, depth: number): Call {
    const parts = this.parts(node.getChild('ArgList') ?? node);
    const listed: Literal[] = [];
    const named = new Map<Literal, Literal>();
    for (let place = 0; place < parts.length; place++) {
      if (parts.at(place + 1)?.name === 'AssignOp' && place + 2 < parts.length) {
        named.set(this.written(parts[place]), this.valueOf(parts[(place += 2)], depth));
      } else listed.push(this.valueOf(parts[place], depth));
    }
    return { name: this.written(node.firstChild ?? node), listed, named };
  }

  private dictionaryOf(node: SyntaxNode, depth: number): Literal {
    const parts = this.parts(node).filter(({ name }) => name !== ':');
    if (parts.length % 2 === 1) throw COMPUTED;
    const entries = new Map<Literal, Literal>();
    for (let place = 0; place < parts.length; place += 2) {
      entries.set(this.valueOf(parts[place], depth), this.valueOf(parts[place + 1], depth));
    }
    return entries;
  }

  private valueOfName(name: string): Literal {
    const variable = this.variables.get(name);
    this.values += variable?.size ?? 0;
    if (variable) return variable.value;
    const constant = CONSTANTS.get(name.toLowerCase().replace(/^\w+\./, ''));
    return constant === undefined ? name : constant;
  }

  private valueOf(node: SyntaxNode, above: number): Literal {
    const depth = above + 1;
    checkDepth(depth, this.lineAt(node.from));
    if (++this.values > MOST_VALUES) throw new InputError('This holds too many values.');
    switch (node.name) {
      case 'Number':
        return Number(this.written(node).replaceAll('_', ''));
      case 'String':
        return stringIn(this.written(node));
      case 'Boolean':
      case 'None':
      case 'VariableName':
      case 'MemberExpression':
        if (this.written(node).includes('[')) throw COMPUTED;
        return this.valueOfName(this.written(node));
      case 'UnaryExpression': {
        const value = node.lastChild && this.valueOf(node.lastChild, depth);
        if (typeof value !== 'number') throw COMPUTED;
        return this.written(node).startsWith('-') ? -value : value;
      }
      case 'ParenthesizedExpression':
      case 'ArrayExpression':
      case 'TupleExpression':
      case 'SetExpression': {
        const values = this.parts(node).map((part) => this.valueOf(part, depth));
        return node.name === 'ParenthesizedExpression' && values.length === 1 ? values[0] : values;
      }
      case 'DictionaryExpression':
        return this.dictionaryOf(node, depth);
      case 'CallExpression':
        return valueOfCall(this.callOf(node, depth));
      default:
        throw COMPUTED;
    }
  }

  /** `graph['A'] = …` adds to the dictionary. */
  private assign(target: SyntaxNode, value: Literal, size: number, call?: Call): void {
    const keys: Literal[] = [];
    let base = target;
    while (base.firstChild && base.lastChild?.name === 'Subscript') {
      const parts = this.parts(base.lastChild);
      if (parts.length !== 1) throw COMPUTED;
      keys.unshift(this.valueOf(parts[0], keys.length));
      base = base.firstChild;
    }
    const name = this.written(base);
    const known = this.variables.get(name);
    const whole =
      keys.length === 0
        ? value
        : known?.value instanceof Map
          ? known.value
          : new Map<Literal, Literal>();
    if (whole !== known?.value)
      this.literals.push({
        name: name.replace(/^self\./, ''),
        value: whole,
        line: this.lineAt(target.from),
        ...(call && keys.length === 0 && { call }),
      });
    this.variables.set(name, {
      value: whole,
      size: size + (keys.length > 0 ? (known?.size ?? 0) : 0),
    });
    let inner = whole;
    keys.forEach((key, place) => {
      if (!(inner instanceof Map)) return;
      const next =
        place === keys.length - 1
          ? structuredClone(value)
          : (inner.get(key) ?? new Map<Literal, Literal>());
      inner.set(key, next);
      inner = next;
    });
  }

  private statement(node: SyntaxNode): void {
    const parts = childrenOf(node).filter(({ type }) => !type.isError);
    const [line, before] = [this.lineAt(node.from), this.values];
    const equals = parts.findLastIndex(({ name }) => name === 'AssignOp');
    const last = parts[parts.length - 1];
    const call =
      last.name === 'CallExpression' && parts.length === equals + 2
        ? this.callOf(last, 1)
        : undefined;
    if (call && equals < 0) {
      this.calls.push({ name: call.name.replace(/^[^]*\./, ''), args: argumentsOf(call), line });
      return;
    }
    const values = call
      ? [valueOfCall(call)]
      : parts
          .slice(equals + 1)
          .filter(({ name }) => name !== ',')
          .map((part) => this.valueOf(part, 0));
    const value = values.length === 1 ? values[0] : values;
    // `result = search(graph)` is no second graph.
    if (call && typeof value === 'object' && this.named.has(value)) return;
    this.named.add(value);
    const targets = parts
      .slice(0, Math.max(0, equals))
      .filter(({ name }) => /^(VariableName|MemberExpression)$/.test(name));
    if (targets.length > 1 && targets.length === values.length) {
      targets.forEach((target, place) => this.assign(target, values[place], this.values - before));
    } else if (targets.length > 0) {
      this.assign(targets[targets.length - 1], value, this.values - before, call);
    } else if (typeof value === 'object' && value !== null) {
      this.literals.push({ name: '', value, line });
    }
  }

  /** A dictionary with one sum in it is no literal, but should not vanish unnamed. */
  private noteComputed(statement: SyntaxNode): void {
    if (!statement.firstChild || !statement.getChild('DictionaryExpression')) return;
    this.literals.push({
      name: this.written(statement.firstChild),
      value: '…',
      line: this.lineAt(statement.from),
    });
  }

  gather(): Program {
    parser.parse(this.text).iterate({
      enter: ({ name, node }) => {
        if (!/^(Assign|Expression)Statement$/.test(name)) return true;
        try {
          if (childrenOf(node).some(({ type }) => !type.isError)) this.statement(node);
        } catch (fault) {
          if (fault !== COMPUTED) throw fault;
          this.noteComputed(node);
        }
        return false;
      },
    });
    return this;
  }
}

function literalOfJson(value: unknown, depth: number): Literal {
  checkDepth(depth);
  if (Array.isArray(value)) return value.map((item) => literalOfJson(item, depth + 1));
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean')
    return value;
  if (typeof value !== 'object' || value === null) return null;
  return new Map(Object.entries(value).map(([key, item]) => [key, literalOfJson(item, depth + 1)]));
}

/** JSON, or else Python, whose grammar also takes JSON's near misses and JavaScript's objects. */
export function programOf(text: string, mostMegabytesOfPython: number): Program {
  try {
    return {
      literals: [{ name: '', value: literalOfJson(JSON.parse(text), 0), line: 1 }],
      calls: [],
    };
  } catch (fault) {
    if (!(fault instanceof SyntaxError)) throw fault;
    if (text.length > mostMegabytesOfPython * 1e6)
      throw new InputError(`This is not JSON. ${fault.message}.`);
  }
  return new Gatherer(asPython(text)).gather();
}
