// The one owner of a tab's work: the document, its history, and the file that it came from.
//
// Whatever a person typed, drew or had on disk is on screen, in a file, or one Undo away. That
// holds because the page shows nothing but `state`, and only `#step` gives it other content.
//
// A state is never changed, only replaced. It has:
//   data      the layout's keys; null in the text view
//   text      the file's text, which lends `data` its comments; in the text view, the document
//   renamed   keys of `text` that have other names by now, as [old, new], so that comments follow
//   origins   for each list of tables that was rearranged: each table's place in `text`, or null
//             for a new one. It is null itself where an older release kept no such record
//   document  an id that lasts until the person starts from something else
//   version   of the file on disk that this document came from, or null if it didn't
//   note      on how the file's bytes were read, until it is saved
//   fillsIn   whether the game's automatic key is to be filled in
//   keyOwner  whose that key's value is: the "editor"'s, which follows the layout, or the "person"'s,
//             which stays. It is null until the figures have told
//   gameState what the game's own controls remember about this document
//   options   the page options, as typed

import { gameOf } from "./games.js";

const MOST_UNDO_STEPS = 500;

const byKey = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
const isEqual = (one, other) => JSON.stringify(one, byKey) === JSON.stringify(other, byKey);
const holdsSame = (state, other) => state.text === other.text && (!state.data || isEqual(state.data, other.data));

export const hasAutomaticKey = (data) => Boolean(data) && Object.hasOwn(data, gameOf(data).automaticKey ?? "");

export const awaitsAutomaticKey = ({ data, fillsIn }) => fillsIn && Boolean(gameOf(data).automaticKey) && !hasAutomaticKey(data);

// The keys with the automatic one as these figures have it, if they do.
export function filledIn(data, figures) {
  const key = gameOf(data).automaticKey;
  return key && figures?.[key] ? { ...data, [key]: figures[key] } : data;
}

// Whether nothing has become of a document but that its automatic key was filled in.
export const isSameButFilledIn = (now, before) =>
  now.document === before.document && now.fillsIn === before.fillsIn &&
  (before.data ? isEqual({ ...filledIn(before.data, now.data), ...before.data }, now.data) : holdsSame(now, before) && !now.data);

// The parts of a state that starting from something else replaces.
export function newDocument({ data = null, text = null, version = null, note = null }) {
  const fillsIn = text === null || hasAutomaticKey(data);
  const keyOwner = text === null ? "editor" : null;
  return { data, text, renamed: [], origins: {}, document: crypto.randomUUID(), version, note, fillsIn, keyOwner, gameState: {} };
}

// Sends "change" events, whose detail is the cause: "edit", "filled-in" or "file".
export class Draft extends EventTarget {
  #state;
  #past;
  #future;
  #saved; // { data, text, version }: what was last opened or saved
  #gesture = null; // { id, before }
  #waiting = new AbortController();
  #queue = Promise.resolve();

