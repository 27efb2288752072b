// @ts-check
// Showing in the gallery how far the editor has loaded, or why it can't.

import { $ } from "../static/dom.js";
import { notify, withdraw } from "../static/notices.js";
import { holdsLayout } from "./link_format.js";

/** @param {number} [share] Of the download. How long Python then takes to start is not known. */
export function showLoading(share) {
  const bar = $("#editor-progress");
  if (bar.hidden) $("#editor-state").textContent = "The editor is loading. The ready-made sheets work already.";
  bar.hidden = false;
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
}

export function showReady() {
  $("#editor-state").textContent = "The editor is ready. To rank played games, drop their files anywhere on this page.";
  $("#editor-progress").hidden = true;
}

/** @param {Error} error */
export function showFailure({ message }) {
  Object.assign($("#editor-state"), { className: "failed", textContent: `${message} The ready-made sheets still work.` });
  $("#editor-progress").hidden = true;
}

/**
 * For a person who is waiting for the editor, and may have scrolled away from its bar.
 * @param {Promise<unknown>} starts
 * @param {Record<string, () => void>} [buttons]
 */
export function sayThatEditorOpens(starts, buttons = {}) {
  const what = holdsLayout(location.hash) ? "The link's layout opens as soon as the editor" : "The editor opens as soon as it";
  notify("opening", `${what} has loaded.`, { buttons });
  const stop = () => withdraw("opening");
  starts.then(stop, stop);
}
