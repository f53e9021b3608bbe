import * as v from 'valibot';
import type { Page } from '../page';
import { textOfFile } from '../read-file';
import { FORMAT_VERSION, type AnyKind, type RecordKind } from '../work/kind';
import { loadWork, readText, storedNames, writeText } from '../work/storage';
import {
  addSave,
  allSaves,
  anyWork,
  LONGEST_NAME,
  pageName,
  readStored,
  saveIds,
  saveSchema,
  type Save,
} from './saves';

const FORMAT = 'searchlight-work';
const LARGEST_FILE_MB = 20;
const MOST_SAVES = 2000;
/** The theme belongs to the device, and is not work. */
const SETTINGS = 'settings';

const fileSchema = v.object({
  exportedAt: saveSchema.entries.savedAt,
  pages: v.pipe(anyWork, v.record(v.pipe(pageName, v.notValue(SETTINGS)), anyWork)),
  saves: v.array(saveSchema),
});

type WorkFile = v.InferOutput<typeof fileSchema>;

const workOn = (page: string): object | undefined =>
  readStored(page, v.object({ work: anyWork }))?.work;

/** All the work on this device, and how many pieces are damaged or newer and so left out. */
export function exportAll(): { text: string; leftOut: number } {
  const names = storedNames().filter((name) => v.is(pageName, name) && name !== SETTINGS);
  const pages = names.sort().flatMap((page): [string, object][] => {
    const work = workOn(page);
    return work ? [[page, work]] : [];
  });
  const saves = allSaves().map((save) => v.parse(saveSchema, save));
  const file: WorkFile = {
    exportedAt: new Date().toISOString(),
    pages: Object.fromEntries(pages),
    saves,
  };
  return {
    text: `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, ...file }, null, 2)}\n`,
    leftOut: names.length - pages.length + saveIds().length - saves.length,
  };
}

function checked<Value>(
  schema: v.GenericSchema<unknown, Value>,
  data: unknown,
  part: string,
): Value {
  const result = v.safeParse(schema, data);
  if (result.success) return result.output;
  const path = v.getDotPath(result.issues[0]) ?? 'its content';
  throw new Error(`It is damaged: in ${part}, “${path}” is missing or wrong.`);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (!text.includes(`"${FORMAT}"`)) return undefined;
    throw new Error('It is damaged: it is not whole JSON, and may have been cut short.');
  }
}

/** Checks all of a file before any of it is stored. Throws the reason for refusing it. */
async function readWorkFile(blob: Blob, kinds: AnyKind[]): Promise<WorkFile> {
  if (blob.size > LARGEST_FILE_MB * 1e6) throw new Error(`It is over ${LARGEST_FILE_MB} MB.`);
  const data = parsed(await textOfFile(blob));
  if (!v.is(v.looseObject({ format: v.literal(FORMAT) }), data)) {
    throw new Error('It is not a file of saved work from Searchlight.');
  }
  if (typeof data.version === 'number' && data.version > FORMAT_VERSION) {
    throw new Error(
      `It comes from a newer Searchlight (format ${data.version}), and needs that to open.`,
    );
  }
  checked(v.object({ version: v.literal(FORMAT_VERSION) }), data, 'the file');
  const file = checked(fileSchema, data, 'the file');
  if (file.saves.length > MOST_SAVES) throw new Error(`It has over ${MOST_SAVES} saves.`);
  for (const { page, schema } of kinds) {
    if (page in file.pages) checked(schema, file.pages[page], `the work of the ${page} page`);
    for (const { name, work } of file.saves.filter((save) => save.page === page))
      checked(schema, work, `the save “${name}”`);
  }
  return file;
}

export interface ImportReport {
  /** The pages that had no work here, and now have the file's. */
  resumed: string[];
  /** Named saves, among them the file's work for pages that have their own. */
  added: Save[];
  alreadyHere: number;
  isStored: boolean;
}

const isSameWork = (a: object | undefined, b: object): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

/** An earlier import may have numbered the name. */
function isCopyOf(save: Save, other: Save): boolean {
  return (
    other.page === save.page &&
    other.savedAt === save.savedAt &&
    other.name.startsWith(save.name.slice(0, LONGEST_NAME)) &&
    isSameWork(other.work, save.work)
  );
}

function merged(record: RecordKind, incoming: object): object {
  return record.merge(loadWork(record), v.parse(record.schema, incoming));
}

/** Only adds: nothing on this device is changed or removed. */
export async function importAll(blob: Blob, labs: Page[]): Promise<ImportReport> {
  const kinds = labs.flatMap(({ work, record }) => [work ?? [], record ?? []]).flat();
  const { exportedAt: savedAt, pages, saves } = await readWorkFile(blob, kinds);
  const report: ImportReport = { resumed: [], added: [], alreadyHere: 0, isStored: true };
  const incoming = [...saves];

  for (const [page, given] of Object.entries(pages)) {
    const owner = labs.find(({ record }) => record?.page === page);
    const work = owner?.record ? merged(owner.record, given) : given;
    // As a page's own work, someone else's code would pass for the user's.
    const holdsCode = kinds.find((kind) => kind.page === page)?.holdsCode;
    if (isSameWork(workOn(page), work)) report.alreadyHere++;
    else if (!owner && (readText(page) !== null || holdsCode)) {
      incoming.push({ page, name: 'Imported work', savedAt, work });
    } else {
      const isStored = writeText(page, JSON.stringify({ version: FORMAT_VERSION, work }));
      report.isStored &&= isStored;
      report.resumed = [...new Set([...report.resumed, owner?.name ?? page])];
    }
  }

  const before = allSaves();
  const fresh = incoming.filter((save) => !before.some((other) => isCopyOf(save, other)));
  report.alreadyHere += incoming.length - fresh.length;
  for (const one of fresh) {
    const { save, isStored } = addSave(one, [...before, ...report.added]);
    report.isStored &&= isStored;
    report.added.push(save);
  }
  return report;
}
