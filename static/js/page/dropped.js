// The files of a drop, with those inside any folder. Each is named by its path.

// One more than solver/code/marking takes, so that a huge folder is refused without being walked to its end.
const MOST_FILES = 20_001;

/** Call it during the drop event, after which the browser withholds the items. @param {DataTransfer} transfer */
export async function filesIn(transfer) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return [...transfer.files];
  /** @type {File[]} */
  const files = [];
  for (const entry of entries) {
    if (files.length === MOST_FILES) break;
    if (entry.isDirectory) entries.push(...(await entriesOf(/** @type {FileSystemDirectoryEntry} */ (entry))));
    else files.push(await fileOf(/** @type {FileSystemFileEntry} */ (entry)));
  }
  return files;
}

/** @param {FileSystemDirectoryEntry} folder */
async function entriesOf(folder) {
  const reader = folder.createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    if (!batch.length) return entries;
    entries.push(...batch);
  }
}

/** A file that cannot be opened is kept as an empty one, so that it is still listed. @param {FileSystemFileEntry} entry */
async function fileOf(entry) {
  /** @type {Blob} */
  const data = await new Promise((resolve) => entry.file(resolve, () => resolve(new Blob())));
  return new File([data], entry.fullPath.slice(1));
}
