import { Download, Trash2, Upload } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Dialog } from '../Dialog';
import { download } from '../export/download';
import { FileButton } from '../FileButton';
import type { Page } from '../page';
import { place, reopenPage } from '../router';
import { counted } from '../words';
import type { WorkHandle } from '../work/use-work';
import {
  addSave,
  allSaves,
  deleteSave,
  hashOfSave,
  LONGEST_NAME,
  openWork,
  refusalToKeep,
  type StoredSave,
} from './saves';
import './saves.css';
import { exportAll, importAll, type ImportReport } from './work-file';

const NOT_STORED =
  'The browser’s storage is blocked or full, so this lasts only until the tab closes. Export all keeps it.';

interface News {
  text: string;
  isFault?: boolean;
  /** The save that has just been deleted. */
  deleted?: StoredSave;
}

function tell({ resumed, added, alreadyHere, isStored }: ImportReport, titles: string[]): News {
  const sentences = [
    resumed.length > 0 && `Restored the work in ${titles.join(', ')}.`,
    added.length > 0 && `Added ${counted(added.length, 'save')}.`,
    alreadyHere > 0 && `Passed over ${counted(alreadyHere, 'item')} that you already have.`,
    resumed.length + added.length + alreadyHere === 0 && 'The file holds no work.',
    isStored ? 'Nothing of yours was replaced.' : NOT_STORED,
  ];
  return { text: sentences.filter(Boolean).join(' '), isFault: !isStored };
}

function saveAs(name: string, work: WorkHandle): News {
  const refusal = refusalToKeep();
  if (refusal) return { text: refusal, isFault: true };
  const savedAt = new Date().toISOString();
  const { save, isStored } = addSave({ page: work.page, name, savedAt, work: work.current() });
  return isStored ? { text: `Saved as “${save.name}”.` } : { text: NOT_STORED, isFault: true };
}

function exportFile(): News {
  const { text, leftOut } = exportAll();
  const name = `searchlight-work-${new Date().toLocaleDateString('sv')}.json`;
  download(name, new Blob([text], { type: 'application/json' }));
  if (leftOut === 0) return { text: `Exported as ${name}.` };
  const omission = `${counted(leftOut, 'item')} that this version cannot read`;
  return { text: `Exported as ${name}, without ${omission}.`, isFault: true };
}

export function SavesDialog({ pages, onClose }: { pages: Page[]; onClose: () => void }): VNode {
  const [news, setNews] = useState<News>({ text: '' });
  const work = openWork.all.at(0);
  const titleOf = (name: string): string => pages.find((page) => page.name === name)?.title ?? name;

  // The list is read at each drawing, and another tab may have changed it.
  useEffect(() => {
    const redraw = (): void => setNews((old) => ({ ...old }));
    addEventListener('storage', redraw);
    return () => removeEventListener('storage', redraw);
  }, []);

  async function importFile([file]: File[]): Promise<void> {
    try {
      const report = await importAll(file, pages);
      if (report.resumed.includes(place.peek().page)) reopenPage();
      setNews(tell(report, report.resumed.map(titleOf)));
    } catch (error) {
      setNews({
        text: `${file.name} was not imported. ${(error as Error).message}`,
        isFault: true,
      });
    }
  }

  function remove(save: StoredSave): void {
    deleteSave(save);
    setNews({ text: `Deleted “${save.name}”.`, deleted: save });
  }

  return (
    <Dialog title="Saved work" onClose={onClose}>
      {work && (
        <SaveForm title={titleOf(work.page)} onSave={(name) => setNews(saveAs(name, work))} />
      )}
      <SaveList {...{ titleOf }} onOpen={onClose} onDelete={remove} />
      <Outcome news={news} onNews={setNews} />
      <div class="saves-foot row">
        <p class="hint">All saves and each page’s work, as one file:</p>
        <button type="button" class="button" onClick={() => setNews(exportFile())}>
          <Download />
          Export all
        </button>
        <FileButton
          label="Import"
          icon={<Upload />}
          accept=".json,application/json"
          onChoose={(files) => void importFile(files)}
        />
      </div>
    </Dialog>
  );
}

function Outcome({ news, onNews }: { news: News; onNews: (news: News) => void }): VNode {
  const { text, isFault, deleted } = news;
  const undo = useRef<HTMLButtonElement>(null);
  // The button that deleted the save has gone with it, and had the focus.
  useEffect(() => undo.current?.focus(), [deleted]);

  function restore(save: StoredSave): void {
    undo.current?.closest('dialog')?.focus();
    const { isStored } = addSave(save);
    onNews(isStored ? { text: `Restored “${save.name}”.` } : { text: NOT_STORED, isFault: true });
  }
  return (
    <div class="saves-outcome">
      <p role="status" class={isFault ? 'fault' : ''}>
        {text}
      </p>
      {deleted && (
        <button ref={undo} type="button" class="button small" onClick={() => restore(deleted)}>
          Undo
        </button>
      )}
    </div>
  );
}

function SaveForm({ title, onSave }: { title: string; onSave: (name: string) => void }): VNode {
  const [name, setName] = useState('');
  return (
    <form
      class="save-form"
      onSubmit={(event) => {
        event.preventDefault();
        onSave(name.trim() || title);
        setName('');
      }}
    >
      <input
        aria-label="Name of the save"
        placeholder={`A name for this work in ${title}`}
        maxLength={LONGEST_NAME}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button class="button primary">Save</button>
    </form>
  );
}

interface ListProps {
  titleOf: (page: string) => string;
  onOpen: () => void;
  onDelete: (save: StoredSave) => void;
}

function SaveList({ titleOf, onOpen, onDelete }: ListProps): VNode {
  const saves = allSaves();
  if (saves.length === 0) {
    return (
      <p class="hint">
        Each page resumes by itself where you left it. To keep several problems or games, save each
        under a name, and they are listed here.
      </p>
    );
  }
  const open = (save: StoredSave): void => {
    const hash = hashOfSave(save);
    if (location.hash === hash) reopenPage();
    location.hash = hash;
    onOpen();
  };
  const when = ({ savedAt }: StoredSave): string =>
    new Date(savedAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <ul class="saves" aria-label="Saves">
      {saves.map((save) => (
        <li key={save.id}>
          <button type="button" onClick={() => open(save)}>
            <b>{save.name}</b>{' '}
            <span class="hint">
              {titleOf(save.page)} · {when(save)}
            </span>
          </button>
          <button
            type="button"
            class="icon-button"
            aria-label={`Delete ${save.name}`}
            title="Delete"
            onClick={() => onDelete(save)}
          >
            <Trash2 />
          </button>
        </li>
      ))}
    </ul>
  );
}
