// Keeping this tab's work: at once in the browser, and a moment later with Python, if that is a server.

import { notify, withdraw } from "./notices.js";
import { ask } from "./server.js";
import { pack } from "./storage.js";

const STEPS_KEPT = 200;
const MOST_CHARACTERS = 600_000; // a browser gives all tabs about 5 million together
const TAB_IDS_KEPT = 20;
const PAUSE_MS = 500;

const titleOf = (data) => [data?.title, data?.subtitle].filter(Boolean).join(": ");

export class Backup {
  #steps = STEPS_KEPT;
  #latest = null;
  #inBrowser = null;
  #onServer = null;
  #sending = null;
  #takenFrom;
  #replaces; // those of them that can go

  constructor(draft, storage, fileKey, { tab, backup, isCopy }, isServer) {
    Object.assign(this, { draft, storage, fileKey, tab, isServer });
    this.#takenFrom = this.#replaces = backup?.takenFrom ?? {};
    if (backup && backup.tab !== tab && !isCopy) this.takeOver(backup);
    // Not at once: the browser may be about to restore the tab that this one has taken over.
    draft.addEventListener("change", () => (this.#replaces = this.#takenFrom));
    addEventListener("beforeunload", (event) => this.#isAtRisk && event.preventDefault());
  }

  // This tab now holds that closed tab's work, so it need not be offered again.
  takeOver({ tab, time }) {
    this.#takenFrom = Object.fromEntries([...Object.entries(this.#takenFrom), [tab, time]].slice(-TAB_IDS_KEPT));
  }

  keep() {
    this.#latest = this.#backup();
    if (this.storage.keep(this.#latest)) {
      this.#inBrowser = this.#latest;
      for (const [tab, time] of Object.entries(this.#replaces)) this.storage.drop(tab, time);
    }
    this.#sending ??= this.#send().finally(() => (this.#sending = null));
  }

  // Keep a state as if it were a closed tab's work, which every later visit offers until it is discarded.
  setAside(state) {
    const snapshot = { state, past: [], future: [], saved: { data: null, text: "", version: null } };
    const time = this.#latest.time - 1;
    return this.storage.keep({ tab: crypto.randomUUID(), time, title: titleOf(state.data), hasWork: true, takenFrom: {}, ...pack(snapshot) });
  }

  get #isAtRisk() {
    return this.draft.hasWork && ![this.#inBrowser, this.#onServer].includes(this.#latest);
  }

  #backup() {
    const { draft, tab } = this;
    let packed = pack(draft.snapshot(this.#steps));
    while (this.#steps > 1 && JSON.stringify(packed).length > MOST_CHARACTERS) {
      this.#steps = Math.ceil(this.#steps / 2);
      packed = pack(draft.snapshot(this.#steps));
    }
    const title = titleOf(draft.data);
    const time = Math.max(Date.now(), (this.#latest?.time ?? 0) + 1);
    return { tab, time, port: Number(location.port), title, hasWork: draft.hasWork, takenFrom: this.#takenFrom, ...packed };
  }

  async #send() {
    let backup;
    do {
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      backup = this.#latest;
      const request = { key: this.fileKey, tab: this.tab, backup, replaces: this.#replaces };
      if (this.isServer && await ask("backup", request).catch(() => false)) this.#onServer = backup;
    } while (backup !== this.#latest);
    if (!this.#isAtRisk) return withdraw("at-risk");
    notify("at-risk", "Your work can't be kept through a reload. Save or download it soon.", { isBad: true });
  }
}
