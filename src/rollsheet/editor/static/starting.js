// Starting from something else: an empty grid, a built-in layout, a file, or the generator.

import { showAtBoxes } from "./boxes.js";
import { $, html, valuesOf } from "./dom.js";
import { newDocument } from "./draft.js";
import { Grid } from "./grid.js";
import { attempt, notify, withdraw } from "./notices.js";
import { ask } from "./server.js";

const WORDS = ["title", "subtitle", "author", "accent"];
const LABELS_OF_EVERY_GAME = ["name", "date", "roll", "undo", "new"];

export const emptyGrid = () => ({ data: { format: 1, game: "domidice", map: String(Grid.blank(12, 14)) } });

async function read(file, signal) {
  const bytes = new Uint8Array(await file.slice(0, 2 ** 20 + 1).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return ask("open", { name: file.name, base64 }, signal);
}

export class Starting {
  #dialog = $("#start-dialog");
  #asking = null;

  constructor(draft, setup, feedback) {
    Object.assign(this, { draft, setup, feedback });
    $("#start").onclick = () => this.offer();
    $("#start-empty").onclick = () => this.#start(emptyGrid());
    $("#start-file").onclick = () => $("#upload").click();
    $("#upload").onchange = ({ target }) => this.#upload(target);
    $("#built-in").append(...Object.values(setup.layouts).map((data) => this.#choice(data)));
    $("#generate").elements.shape.append(...setup.shapes.map((name) => new Option(name)));
    $("#generate").oninput = () => this.#say("");
    $("#generate").onsubmit = (event) => {
      event.preventDefault();
      const order = valuesOf(event.target);
      this.#startLater((state, signal) => this.#generated(order, state, signal));
    };
    $("#another").onclick = () => attempt(() => this.#askForAnother());
    this.#dialog.onclose = () => this.#asking && draft.stopWaiting();
  }

  show() {
    $("#another").hidden = !this.draft.state.order;
  }

  offer() {
    this.#say("");
    this.#dialog.showModal();
  }

  #start(opened) {
    this.draft.change(newDocument(opened));
    this.#dialog.close();
  }

  async #startLater(makeParts) {
    this.draft.stopWaiting();
    this.#say("One moment… Closing this window cancels.");
    const asking = (this.#asking = this.draft.changeLater(makeParts));
    try {
      if (await asking) this.#dialog.close();
    } catch (refusal) {
      this.#say(refusal.message, refusal.box);
    }
    if (this.#asking === asking) this.#asking = null;
  }

  #say(text, boxName) {
    const box = $("#generate").elements[boxName];
    showAtBoxes("generate", box && [{ box, text }]);
    $("#start-note").textContent = box ? "" : text;
  }

  #choice(data) {
    const [name, about] = data.level ? [data.subtitle, `${data.title} maze, ${data.level}`] : [data.title, "The standard board"];
    return html("button", { click: () => this.#start({ data }) }, html("b", {}, name), about);
  }

  #upload(input) {
    const [file] = input.files;
    input.value = ""; // or choosing the same file again would do nothing
    if (!file) return;
    this.#startLater(async (_, signal) => newDocument(await read(file, signal)));
  }

  async #askForAnother() {
    const order = { ...this.draft.state.order, seed: null };
    $("#another").disabled = true;
    try {
      withdraw("no-other");
      const hasCome = await this.draft.changeLater((state, signal) => this.#another(order, state, signal));
      if (!hasCome) notify("no-other", "You went on working, so this maze stays.");
    } finally {
      $("#another").disabled = false;
    }
  }

  // It prints its par and its level only if the last one did.
  async #another(order, state, signal) {
    const parts = await this.#generated(order, state, signal);
    const leftOut = [!state.printPar && "par", !state.data.level && "level"];
    const data = Object.fromEntries(Object.entries(parts.data).filter(([key]) => !leftOut.includes(key)));
    return { ...parts, data, printPar: state.printPar };
  }

  // A new maze under the person's own words. Save asks before it replaces the old one.
  async #generated(order, { text, renamed }, signal) {
    const { data: maze } = await ask("generate", order, signal);
    const old = this.feedback.layout;
    if (old?.game !== maze.game) {
      const labels = Object.entries(old?.labels ?? {}).filter(([key]) => LABELS_OF_EVERY_GAME.includes(key));
      const data = { ...maze, ...this.#ownWords(old), labels: Object.fromEntries(labels) };
      return { ...newDocument({ data }), order };
    }
    const { level, par, seed, map, shape, accent } = maze;
    const subtitle = old.subtitle && ""; // a built-in maze's name doesn't fit this one
    const data = { ...old, level, par, seed, map, shape, accent, subtitle, ...this.#ownWords(old) };
    return { ...newDocument({ data: JSON.parse(JSON.stringify(data)), text }), renamed, order };
  }

  // Those that no built-in layout or level brought along.
  #ownWords(data) {
    const { layouts, levelAccents } = this.setup;
    const stock = (key) => [undefined, ...Object.values(layouts).map((each) => each[key]), ...levelAccents];
    return Object.fromEntries(WORDS.filter((key) => !stock(key).includes(data?.[key])).map((key) => [key, data[key]]));
  }
}
