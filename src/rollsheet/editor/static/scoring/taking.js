// @ts-check
// Taking in the files and folders that are dropped or chosen, within the limits.

// Python has the same limits, in limits.py. These refuse before anything is read or sent.
const MOST_FILES = 5000;
const MOST_MEGABYTES = 250;

/**
 * @typedef {{ steps: string[], content: Blob }} Held A file. `steps` are the names along its path.
 * @typedef {object} Source A file or a folder, as a command would be given it.
 * @property {"file" | "folder" | "round"} kind A round is a folder that was made on the page.
 * @property {string} name
 * @property {Held[]} files Those inside it, or the file itself.
 * @property {string[][]} emptyFolders
 */

/**
 * @param {number} count
 * @param {number} bytes
 */
function requireWithinLimits(count, bytes) {
  if (count <= MOST_FILES && bytes <= MOST_MEGABYTES * 2 ** 20) return;
  throw new Error(`That is over the limit of ${MOST_FILES.toLocaleString("en")} files or ${MOST_MEGABYTES} MB at once, so nothing was added. ` +
    "Choose fewer, or use the commands `rollsheet score` and `rollsheet league`.");
}

/** @param {Source[]} sources */
export function requireRoomFor(sources) {
  const files = sources.flatMap((source) => source.files);
  requireWithinLimits(files.length, files.reduce((sum, file) => sum + file.content.size, 0));
}

/**
 * The commands skip these within a folder, and there can be thousands, as in .git.
 * @param {string} name
 */
const isHidden = (name) => name.startsWith(".");

/**
 * @param {File} file
 * @returns {Source}
 */
const looseFile = (file) => ({ kind: "file", name: file.name, files: [{ steps: [file.name], content: file }], emptyFolders: [] });

/**
 * @param {string} name
 * @returns {Source}
 */
const emptyFolder = (name) => ({ kind: "folder", name, files: [], emptyFolders: [] });

/**
 * @param {File[]} files What a box for files or for a folder gives.
 * @returns {Source[]}
 */
export function chosenSources(files) {
  const sources = [];
  /** @type {Map<string, Source>} */
  const folders = new Map();
  for (const file of files) {
    const [name, ...steps] = file.webkitRelativePath.split("/");
    if (!name) {
      sources.push(looseFile(file));
      continue;
    }
    const folder = folders.get(name) ?? emptyFolder(name);
    folders.set(name, folder);
    if (!steps.some(isHidden)) folder.files.push({ steps, content: file });
  }
  return [...sources, ...folders.values()];
}

/**
 * @param {DataTransfer} transfer
 * @returns {Promise<Source[]>}
 */
export async function droppedSources(transfer) {
  // A drop's items are gone as soon as anything is awaited.
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const dropped = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const sources = [];
  for (const { entry, file } of dropped) {
    if (entry?.isDirectory) sources.push(await droppedFolder(entry));
    else if (file) sources.push(looseFile(file));
  }
  return sources;
}

/** @param {FileSystemEntry} top */
async function droppedFolder(top) {
  const folder = emptyFolder(top.name);
  let count = 0;

  /**
   * @param {FileSystemEntry} entry
   * @param {string[]} steps
   */
  async function visit(entry, steps) {
    const unreadable = () => { throw notRead([top.name, ...steps]); };
    if (entry.isFile) {
      requireWithinLimits(++count, 0);
      const content = await fileOf(/** @type {FileSystemFileEntry} */ (entry)).catch(unreadable);
      folder.files.push({ steps, content });
      return;
    }
    const entries = await entriesOf(/** @type {FileSystemDirectoryEntry} */ (entry)).catch(unreadable);
    if (entries.length === 0 && steps.length > 0) {
      requireWithinLimits(folder.emptyFolders.push(steps), 0);
    }
    for (const inner of entries) await visit(inner, [...steps, inner.name]);
  }

  await visit(top, []);
  return folder;
}

/**
 * @param {FileSystemFileEntry} entry
 * @returns {Promise<File>}
 */
const fileOf = (entry) => new Promise((resolve, reject) => entry.file(resolve, reject));

/** @param {FileSystemDirectoryEntry} folder */
async function entriesOf(folder) {
  const reader = folder.createReader(), entries = [];
  for (;;) {
    /** @type {FileSystemEntry[]} Chromium gives a hundred at a time. */
    const more = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return entries.filter((entry) => !isHidden(entry.name));
    entries.push(...more);
  }
}

/** @param {string[]} steps */
const notRead = (steps) => new Error(`${steps.join("/")}: the browser can't read this, so nothing was added. Try again, or leave it out.`);

/**
 * Reads the files now. A browser refuses to send one that was changed or moved after it was chosen.
 * @param {Source[]} sources
 */
export async function holdInMemory(sources) {
  for (const source of sources) {
    for (const file of source.files) {
      try {
        file.content = new Blob([await file.content.arrayBuffer()]);
      } catch {
        throw notRead(source.kind === "file" ? file.steps : [source.name, ...file.steps]);
      }
    }
  }
}
