// The document as its file's text, for what the controls can't show or mend.

import { $ } from "./dom.js";
import { hasAutomaticKey } from "./draft.js";
import { asShown, withEndingsOf } from "./endings.js";
import { attempt } from "./notices.js";
import { ask } from "./server.js";
import { gestureOf } from "./typing.js";

export class TextView {
  #box = $("#text");

  constructor(draft, forms) {
    Object.assign(this, { draft, forms });
    this.#box.oninput = (event) => draft.change({ text: withEndingsOf(draft.state.text, this.#box.value), keyOwner: null }, gestureOf(event));
    $("#as-text").onclick = () => this.enter();
    $("#as-controls").onclick = () => attempt(() => draft.restateLater(asControls));
  }

  show() {
    const { data, text } = this.draft.state;
    if (!data && this.#box.value !== asShown(text)) this.#box.value = asShown(text);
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
    return attempt(() => this.draft.changeLater(async ({ data, text, renamed, origins, fillsIn, keyOwner }, signal) => {
      const mended = await ask("mend", { data, text, renamed, origins, key, meant }, signal);
      return { text: mended.text, data: data && mended.data, renamed: [], origins: {}, keyOwner: hasAutomaticKey(data) ? keyOwner : null,
        fillsIn: fillsIn || (data !== null && hasAutomaticKey(mended.data)) };
    }));
  }
}

async function asText({ data, text, renamed, origins, fillsIn }, signal) {
  const written = await ask("text", { data, text, renamed, origins }, signal);
  // The automatic key is filled in only if it is still to come: in the text, it may be taken out.
  return { data: null, text: written.text, renamed: [], origins: {}, fillsIn: fillsIn && !hasAutomaticKey(data) };
}

async function asControls({ data: shown, text, fillsIn }, signal) {
  const data = shown ?? (await ask("inspect", { text }, signal)).data;
  if (!data) throw new Error("The controls can't show this text yet. First mend the faults listed under it.");
  return { data, text, fillsIn: fillsIn || hasAutomaticKey(data) };
}
