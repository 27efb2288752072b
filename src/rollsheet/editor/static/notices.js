// Notices. They lie over the page, so that nothing moves under the pointer when one comes or goes.

import { $, html } from "./dom.js";

const conditions = new Map(); // by a notice's name

// One notice of each name shows at a time. `buttons` has an action for each caption.
// One that describes the work has `holds`, and goes with the first change that makes that false.
export function notify(name, text, { isBad = false, buttons = {}, holds = () => true } = {}) {
  conditions.set(name, holds);
  if (document.getElementById(name)?.firstChild.textContent === text) return;
  withdraw(name);
  const button = ([caption, action]) => html("button", { click: () => attempt(action) }, caption);
  const dismiss = html("button", { class: "dismiss", "aria-label": "Dismiss", click: () => withdraw(name) }, "×");
  const look = isBad ? { class: "notice bad", role: "alert" } : { class: "notice", role: "status" };
  $("#notices").prepend(html("div", { id: name, ...look }, html("p", {}, text), ...Object.entries(buttons).map(button), dismiss));
}

export const withdraw = (name) => document.getElementById(name)?.remove();

export function withdrawStale() {
  for (const [name, holds] of conditions) if (!holds()) withdraw(name);
}

// Do what the person asked for, or say why it could not be done. That goes with the next edit.
export async function attempt(work) {
  withdraw("trouble");
  try {
    await work();
  } catch (error) {
    notify("trouble", error.message, { isBad: true });
  }
}
