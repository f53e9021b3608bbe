import type { VNode } from 'preact';
import { InputError } from '#engine/errors';

export function lineOf(error: Error | undefined): number | undefined {
  return error instanceof InputError ? error.line : undefined;
}

/** An error beside its input, with its line. */
export function Fault({ error }: { error: Error | undefined }): VNode | null {
  if (!error) return null;
  const line = lineOf(error);
  return (
    <p class="fault" role="alert">
      {line !== undefined && <b>Line {line}: </b>}
      {error.message}
    </p>
  );
}
