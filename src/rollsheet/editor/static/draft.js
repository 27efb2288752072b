// The layout being edited, its history, and the copy that survives a reload.
//
// A state is { data, text, printPar, startedOver }: the layout's keys, the file text whose comments
// it keeps, whether par is to be filled in, and whether it is something else than what was last
// opened or saved. States are never changed, only replaced.

const MOST_UNDO_STEPS = 500;
const UNDO_STEPS_KEPT = 30; // through a reload

// What a file would hold of a state.
const contentOf = ({ data, text }) => JSON.stringify([data, text]);

export class Draft extends EventTarget {
  #past = [];
  #future = [];
  #gesture = null;
  #saved = null;
  #storageKey;
  state = { data: null, text: null, printPar: true };
  version = null; // of the file on disk that this work began from

  constructor(fileKey) {
    super();
    this.#storageKey = `rollsheet:${fileKey}`;
  }

  get data() {
    return this.state.data;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  get isUnsaved() {
    return this.data !== null && contentOf(this.state) !== this.#saved;
  }

  // Start from the file as it is on disk. Says whether unsaved work took its place.
  begin({ data = null, text = null, version = null }) {
    const kept = this.#kept();
    this.#saved = contentOf({ data, text });
    this.version = kept ? kept.version : version;
    this.#past = kept?.past ?? [];
    this.#become(kept?.state ?? { data, text, printPar: !data || "par" in data });
    return this.isUnsaved;
  }

  // Changes with the same gesture, such as one stroke or typing in one box, are undone together.
  change(parts, gesture = null) {
    const next = { ...this.state, ...parts };
    if (JSON.stringify(next) === JSON.stringify(this.state)) return;
    if (this.data && (gesture === null || gesture !== this.#gesture)) {
      this.#past = [...this.#past.slice(-MOST_UNDO_STEPS), this.state];
    }
    this.#gesture = gesture;
    this.#future = [];
    this.#become(next);
  }

  // Set a key such as ["board", "rows"]; undefined removes it.
  set(key, value, gesture = null) {
    this.change({ data: withKey(this.data, key, value) }, gesture);
  }

  // Par follows from the maze, so it is no step of its own to undo.
  fillInPar(par) {
    this.#become({ ...this.state, data: { ...this.data, par } }, "par");
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  markSaved(saved, version) {
    this.#saved = contentOf(saved);
    this.version = version;
    this.#become({ ...this.state, startedOver: false }, "save");
  }

  forget() {
    localStorage.removeItem(this.#storageKey);
  }

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.state);
    this.#gesture = null;
    this.#become(from.pop());
  }

  #become(state, cause = "edit") {
    this.state = state;
    const kept = { state, past: this.#past.slice(-UNDO_STEPS_KEPT), version: this.version };
    try {
      if (!this.isUnsaved) this.forget();
      else localStorage.setItem(this.#storageKey, JSON.stringify(kept));
    } catch {
      // Storage is full or switched off; the work is still on the page.
    }
    this.dispatchEvent(new CustomEvent("change", { detail: cause }));
  }

  #kept() {
    try {
      return JSON.parse(localStorage.getItem(this.#storageKey));
    } catch {
      return null;
    }
  }
}

export function withKey(table, [name, ...deeper], value) {
  const copy = { ...table, [name]: deeper.length ? withKey(table?.[name], deeper, value) : value };
  if (copy[name] === undefined) delete copy[name];
  return copy;
}
