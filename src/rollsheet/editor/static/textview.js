// The document as its file's text, for what the controls can't show or mend.

import { $ } from "./dom.js";
import { attempt } from "./notices.js";
import { ask } from "./server.js";
import { gestureOf } from "./typing.js";

export class TextView {
  #box = $("#text");

  constructor(draft, forms) {
    Object.assign(this, { draft, forms });
    this.#box.oninput = (event) => draft.change({ text: this.#box.value }, gestureOf(event));
    $("#as-text").onclick = () => this.enter();
    $("#as-controls").onclick = () => attempt(() => draft.restateLater(asControls));
  }

  show() {
    const { data, text } = this.draft.state;
    if (!data && this.#box.value !== text) this.#box.value = text;
  }

  enter() {
    return attempt(async () => {
      this.forms.requireNumbers();
      if (await this.draft.restateLater(asText)) this.#box.focus();
    });
  }

  // Counted from 1. The rest of the line is selected, to show where it is.
  goTo(line, column) {
    const lines = this.#box.value.split("\n");
    const start = lines.slice(0, line - 1).join("\n").length + (line > 1);
    const own = [...(lines[line - 1] ?? "")];
    this.#box.focus();
    this.#box.setSelectionRange(start + own.slice(0, column - 1).join("").length, start + own.join("").length);
    this.#box.scrollTop = (this.#box.scrollHeight * (line - 3)) / lines.length;
  }

  // Rename or move an unknown key; without `meant`, remove it.
  mend(key, meant) {
    return attempt(() => this.draft.changeLater(async ({ data, text, renamed, printPar }, signal) => {
      const mended = await ask("mend", { data, text, renamed, key, meant }, signal);
      const hasPar = "par" in (mended.data ?? {});
      return { text: mended.text, data: data && mended.data, renamed: [], printPar: printPar || (data !== null && hasPar) };
    }));
  }
}

async function asText({ data, text, renamed, printPar }, signal) {
  const written = await ask("text", { data, text, renamed }, signal);
  // Par is filled in later only if it is still to come: in the text, the person may take it out.
  return { data: null, text: written.text, renamed: [], printPar: printPar && !("par" in (data ?? {})) };
}

async function asControls({ data: shown, text, printPar }, signal) {
  const data = shown ?? (await ask("inspect", { text }, signal)).data;
  if (!data) throw new Error("The controls can't show this text yet. First mend the faults listed under it.");
  return { data, text, printPar: printPar || "par" in data };
}
