// Starting from something else: a built-in layout, a file, or what a game's own controls offer.

import { toBase64 } from "./base64.js";
import { showAtBoxes } from "./boxes.js";
import { $, html } from "./dom.js";
import { newDocument } from "./draft.js";
import { gameOf } from "./games.js";
import { ask } from "./server.js";
import { Thumbnails } from "./thumbnails.js";

export async function readLayout(file, signal) {
  const bytes = new Uint8Array(await file.slice(0, 2 ** 20 + 1).arrayBuffer());
  return ask("open", { name: file.name, base64: toBase64(bytes) }, signal);
}

export class Starting {
  #dialog = $("#start-dialog");
  #asking = null;
  #thumbnails = new Thumbnails(this.#dialog);

  constructor(draft, { layouts, commentedTexts }) {
    Object.assign(this, { draft, layouts, commentedTexts });
    $("#start").onclick = () => this.offer();
    $("#start-file").onclick = () => $("#upload").click();
    $("#upload").onchange = ({ target }) => this.#upload(target);
    $("#built-in").append(...Object.entries(layouts).map(([builtIn, data]) => this.#choice(builtIn, data)));
    this.#dialog.onclose = () => this.#asking && draft.stopWaiting();
  }

  offer() {
    this.say("");
    this.#dialog.showModal();
    this.#thumbnails.load();
  }

  start(opened) {
    this.draft.change(newDocument(opened));
    this.#dialog.close();
  }

  startBuiltIn(builtIn) {
    const data = this.layouts[builtIn], text = this.commentedTexts[builtIn];
    // In a file's text, the automatic key would count as one that somebody may have chosen.
    this.start(gameOf(data).automaticKey ? { data } : { data, text });
  }

  // A refusal shows at its box in the form, if there is one.
  async startLater(makeParts, form) {
    this.draft.stopWaiting();
    this.say("One moment… Closing this window cancels.");
    const asking = (this.#asking = this.draft.changeLater(makeParts));
    try {
      if (await asking) this.#dialog.close();
    } catch (refusal) {
      this.say(refusal.message, form?.elements[refusal.box]);
    }
    if (this.#asking === asking) this.#asking = null;
  }

  say(text, box) {
    showAtBoxes("start", box && [{ box, text }]);
    $("#start-note").textContent = box ? "" : text;
  }

  #choice(builtIn, data) {
    const [name, about] = gameOf(data).caption(data);
    return html("button", { click: () => this.startBuiltIn(builtIn) }, this.#thumbnails.of(builtIn, name), html("b", {}, name), about);
  }

  #upload(input) {
    const [file] = input.files;
    input.value = ""; // or choosing the same file again would do nothing
    if (!file) return;
    this.startLater(async (_, signal) => newDocument(await readLayout(file, signal)));
  }
}
