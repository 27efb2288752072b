// Notices. They lie over the page, so that nothing moves under the pointer when one comes or goes.

import { $, html } from "./dom.js";

// One notice of each name shows at a time. `buttons` has an action for each caption.
export function notify(name, text, { isBad = false, buttons = {} } = {}) {
  if (document.getElementById(name)?.firstChild.textContent === text) return;
  withdraw(name);
  const button = ([caption, action]) => html("button", { click: () => attempt(action) }, caption);
  const dismiss = html("button", { class: "dismiss", "aria-label": "Dismiss", click: () => withdraw(name) }, "×");
  const look = isBad ? { class: "notice bad", role: "alert" } : { class: "notice", role: "status" };
  $("#notices").prepend(html("div", { id: name, ...look }, html("p", {}, text), ...Object.entries(buttons).map(button), dismiss));
}

export const withdraw = (name) => document.getElementById(name)?.remove();

// Do what the person asked for, or say why it could not be done. That goes with the next edit.
export async function attempt(work) {
  withdraw("trouble");
  try {
    await work();
  } catch (error) {
    notify("trouble", error.message, { isBad: true });
  }
}
