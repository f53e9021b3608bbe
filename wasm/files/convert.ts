import type { Engine } from '../src/engine.js';
import { InputError } from '../src/errors.js';
import { LIKELIHOOD, type Format } from './format.js';
import * as registry from './formats.js';
import { Reading } from './reading.js';
import { sourceOf, type Source } from './source.js';
import { KINDS, type Converted, type ConvertOptions, type Kind, type Refused } from './types.js';
import { choicesOf, listed, quoted } from './words.js';

const FORMATS: Format[] = Object.values(registry);

/** A format that is at least this part as likely as the best one is offered beside it. */
const NEAR = 0.55;

interface Candidate {
  format: Format;
  likelihood: number;
}

function checkOptions(options: ConvertOptions): void {
  const unknown = Object.keys(options).find(
    (key) => !['to', 'prefer', 'onto', 'answers'].includes(key),
  );
  if (unknown !== undefined) throw new InputError(`There is no option ${quoted(unknown)}.`);
  if (options.to !== undefined && !Object.hasOwn(KINDS, options.to)) {
    throw new InputError(`“to” must be ${listed(Object.keys(KINDS).map(quoted), 'or')}.`);
  }
}

/** The likeliest first. A fault of syntax is the cause, if no format will have the input. */
function candidatesFor(
  source: Source,
  reading: Reading,
): { candidates: Candidate[]; fault: InputError | undefined } {
  let fault: InputError | undefined;
  const candidates = FORMATS.flatMap((format) => {
    try {
      const likelihood = format.likelihood(source, reading);
      return likelihood > 0 ? { format, likelihood } : [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault ??= error;
      return [];
    }
  });
  return { candidates: candidates.sort((a, b) => b.likelihood - a.likelihood), fault };
}

function nearTheBest(candidates: Candidate[]): Candidate[] {
  return candidates.filter(({ likelihood }) => likelihood >= NEAR * candidates[0].likelihood);
}

function likeliestKind(candidates: Candidate[], preferred: Kind[] = []): Kind | undefined {
  const offered = candidates.filter(({ likelihood }) => likelihood > LIKELIHOOD.ifAsked);
  const certain = offered.filter(({ likelihood }) => likelihood === LIKELIHOOD.certain);
  const kinds = (certain.length > 0 ? certain : nearTheBest(offered)).map(
    ({ format }) => format.to,
  );
  return kinds.find((kind) => preferred.includes(kind)) ?? kinds.at(0);
}

function chosenAmong(candidates: Candidate[], reading: Reading): Format {
  const [best] = candidates;
  const near = nearTheBest(candidates);
  if (near.length === 1 || best.likelihood === LIKELIHOOD.certain) return best.format;
  const names = near.map(({ format }) => format.name);
  return near[names.indexOf(reading.ask('Read it as', choicesOf(names), names[0]))].format;
}

function unrecognised(
  source: Source,
  { to, prefer }: ConvertOptions,
  other: Candidate | undefined,
): InputError {
  const first = source
    .sample()
    .lines()
    .findIndex((line) => line.trim() !== '');
  if (first < 0) return new InputError('There is nothing here to read.');
  const wanted = to ? KINDS[to] : 'any format that can be opened';
  const cause =
    other && other.likelihood > LIKELIHOOD.remote
      ? `This looks like ${other.format.name}, and not like ${wanted}.`
      : `This does not look like ${wanted}.`;
  const examples = FORMATS.filter((format) => format.to === (to ?? prefer?.at(0) ?? 'graph'))
    .sort((a, b) => a.example.length - b.example.length)
    .slice(0, 4);
  const forms = examples.map(({ name, example }) => `${name} (“${example}”)`);
  return new InputError(`${cause} What would read: ${listed(forms, 'or')}.`, first + 1);
}

async function attempt(
  engine: Engine,
  input: string | Uint8Array,
  options: ConvertOptions,
): Promise<Converted | Refused> {
  const reading = new Reading(engine, options);
  const { questions, notes, tables } = reading;
  let otherKinds: Kind[] = [];
  let format: Format | undefined;
  try {
    checkOptions(options);
    const source = await sourceOf(input);
    const { candidates, fault } = candidatesFor(source, reading);
    const to = options.to ?? likeliestKind(candidates, options.prefer);
    const others = candidates.filter(
      (one) => one.format.to !== to && one.likelihood > LIKELIHOOD.remote,
    );
    otherKinds = [...new Set(others.map((one) => one.format.to))];
    const fitting = candidates.filter((one) => one.format.to === to);
    if (fitting.length === 0) throw fault ?? unrecognised(source, options, candidates.at(0));
    format = chosenAmong(fitting, reading);
    const content = format.read(source, reading);
    return { ...content, to: format.to, format: format.name, questions, notes, tables, otherKinds };
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    const hasExample = !format || /\b(such as|as in)\b/.test(fault.message);
    const example = hasExample ? '' : ` What would read: “${format?.example}”.`;
    const error = { name: fault.name, message: fault.message + example, line: fault.line };
    return {
      to: format?.to ?? options.to,
      format: format?.name,
      error,
      questions,
      notes,
      tables,
      otherKinds,
    };
  }
}

/** As `convert`, but a refusal is a result, with the questions and tables so far. */
export async function examine(
  engine: Engine,
  input: string | Uint8Array,
  options: ConvertOptions = {},
): Promise<Converted | Refused> {
  const result = await attempt(engine, input, options);
  const isPreferred = !options.to && result.to && options.prefer?.includes(result.to);
  if (!('error' in result) || !isPreferred || result.otherKinds.length === 0) return result;
  // A preference gives way to a likelier kind that does read.
  const likeliest = await attempt(engine, input, { ...options, prefer: undefined });
  return 'error' in likeliest ? result : likeliest;
}

/** Turns a user's file or paste into the text that the engine reads. Throws an InputError. */
export async function convert(
  engine: Engine,
  input: string | Uint8Array,
  options: ConvertOptions = {},
): Promise<Converted> {
  const result = await examine(engine, input, options);
  if ('error' in result) throw new InputError(result.error.message, result.error.line ?? undefined);
  return result;
}
