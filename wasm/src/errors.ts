/** The input is wrong. The message names the cause, in words meant for the user. */
export class InputError extends Error {
  override readonly name = 'InputError';

  /** Counted from 1; set when the fault lies on one line of a text. */
  readonly line: number | undefined;

  constructor(message: string, line?: number, options?: ErrorOptions) {
    super(message, options);
    this.line = line;
  }
}

/** The budget ran out in a call whose result has no status in which to say so. */
export class LimitError extends Error {
  override readonly name = 'LimitError';
}

/** An error as plain data, which is how it leaves WebAssembly or a worker. */
export interface ErrorData {
  name: string;
  message: string;
  line?: number | null | undefined;
}

export function errorFromData({ name, message, line }: ErrorData): Error {
  if (name === 'InputError') return new InputError(message, line ?? undefined);
  return name === 'LimitError' ? new LimitError(message) : new Error(message);
}
