// @ts-check
// Keeping what a person has made when they start on something else.
//
// The site has no Save, and a visit may begin with last month's work. Undo alone would keep that
// only for so many steps.

import { notify, withdraw } from "../static/notices.js";

/** @import { Editor } from "./gallery.js" */

/** @param {Editor} editor */
export function keepEarlierWork({ backup, draft }) {
  const { state, past, future } = draft.snapshot(Infinity);
  // Undo and Redo only return to one of these.
  const known = new Set([...past, state, ...future].map(({ document }) => document));
  let hadWork = draft.hasWork;

  function keepReplaced() {
    /** @type {{ document: string, data: object | null, text: string | null }[]} */
    const steps = draft.snapshot(Infinity).past;
    const replaced = steps[steps.length - 1];
    const asOpened = steps.find(({ document }) => document === replaced.document) ?? replaced;
    // A layout that was only opened, and never changed, can be had again where it came from.
    const wasChanged = JSON.stringify(asOpened.data ?? asOpened.text) !== JSON.stringify(replaced.data ?? replaced.text);
    withdraw("restored");
    if (!wasChanged) return;
    const later = backup.setAside(replaced) ? " It is also offered on your next visit." : "";
    const { data } = draft;
    /** @type {() => any} */
    const holds = () => draft.data === data;
    notify("earlier-work", `Undo brings back what you were working on.${later}`, { holds });
  }

  draft.addEventListener("change", () => {
    const isNew = !known.has(draft.state.document);
    known.add(draft.state.document);
    if (isNew && hadWork && draft.hasWork) keepReplaced();
    hadWork = draft.hasWork;
  });
}
