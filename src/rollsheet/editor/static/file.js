// The file on disk: how it stands to the page, going back to it, and Save.

import { $ } from "./dom.js";
import { newDocument } from "./draft.js";
import { attempt, notify, withdraw } from "./notices.js";
import { ask } from "./server.js";
import { emptyGrid } from "./starting.js";

const ASK_FIRST = 409;

export class FileOnDisk {
  #version;
  #learnedAt = 0;
  #saving = Promise.resolve();

  // `whenWritable` gives the state once it is ready to be written.
  constructor(draft, { file, opened, unreadable }, whenWritable) {
    Object.assign(this, { draft, whenWritable, ...file });
    this.#version = opened?.version ?? null;
    $("#save").hidden = !file.canSave;
    $("#save").onclick = () => this.#save(false);
    $("#replace").onclick = () => {
      $("#replace-dialog").close();
      this.#save(true);
    };
    if (unreadable) notify("file-note", unreadable, { isBad: true });
    else if (opened?.note && draft.state.version === opened.version) notify("file-note", opened.note);
    if (draft.hasWork) notify("restored", "Your unsaved work from earlier is back.", { buttons: { "Discard it": () => this.#open() } });
    this.#tellOfChange();
  }

  show() {
    const isSaved = !this.draft.hasWork && this.#version !== null && this.#version === this.draft.savedVersion;
    if (this.canSave) {
      $("#file-name").textContent = this.name;
      $("#file-standing").textContent = isSaved ? ": saved" : ": not saved yet";
    }
    if (!this.draft.hasWork) withdraw("restored");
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
      return (opened = answer.opened) ?? emptyGrid();
    });
    if (!isOpen) return;
    this.#learn(opened?.version ?? null);
    this.show();
    if (opened?.note) notify("file-note", opened.note);
  }

  // One at a time, or a double click's second would find the file changed by its first.
  #save(overwrite) {
    this.#saving = this.#saving.then(() => $("#replace-dialog").open || attempt(() => this.#write(overwrite)));
  }

  async #write(overwrite) {
    const state = await this.whenWritable();
    const { data, text, renamed, version } = state;
    try {
      const saved = await ask("save", { data, text, renamed, key: this.key, version, overwrite });
      this.#learn(saved.version);
      this.draft.markSaved(state, saved);
      if (saved.replaced) this.draft.remember(newDocument({ ...saved.replaced, version: null }));
      withdraw("file-note");
    } catch (refusal) {
      if (refusal.status !== ASK_FIRST) throw refusal;
      $("#replace-reason").textContent = refusal.message;
      $("#replace-dialog").showModal();
    }
  }
}
