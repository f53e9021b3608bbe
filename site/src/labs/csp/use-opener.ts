import { useState } from 'preact/hooks';
import { quickEngine } from '../../shell/engine/pool';
import { textOfFile, useDroppedFiles } from '../../ui/files';
import { withModel } from './presets';
import type { ViewProps } from './view';
import { FROM_THE_START, type CspWork } from './work';

const LARGEST_FILE = 1_000_000;

export const isXml = (text: string): boolean => /^\s*</.test(text);
const isDimacs = (text: string): boolean => /^[ \t]*p[ \t]+\w+[ \t]+\d/im.test(text);
const isModel = (text: string): boolean => /^[ \t]*var\s/im.test(text);
const hasCells = (text: string): boolean => /[\d._*,;][\d._*,;| \t]{8}/.test(text);

export interface Opener {
  openFile: (file: File) => void;
  openText: (text: string) => void;
  /** Of the last attempt, until it is dismissed. */
  error: Error | undefined;
  dismiss: () => void;
}

/** Opens a model, an AIspace file, a graph or a Sudoku, which it tells apart by their content. */
export function useOpener({ update }: Pick<ViewProps, 'update'>, onDone: () => void): Opener {
  const [error, setError] = useState<Error>();

  async function open(text: string): Promise<void> {
    if (text.length > LARGEST_FILE) throw new Error('The text is longer than the limit of 1 MB.');
    if (isXml(text) || isModel(text)) {
      const model = isXml(text) ? await quickEngine.call('csp.importAispace', [text]) : text;
      update((work) => withModel(work, model));
      return;
    }
    const problem: CspWork['problem'] = isDimacs(text) ? 'colouring' : 'sudoku';
    if (problem === 'sudoku' && !hasCells(text)) {
      throw new Error('This is not a model, an AIspace CSP file, a DIMACS graph or a Sudoku.');
    }
    // What cannot be read must not replace what the user has.
    await quickEngine.call('csp.describe', [{ kind: problem, text, colours: 1 }]);
    update({ ...FROM_THE_START, problem, [problem]: text });
  }

  async function read(file: File): Promise<string> {
    if (file.size > LARGEST_FILE) throw new Error(`${file.name} is larger than the limit of 1 MB.`);
    return textOfFile(file);
  }

  const attempt = (text: Promise<string>): void => {
    setError(undefined);
    void text.then(open).catch(setError).finally(onDone);
  };
  useDroppedFiles(([file]) => attempt(read(file)));
  return {
    openFile: (file) => attempt(read(file)),
    openText: (text) => attempt(Promise.resolve(text)),
    error,
    dismiss: () => setError(undefined),
  };
}