  // Takes what `snapshot` gave.
  constructor({ state, past = [], future = [], saved = state }) {
    super();
    // An older release kept no origins. The tables are surely in place only in a text, and in what was saved.
    const withOrigins = (each) => ({ origins: !each.data || holdsSame(each, saved) ? {} : null, ...each });
    [this.#state, this.#past, this.#future] = [withOrigins(state), past.map(withOrigins), future.map(withOrigins)];
    this.#saved = { data: saved.data, text: saved.text, version: saved.version };
  }

  get state() {
    return this.#state;
  }

  get data() {
    return this.#state.data;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  get hasWork() {
    return !holdsSame(this.#state, this.#saved);
  }

  // Of the file when this tab last opened or saved it.
  get savedVersion() {
    return this.#saved.version;
  }

  // Once no answer is waited for.
  get settled() {
    return this.#queue;
  }

  snapshot(steps) {
    return { state: this.#state, past: this.#past.slice(-steps), future: this.#future.slice(-steps), saved: this.#saved };
  }

  // Changes with the same gesture, such as one stroke or one typed word, are undone together.
  change(parts, gesture = null) {
    this.stopWaiting();
    this.#step(parts, gesture);
  }

  // Set a key such as ["board", "rows"]; undefined removes it.
  set(key, value, gesture = null) {
    this.change({ data: withKey(this.data, key, value) }, gesture);
  }

  // They are no part of the document, so they neither cancel an answer nor give up Redo.
  setOptions(options, gesture) {
    this.#step({ options }, gesture, this.#future.map((state) => ({ ...state, options })));
  }

  // A change that has to ask Python: `makeParts(state, signal)`. If the person changes anything
  // before the answer comes, the answer is dropped. Says whether the change was made.
  changeLater(makeParts) {
    return this.#later(makeParts, (parts) => this.#step(parts));
  }

  // The same for the document in another form, as text or as keys, which is no step to undo.
  restateLater(makeParts) {
    return this.#later(makeParts, (parts) => {
      if (!this.hasWork) this.#saved = { ...this.#saved, text: parts.text, data: parts.data ?? this.#saved.data };
      this.#gesture = null;
      this.#become({ ...this.#state, ...parts });
    });
  }

  stopWaiting() {
    this.#waiting.abort();
    this.#waiting = new AbortController();
  }

  // Go over to the file as it is now, or to a blank. Nothing was edited, so Redo stays as it is.
  open(opened) {
    const parts = newDocument(opened);
    this.#saved = { data: parts.data, text: parts.text, version: parts.version };
    this.#step(parts, null, this.#future);
  }

  openLater(readFile) {
    return this.#later(readFile, (opened) => this.open(opened));
  }

  // Put something that is about to be lost one Undo away.
  remember(parts) {
    this.#past = [...this.#past, { ...this.#state, origins: null, keyOwner: null, ...parts }];
    this.#gesture = null;
    this.#become(this.#state, "file");
  }

  // The automatic key follows from the others, so it is no step of its own to undo.
  fillIn(figures) {
    const data = filledIn(this.data, figures);
    if (data !== this.data) this.#become({ ...this.#state, data, keyOwner: "editor" }, "filled-in");
  }

  // A value from a file or from the text view is the editor's only if the figures give that very value.
  findOwner(figures) {
    if (this.#state.keyOwner || !hasAutomaticKey(this.data)) return;
    const key = gameOf(this.data).automaticKey;
    this.#become({ ...this.#state, keyOwner: this.data[key] === figures[key] ? "editor" : "person" }, "file");
  }

  // `saved` is the state that was written, which may be a past one by now.
  markSaved(saved, { text, version }) {
    const marked = (state) => {
      if (state.document !== saved.document) return state;
      return { ...state, version, note: null, ...(holdsSame(state, saved) && { text, renamed: [], origins: {} }) };
    };
    this.#saved = { data: saved.data, text, version };
    [this.#past, this.#future] = [this.#past.map(marked), this.#future.map(marked)];
    this.#gesture = null;
    this.#become(marked(this.#state), "file");
  }

  // The file is gone or unreadable, so what this tab holds is the only copy.
  markFileLost() {
    this.#saved = { data: null, text: "", version: null };
    this.#become(this.#state, "file");
  }

  undo() {
    if (this.canUndo) this.#travel(this.#past.at(-1), this.#past.slice(0, -1), [...this.#future, this.#state]);
  }

  redo() {
    if (this.canRedo) this.#travel(this.#future.at(-1), [...this.#past, this.#state], this.#future.slice(0, -1));
  }

  // As if the gesture that is going on had never begun.
  takeBack(gesture) {
    if (gesture === this.#gesture?.id) this.#travel(...this.#gesture.before);
  }

  #step(parts, gesture = null, future = []) {
    const next = { ...this.#state, ...parts };
    if (isEqual({ ...next, document: null }, { ...this.#state, document: null })) return this.#become(this.#state, "file");
    if (gesture === null || gesture !== this.#gesture?.id) {
      this.#gesture = gesture && { id: gesture, before: [this.#state, this.#past, this.#future] };
      this.#past = [...this.#past.slice(-MOST_UNDO_STEPS), this.#state];
    }
    this.#future = future;
    this.#become(next);
  }

  #later(makeParts, apply) {
    const { signal } = this.#waiting;
    const done = this.#queue.then(async () => {
      try {
        const parts = signal.aborted || (await makeParts(this.#state, signal));
        if (signal.aborted) return false;
        apply(parts);
        return true;
      } catch (error) {
        if (signal.aborted) return false;
        throw error;
      }
    });
    this.#queue = done.catch(() => false); // whoever asked for it reports the error
    return done;
  }

  #travel(state, past, future) {
    this.stopWaiting();
    [this.#past, this.#future, this.#gesture] = [past, future, null];
    this.#become(state);
  }

  #become(state, cause = "edit") {
    this.#state = state;
    this.dispatchEvent(new CustomEvent("change", { detail: cause }));
  }
}

export function withKey(table, [name, ...deeper], value) {
  const copy = { ...table, [name]: deeper.length ? withKey(table?.[name], deeper, value) : value };
  if (copy[name] === undefined) delete copy[name];
  return copy;
}
