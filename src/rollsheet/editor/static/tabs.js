// Which tab this is, and which backup it carries on from.
//
// A tab's id lasts through a reload in sessionStorage. While it is open it holds a lock of that
// name, which tells a closed tab from an open one, and a duplicated tab from its original.

import { unlessRefused } from "./storage.js";

const RELOAD_MS = 1000; // the page that this one replaces may take a moment to let go

function lock(tab) {
  return new Promise((tell) => {
    const holdForGood = () => new Promise(() => tell(true));
    navigator.locks.request(tab, { signal: AbortSignal.timeout(RELOAD_MS) }, holdForGood).catch(() => tell(false));
  });
}

// Gives { tab, backup, isCopy, closed, options }: this tab's id; the backup to go on from, if any,
// and whether its own tab is still open; other closed tabs' unsaved work; the latest page options.
export async function findTab(storage, onServer, startsAnew) {
  const former = unlessRefused(() => sessionStorage[storage.name]);
  const tab = former && (await lock(former)) ? former : crypto.randomUUID();
  if (tab !== former) await lock(tab);
  unlessRefused(() => (sessionStorage[storage.name] = tab));

  const inBrowser = storage.all();
  const byTime = [...onServer, ...inBrowser].sort((one, other) => other.time - one.time);
  const newest = byTime.filter((each, index) => byTime.findIndex((other) => other.tab === each.tab) === index);
  const locks = await navigator.locks.query().catch(() => ({ held: [] })); // refused along with all storage
  const open = locks.held.map((each) => each.name);
  const isTaken = ({ tab, time }) => newest.some(({ takenFrom }) => takenFrom[tab] >= time);
  const closed = newest.filter((each) => !open.includes(each.tab) && !isTaken(each));

  const named = location.hash.slice(1);
  history.replaceState(history.state, "", location.pathname);
  // A tab in another browser may well be open, so its unsaved work is offered, not taken.
  const free = closed.filter((each) => inBrowser.some((other) => other.tab === each.tab));
  const own = newest.find((each) => each.tab === former) ?? newest.find((each) => each.tab === named);
  const left = free.find((each) => each.hasWork) ?? free[0] ?? closed.find((each) => !each.hasWork); // for its history
  const backup = own ?? (startsAnew ? undefined : left);
  return {
    tab,
    backup,
    isCopy: backup?.tab !== tab && open.includes(backup?.tab),
    closed: closed.filter((each) => each.hasWork && each !== backup),
    options: closed[0]?.draft.state.options ?? {},
  };
}
