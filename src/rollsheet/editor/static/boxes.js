// Messages at the boxes that they concern.

import { html } from "./dom.js";

const shown = new Map(); // for each source of messages: [box, note] pairs
let count = 0;

export const nameOf = (box) => box.dataset.name ?? box.ariaLabel ?? box.labels[0].firstChild.textContent.trim();

// Replaces all of a source's messages. Each is { box, text, kind }.
export function showAtBoxes(source, messages = []) {
  for (const [box, note] of shown.get(source) ?? []) {
    note.remove();
    box.removeAttribute("aria-invalid");
    box.removeAttribute("aria-describedby");
  }
  shown.set(source, messages.map(({ box, text, kind = "fault" }) => {
    const note = html("p", { id: `at-box-${++count}`, class: `at-box ${kind}` }, text);
    (box.closest("label") ?? box).after(note);
    box.setAttribute("aria-describedby", note.id);
    if (kind === "fault") {
      box.setAttribute("aria-invalid", true);
      box.closest("details")?.setAttribute("open", "");
    }
    return [box, note];
  }));
}

export function goTo(box) {
  box.closest("details")?.setAttribute("open", "");
  box.scrollIntoView({ block: "center" });
  box.focus();
}
