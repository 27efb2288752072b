// Backups in the browser's storage, which may be full or switched off.
//
// A backup is { tab, time, port, title, hasWork, takenFrom, texts, draft }. `takenFrom` has the
// time of each closed tab's backup that this one carries on. `draft` is a snapshot of a Draft, in
// which each text is an index into `texts`, as most steps share theirs.

import { newDocument } from "./draft.js";

const PREFIX = "rollsheet:";
const SAVED_WORK_MS = 30 * 24 * 60 * 60 * 1000;

export function unlessRefused(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

function withTexts({ state, past, future, saved }, change) {
  const changed = (each) => ({ ...each, text: change(each.text) });
  return { state: changed(state), past: past.map(changed), future: future.map(changed), saved: changed(saved) };
}

export function pack(snapshot) {
  const places = new Map();
  const draft = withTexts(snapshot, (text) => places.get(text) ?? places.set(text, places.size).size - 1);
  return { texts: [...places.keys()], draft };
}

export const unpack = ({ texts, draft }) => withTexts(draft, (index) => texts[index]);

export class Storage {
  constructor(fileKey) {
    this.name = PREFIX + fileKey;
    unlessRefused(() => this.#takeOverSharedDraft());
  }

  // This file's backups. On the way, any file's are dropped if they are saved and old.
  all() {
    const found = [];
    for (const name of unlessRefused(() => Object.keys(localStorage)) ?? []) {
      const backup = name.startsWith(PREFIX) && unlessRefused(() => JSON.parse(localStorage[name]));
      if (!backup?.draft) continue;
      if (!backup.hasWork && backup.time < Date.now() - SAVED_WORK_MS) localStorage.removeItem(name);
      else if (name.startsWith(`${this.name}:`)) found.push(backup);
    }
    return found;
  }

  // Says whether there was room.
  keep(backup) {
    return Boolean(unlessRefused(() => (localStorage[`${this.name}:${backup.tab}`] = JSON.stringify(backup))));
  }

  // Unless its tab has come back and worked on.
  drop(tab, lastSeen) {
    const name = `${this.name}:${tab}`;
    unlessRefused(() => localStorage[name] && JSON.parse(localStorage[name]).time <= lastSeen && localStorage.removeItem(name));
  }

  // Rollsheet 1.0 kept one draft for all of a file's tabs.
  #takeOverSharedDraft() {
    if (!localStorage[this.name]) return;
    const { state, past, version } = JSON.parse(localStorage[this.name]);
    const upgraded = ({ data, text, printPar, startedOver }) =>
      ({ ...newDocument({ data, text, version: startedOver ? null : version }), fillsIn: printPar, origins: null, options: {} });
    const snapshot = { state: upgraded(state), past: past.map(upgraded), future: [], saved: { data: null, text: "", version } };
    const backup = { tab: crypto.randomUUID(), time: Date.now(), title: "", hasWork: true, takenFrom: {}, ...pack(snapshot) };
    if (this.keep(backup)) localStorage.removeItem(this.name);
  }
}
