// How a page begins: with its tab's earlier work, the file, or an empty layout.

import { Backup } from "./backup.js";
import { Draft, newDocument } from "./draft.js";
import { blankLayout } from "./games.js";
import { notify, withdraw } from "./notices.js";
import { Storage, unpack } from "./storage.js";
import { findTab } from "./tabs.js";

export async function resume({ file, backups, opened, isServer }, startsAnew) {
  const storage = new Storage(file.key);
  const found = await findTab(storage, backups, startsAnew);
  const fresh = { state: { ...newDocument(opened ?? blankLayout()), options: found.options } };
  const draft = new Draft(found.backup ? unpack(found.backup) : fresh);
  if (!draft.hasWork && draft.savedVersion !== (opened?.version ?? null)) {
    if (opened) draft.open(opened);
    else draft.markFileLost();
  }
  const backup = new Backup(draft, storage, file.key, found, isServer);
  for (const closed of found.closed) offer(closed, draft, backup);
  return { draft, backup, hasOffers: found.closed.length > 0 };
}

function offer(closed, draft, backup) {
  const when = new Date(closed.time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
  const name = `closed-${closed.tab}`;
  const buttons = {
    "Open it in a new tab": () => {
      withdraw(name);
      open(`${location.pathname}#${closed.tab}`, "_blank", "noopener");
    },
    "Discard it": () => {
      withdraw(name);
      backup.takeOver(closed);
      draft.remember(unpack(closed).state);
    },
  };
  notify(name, `There is unsaved work from another tab, last changed ${when}${closed.title && `: “${closed.title}”`}.`, { buttons });
}
