// Where a draft comes from: an empty grid, a built-in layout, a file, the generator, or text.

import { $, html, valuesOf } from "./dom.js";
import { Grid } from "./grid.js";
import { attempt } from "./notices.js";
import { ask } from "./server.js";

const EMPTY_GRID = [12, 14];

async function read(blob, name) {
  const bytes = new Uint8Array(await blob.slice(0, 2 ** 20 + 1).arrayBuffer());
  return ask("open", { name, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) });
}

export class Starting {
  #textAsShown = "";

  constructor(draft, setup) {
    this.draft = draft;
    $("#start").onclick = () => this.offer();
    $("#start-empty").onclick = () => this.#startEmpty();
    $("#start-file").onclick = () => $("#upload").click();
    $("#upload").onchange = ({ target }) => this.#inDialog(() => this.#upload(target));
    $("#built-in").append(...Object.values(setup.layouts).map((data) => this.#choice(data)));
    $("#generate").elements.shape.append(...setup.shapes.map((name) => new Option(name)));
    $("#generate").onsubmit = (event) => {
      event.preventDefault();
      this.#inDialog(() => this.#generate(valuesOf(event.target)));
    };
    $("#as-text").onclick = () => attempt(() => this.#editAsText());
    $("#use-text").onclick = () => attempt(() => this.#useText());
    $("#text-dialog").oncancel = (event) => {
      const isChanged = $("#text").value !== this.#textAsShown;
      if (isChanged && !confirm("Close without using what you typed?")) event.preventDefault();
    };
    // The page always holds something to work on, or a way to get it.
    $("#start-dialog").onclose = () => draft.data || $("#text-dialog").open || this.#startEmpty();
    $("#text-dialog").onclose = () => draft.data || this.offer();
  }

  offer() {
    $("#start-note").textContent = "";
    $("#start-dialog").showModal();
  }

  // A file that the controls can't show is opened as text, with its faults.
  take({ data, text, faults }, startedOver = false) {
    if (data) return this.#start(data, { text, printPar: "par" in data, startedOver });
    $("#start-dialog").close();
    this.#showText(text ?? "", faults);
  }

  #start(data, more = {}) {
    this.draft.change({ data, printPar: true, startedOver: true, ...more });
    $("#another").hidden = true;
    $("#start-dialog").close();
    $("#text-dialog").close();
  }

  #startEmpty() {
    this.#start({ format: 1, game: "domidice", map: String(Grid.blank(...EMPTY_GRID)) });
  }

  #choice(data) {
    const [name, about] = data.level ? [data.subtitle, `${data.title} maze, ${data.level}`] : [data.title, "The standard board"];
    return html("button", { click: () => this.#start(data) }, html("b", {}, name), about);
  }

  async #upload(input) {
    const [file] = input.files;
    const opening = file && read(file, file.name);
    input.value = ""; // or choosing the same file again would do nothing
    if (opening) this.take(await opening, true);
  }

  async #generate(order, words = {}) {
    this.#start({ ...(await ask("generate", order)).data, ...words });
    $("#another").hidden = false;
    $("#another").onclick = () => {
      const { title, subtitle, author, accent, labels } = this.draft.data;
      attempt(() => this.#generate({ ...order, seed: null }, { title, subtitle, author, accent, labels }));
    };
  }

  async #editAsText() {
    const { data, text } = this.draft.state;
    this.#showText((await ask("text", { data, text })).text, []);
  }

  async #useText() {
    this.take(await read(new Blob([$("#text").value]), "text"), this.draft.state.startedOver);
  }

  #showText(text, faults) {
    $("#text").value = text;
    $("#text-faults").replaceChildren(...faults.map((fault) => html("li", {}, fault)));
    if ($("#text-dialog").open) return;
    this.#textAsShown = text;
    $("#text-dialog").showModal();
  }

  async #inDialog(work) {
    $("#start-note").textContent = "One moment…";
    try {
      await work();
      $("#start-note").textContent = "";
    } catch (refusal) {
      $("#start-note").textContent = refusal.message;
    }
  }
}
