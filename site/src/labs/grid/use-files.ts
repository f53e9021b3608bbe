import { useRef, useState } from 'preact/hooks';
import { InputError } from '#engine/errors';
import type { GridBoard } from '#engine/grid-types';
import { quickEngine } from '../../shell/engine/pool';
import { useLatest } from '../../shell/use-latest';
import { textOfFile, useDroppedFiles } from '../../ui/files';

export interface TextFile {
  name: string;
  text: string;
}

export interface GridFiles {
  open: (files: File[]) => void;
  scenario: TextFile | undefined;
  /** The last file that could not be read. */
  failure: { name: string; error: Error } | undefined;
}

/** The largest map, with room for any line ends and for two bytes a character. */
const LARGEST_FILE_BYTES = 35_000_000;

async function textOf(file: File): Promise<string> {
  if (file.size > LARGEST_FILE_BYTES) {
    throw new InputError('The file is too large. A map can have up to 4096×4096 cells.');
  }
  return textOfFile(file);
}

function isScenario({ name, text }: TextFile): boolean {
  return /\.scen$/i.test(name) || /^\s*version\b/i.test(text);
}

/** Opens maps and scenarios, whether chosen or dropped on the page. `onOpen` comes first. */
export function useFiles(onBoard: (board: GridBoard) => void, onOpen: () => void): GridFiles {
  const [scenario, setScenario] = useState<GridFiles['scenario']>(undefined);
  const [failure, setFailure] = useState<GridFiles['failure']>(undefined);
  const deliver = useLatest(onBoard);
  /** A scenario that was opened by itself is for the map on show, or else for the next. */
  const openedAlone = useRef<TextFile>(undefined);

  async function read(files: File[]): Promise<void> {
    let name = '';
    let found: TextFile | undefined;
    try {
      for (const file of files) {
        name = file.name;
        const text = await textOf(file);
        if (isScenario({ name, text })) found = { name, text };
        else deliver.current(await quickEngine.call('grid.read', [text]));
      }
      setScenario(found ?? openedAlone.current);
      openedAlone.current = files.length === 1 ? found : undefined;
      setFailure(undefined);
    } catch (error) {
      setFailure({ name, error: error as Error });
    }
  }

  const open = useLatest((files: File[]): void => {
    if (files.length === 0) return;
    onOpen();
    void read(files);
  });

  useDroppedFiles(open.current);

  return { open: open.current, scenario, failure };
}
