// @ts-check
// Asking Python for something that may take long: a bar shows how far it is, and Cancel stops it.

import { $, html } from "./dom.js";
import { ask, Refusal } from "./server.js";

const UNSEEN_MS = 400; // a bar for quicker work would only flicker
const CANCELLED = -1; // the status of such a refusal

/** @typedef {{ done: number, count: number, what: string }} Progress Such as 3 of 24 mazes. */

/**
 * The same as `ask`.
 * @param {string} words What Python is doing, such as "Making the book".
 * @param {string} route
 * @param {object} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function askAndWait(words, route, body, signal) {
  const stop = new AbortController();
  const cancel = () => stop.abort(new Refusal(`${words} was cancelled.`, CANCELLED));
  signal?.throwIfAborted();
  signal?.addEventListener("abort", () => stop.abort(signal.reason), { once: true });

  const text = html("p", { role: "status" }, `${words}…`);
  const figures = html("span");
  const bar = html("progress", { "aria-label": words });
  const box = html("div", { class: "notice waiting" }, text, bar, figures, html("button", { click: cancel }, "Cancel"));
  /** @param {Progress} progress */
  function showProgress({ done, count, what }) {
    Object.assign(bar, { max: count, value: done });
    figures.textContent = `${done} of ${count} ${what}`;
  }

  // Nothing outside an open dialog can be clicked, and nothing inside a closed one.
  const place = () => ($("dialog[open]") ?? $("#notices")).append(box);
  const showing = setTimeout(() => {
    place();
    addEventListener("close", place, { capture: true });
  }, UNSEEN_MS);
  const focused = document.activeElement;
  try {
    return await ask(route, body, stop.signal, showProgress);
  } finally {
    clearTimeout(showing);
    removeEventListener("close", place, { capture: true });
    if (box.contains(document.activeElement) && focused instanceof HTMLElement) focused.focus();
    box.remove();
  }
}
