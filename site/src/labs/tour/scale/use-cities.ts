import { useState } from 'preact/hooks';
import { quickEngine, sharedEngines } from '../../../shell/engine/pool';
import { freshValue, useTask } from '../../../shell/engine/use-task';
import type { CitySource, WorkProps } from '../work';
import { loadAtlas, type Atlas, type Bound } from './atlas';
import { coordinateText } from './coordinate-text';

/** A longer file would crowd the other labs' work out of the device's storage. */
const LONGEST_SAVED_TEXT = 400_000;

type CityFile = NonNullable<CitySource['file']>;

export interface Cities {
  atlas: Atlas | undefined;
  bound: Bound | undefined;
  error: Error | undefined;
  isLoading: boolean;
  /** A file that is open, but too long to be saved. */
  unsaved: CityFile | undefined;
  choose: (change: Partial<CitySource>) => void;
  openFile: (file: CityFile) => void;
}

async function textOf({ source, count, seed, placed, file }: CitySource): Promise<string> {
  if (source === 'file') return file?.text ?? '';
  if (source === 'placed') return placed.length > 0 ? coordinateText('EXACT_2D', placed) : '';
  return quickEngine.call('tour.generate', [{ pattern: source, cities: count, seed }]);
}

export function useCities({ work, update }: WorkProps, isWanted: boolean): Cities {
  const [unsaved, setUnsaved] = useState<CityFile & { openedAt: number }>();
  const [wasWanted, setWasWanted] = useState(isWanted);
  if (isWanted && !wasWanted) setWasWanted(true);
  const task = useTask(wasWanted ? (unsaved?.openedAt ?? work.cities) : null, async () => {
    const text = unsaved?.text ?? (await textOf(work.cities));
    return text === '' ? undefined : loadAtlas(text);
  });
  const atlas = task.error ? undefined : task.value;
  const bound = useTask(atlas?.serial ?? null, (_, { signal }) =>
    sharedEngines.call('tour.bound', [atlas?.text ?? ''], { signal }),
  );

  function choose(change: Partial<CitySource>): void {
    setUnsaved(undefined);
    update(({ cities }) => ({ cities: { ...cities, ...change }, tour: undefined }));
  }
  function openFile(file: CityFile): void {
    if (file.text.length <= LONGEST_SAVED_TEXT) choose({ source: 'file', file });
    else setUnsaved({ ...file, openedAt: performance.now() });
  }
  const isLoading = task.status === 'running' || task.status === 'idle';
  return {
    atlas,
    bound: freshValue(bound) ?? undefined,
    error: task.error,
    isLoading,
    unsaved,
    choose,
    openFile,
  };
}
