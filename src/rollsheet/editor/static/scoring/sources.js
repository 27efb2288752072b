// @ts-check
// The list of what is to be scored: files, folders, and rounds that were made on the page.

import { holdInMemory, requireRoomFor } from "./taking.js";

/** @typedef {import("./taking.js").Source} Source */
/** @typedef {import("./taking.js").Held} Held */

/**
 * The order in which a shell would give them to a command.
 * @param {string} first
 * @param {string} second
 */
function byName(first, second) {
  if (first === second) return 0;
  return first < second ? -1 : 1;
}

// Folders may be a league's rounds, where week2 comes before week10.
const byNameAndNumber = new Intl.Collator("en", { numeric: true }).compare;

/** @param {Source} source A font or a layout serves all rounds, as scoring/copies.py has it. */
const holdsGames = (source) => !/\.(ttf|otf|ttc|toml)$/i.test(source.name);

/** @param {Held} file */
export const pathOf = (file) => file.steps.join("/");

/**
 * @param {Held} first
 * @param {Held} second
 */
async function isSameFile(first, second) {
  return pathOf(first) === pathOf(second) && hasSameBytes(first, second);
}

/**
 * @param {Held} first
 * @param {Held} second
 */
async function hasSameBytes(first, second) {
  if (first.content.size !== second.content.size) return false;
  const one = new Uint8Array(await first.content.arrayBuffer());
  const other = new Uint8Array(await second.content.arrayBuffer());
  return one.every((byte, index) => byte === other[index]);
}

/**
 * @param {Source} first
 * @param {Source} second
 */
async function isSameSource(first, second) {
  if (first.kind !== second.kind || first.name !== second.name || first.files.length !== second.files.length) return false;
  for (const [index, file] of first.files.entries()) {
    if (!(await isSameFile(file, second.files[index]))) return false;
  }
  return true;
}

/**
 * @template T
 * @param {T[]} list
 * @param {T} item
 * @param {(first: T, second: T) => Promise<boolean>} isSame
 * @returns {Promise<boolean>} Whether it was new. A command too reads a file once, however often it is named.
 */
async function addOnce(list, item, isSame) {
  for (const other of list) {
    if (await isSame(other, item)) return false;
  }
  list.push(item);
  return true;
}

/** @param {Source} folder */
export function holdsRounds({ files }) {
  const inner = new Set(files.filter((file) => file.steps.length > 1).map((file) => file.steps[0]));
  // One folder beside a round's games is for some of them, such as those that came late.
  return inner.size > 1 || (inner.size === 1 && files.every((file) => file.steps.length > 1));
}

export class Sources {
  /** @type {Source[]} */
  all = [];

  get loose() {
    return this.all.filter((source) => source.kind === "file");
  }

  /** Several folders look like rounds, and so does one that holds folders. */
  get lookLikeRounds() {
    const folders = this.all.filter((source) => source.kind !== "file");
    if (folders.length !== 1) return folders.length > 1;
    return holdsRounds(folders[0]);
  }

  /**
   * @param {Source[]} sources
   * @param {Source} [round] The one that they are for, if they are single files.
   * @returns {Promise<string[]>} Notes on those whose names were here already.
   */
  async add(sources, round) {
    requireRoomFor([...this.all, ...sources]);
    await holdInMemory(sources);
    const known = [], namesakes = [];
    const order = sources.every((source) => source.kind === "file") ? byName : byNameAndNumber;
    for (const source of [...sources].sort((first, second) => order(first.name, second.name))) {
      source.files.sort((first, second) => byName(pathOf(first), pathOf(second)));
      const names = round ? round.files.map(pathOf) : this.all.map((other) => other.name);
      const adding = round ? addOnce(round.files, source.files[0], isSameFile) : addOnce(this.all, source, isSameSource);
      if (!(await adding)) known.push(source.name);
      else if (names.includes(source.name)) namesakes.push(source.name);
    }
    const alsoInFolders = await this.#alsoInFolders();
    this.remove(alsoInFolders);
    const notes = [];
    if (alsoInFolders.length > 0) notes.push(`Also in a folder or a round, and counted only there: ${alsoInFolders.map(({ name }) => name).join(", ")}.`);
    if (known.length > 0) notes.push(`Already in the list, and not added again: ${known.join(", ")}.`);
    if (namesakes.length > 0) notes.push(`Now in the list more than once: ${namesakes.join(", ")}. If the last replaces an earlier one, remove that.`);
    return notes;
  }

  /** The single files that would count twice. */
  async #alsoInFolders() {
    const inFolders = this.all.filter((source) => source.kind !== "file").flatMap((source) => source.files);
    const found = [];
    for (const source of this.loose.filter(holdsGames)) {
      const namesakes = inFolders.filter((file) => file.steps.at(-1) === source.name);
      const areSame = await Promise.all(namesakes.map((file) => hasSameBytes(file, source.files[0])));
      if (areSame.includes(true)) found.push(source);
    }
    return found;
  }

  /** @param {Source[]} [loose] Single files. Those with games move into the round. */
  addRound(loose = []) {
    const from = loose.filter(holdsGames);
    this.all = this.all.filter((source) => !from.includes(source));
    const names = new Set(this.all.map((source) => source.name));
    let number = this.all.length - this.loose.length + 1;
    while (names.has(`Round ${number}`)) number += 1;
    this.all.push({ kind: "round", name: `Round ${number}`, files: from.flatMap((source) => source.files), emptyFolders: [] });
  }

  /** @param {Source[]} sources */
  remove(sources) {
    this.all = this.all.filter((source) => !sources.includes(source));
  }

  /**
   * As scoring/request.py takes them. The names go in the JSON, as a form would change some.
   * @param {object} options
   */
  asForm(options) {
    const sources = this.all.map(({ kind, name, files, emptyFolders }) =>
      (kind === "file" ? { name } : { name, files: files.map((file) => file.steps), empty_folders: emptyFolders }));
    const form = new FormData();
    form.append("wanted", JSON.stringify({ ...options, sources }));
    for (const file of this.all.flatMap((source) => source.files)) form.append("file", file.content, "file");
    return form;
  }
}
