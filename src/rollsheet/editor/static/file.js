// The file on disk: how it stands to the page, going back to it, and Save.

import { $ } from "./dom.js";
import { awaitsAutomaticKey, isSameButFilledIn, newDocument } from "./draft.js";
import { blankLayout } from "./games.js";
import { attempt, notify, withdraw } from "./notices.js";
import { ask } from "./server.js";

const ASK_FIRST = 409;

export class FileOnDisk {
  #version;
  #learnedAt = 0;
  #note = null;
  #writing = Promise.resolve();
  #saves = 0; // under way

  constructor(draft, { file, opened, unreadable }, { forms, feedback }) {
    Object.assign(this, { draft, forms, feedback, ...file });
    this.#version = opened?.version ?? null;
    $("#save").hidden = !file.canSave;
    $("#save").onclick = () => this.#save(false);
    $("#replace").onclick = () => {
      $("#replace-dialog").close();
      this.#save(true);
    };
    if (unreadable) notify("unreadable", unreadable, { isBad: true });
    if (draft.hasWork) notify("restored", "Your unsaved work from earlier is back.", { buttons: { "Discard it": () => this.#open() } });
    this.#tellOfChange();
  }

  show() {
    const isSaved = !this.draft.hasWork && this.#version !== null && this.#version === this.draft.savedVersion;
    if (this.canSave) {
      $("#file-name").textContent = this.name;
      $("#file-standing").textContent = this.#saves ? ": saving…" : isSaved ? ": saved" : ": not saved yet";
    }
    if (!this.draft.hasWork) withdraw("restored");
    const { note } = this.draft.state;
    if (note !== this.#note) (note ? notify : withdraw)("file-note", note);
    this.#note = note;
  }

  see(version, asked) {
    if (asked < this.#learnedAt || version === this.#version) return;
    this.#learn(version);
    this.#tellOfChange();
    this.show();
  }

  #learn(version) {
    [this.#version, this.#learnedAt] = [version, performance.now()];
    withdraw("file-changed");
    withdraw("unreadable");
  }

  #tellOfChange() {
    if (this.#version === null || this.#version === this.draft.savedVersion) return;
    notify("file-changed", `${this.name} has changed on disk.`, { buttons: { "Show it": () => this.#open() } });
  }

  async #open() {
    let opened;
    const isOpen = await this.draft.openLater(async (_, signal) => {
      const answer = await ask("file", undefined, signal);
      if (answer.key !== this.key) throw new Error("The editor now has another file open.");
      if (answer.unreadable) throw new Error(answer.unreadable);
      return (opened = answer.opened) ?? blankLayout();
    });
    if (!isOpen) return;
    this.#learn(opened?.version ?? null);
    this.show();
  }

  // At once, as the tab may be closed next; and again if its automatic key was still being worked out.
  #save(overwrite) {
    return attempt(async () => {
      this.#saves += 1;
      this.show();
      try {
        const written = await this.#inTurn(() => this.#write(overwrite));
        if (!written || !awaitsAutomaticKey(written)) return;
        await this.feedback.settle();
        await this.#inTurn(() => isSameButFilledIn(this.draft.state, written) && this.draft.hasWork && this.#write(false));
      } finally {
        this.#saves -= 1;
        this.show();
      }
    });
  }

  // Or a double click's second write would find the file changed by its first.
  #inTurn(write) {
    const done = this.#writing.then(() => this.draft.settled).then(() => !$("#replace-dialog").open && write());
    this.#writing = done.catch(() => null);
    return done;
  }

  // Gives the state that was written, or null if the person is being asked.
  async #write(overwrite) {
    this.forms.requireNumbers();
    const { state } = this.draft, { data, text, renamed, origins, version } = state;
    try {
      const saved = await ask("save", { data, text, renamed, origins, key: this.key, version, overwrite });
      this.#learn(saved.version);
      this.draft.markSaved(state, saved);
      if (saved.replaced) this.draft.remember(newDocument({ ...saved.replaced, version: null }));
      return state;
    } catch (refusal) {
      if (refusal.status !== ASK_FIRST) throw refusal;
      $("#replace-reason").textContent = refusal.message;
      $("#replace-dialog").showModal();
      return null;
    }
  }
}
