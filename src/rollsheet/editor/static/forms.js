// The boxes for a layout's keys. A control with data-key="board.rows" edits that key.

import { $, all, html } from "./dom.js";
import { withKey } from "./draft.js";

const LINE_LENGTHS = Array.from({ length: 15 }, (_, index) => String(index + 2));
const LONG_LABEL = 25;

const lookUp = (table, key) => key.reduce((inner, name) => inner?.[name], table);

// What isn't a whole number goes to Python as typed, which says what is wrong with it.
const asNumber = (text) => (/^-?\d{1,15}$/.test(text) ? Number(text) : text);

function sixDigits(color) {
  const digits = String(color).trim().replace("#", "");
  const full = digits.length === 3 ? digits.replace(/./g, "$&$&") : digits;
  return /^[0-9a-f]{6}$/i.test(full) ? `#${full}` : "#0f6b72";
}

export class Forms {
  #game = null;
  #lengths = null;

  constructor(draft, defaults) {
    Object.assign(this, { draft, defaults });
    $("main").addEventListener("input", ({ target }) => target.dataset.key && this.#take(target));
    $("#add-line").onclick = () => this.#addLine();
    $("#print-par").onchange = ({ target }) =>
      draft.change({ printPar: target.checked, data: withKey(draft.data, ["par"], undefined) });
  }

  get #standard() {
    return this.defaults[this.draft.data.game];
  }

  get #table() {
    return this.draft.data.scoring ?? this.#standard.scoring;
  }

  show() {
    const { data, printPar } = this.draft.state;
    if (data.game !== this.#game) this.#showGame(data.game);
    if (data.game === "dicolumns") this.#showTable();
    for (const control of all("[data-key]")) {
      const key = control.dataset.key.split(".");
      const value = lookUp(data, key) ?? lookUp(this.#standard, key) ?? "";
      // Setting a box that already says so would move the caret.
      if (this.#valueOf(control) !== value) control.value = control.type === "color" ? sixDigits(value) : value;
    }
    $("#print-par").checked = printPar;
    document.documentElement.style.setProperty("--accent", $("[data-key=accent]").value);
  }

  markFaults(faults) {
    const keys = faults.map((fault) => fault.key.join("."));
    for (const control of all("[data-key]")) control.ariaInvalid = keys.includes(control.dataset.key);
  }

  #valueOf(control) {
    return control.type === "number" ? asNumber(control.value) : control.value;
  }

  #take(control) {
    const key = control.dataset.key.split("."), value = this.#valueOf(control);
    if (key[0] === "scoring") return this.draft.set(["scoring"], { ...this.#table, [key[1]]: value }, control);
    const isStandard = key[0] === "labels" && value === lookUp(this.#standard, key);
    this.draft.set(key, isStandard || (key[0] === "level" && !value) ? undefined : value, control);
  }

  #showGame(game) {
    this.#game = game;
    for (const part of all("[data-game]")) part.hidden = part.dataset.game !== game;
    const box = ([key, text]) =>
      html("label", { class: text.length > LONG_LABEL ? "wide" : "" }, `Words for “${key.replace("_", " ")}”`,
        html("input", { "data-key": `labels.${key}` }));
    $("#labels").replaceChildren(...Object.entries(this.#standard.labels).map(box));
  }

  #showTable() {
    const lengths = LINE_LENGTHS.filter((length) => length in this.#table).reverse();
    if (String(lengths) === this.#lengths) return;
    this.#lengths = String(lengths);
    $("#scoring").replaceChildren(...lengths.map((length) => this.#line(length, lengths)));
    $("#add-line").disabled = lengths.length === LINE_LENGTHS.length;
  }

  #line(length, taken) {
    const free = LINE_LENGTHS.filter((each) => each === length || !taken.includes(each));
    const choice = html("select", { id: `length-${length}` }, ...free.map((each) => new Option(`${each} in a row`, each)));
    choice.value = length;
    choice.onchange = () => this.#replaceLine(length, choice.value, this.#table[length]);
    const points = html("input", { type: "number", min: 0, "data-key": `scoring.${length}`, "aria-label": `Points for ${length} in a row` });
    const remove = html("button", { "aria-label": `Remove ${length} in a row`, click: () => this.#replaceLine(length) }, "Remove");
    return html("div", { class: "row" }, html("label", {}, "Line", choice), html("label", {}, "Points", points), remove);
  }

  #addLine() {
    const free = LINE_LENGTHS.filter((length) => !(length in this.#table));
    const longest = Object.keys(this.#table).filter((key) => LINE_LENGTHS.includes(key)).at(-1);
    const length = free.find((each) => Number(each) > longest) ?? free.at(longest ? -1 : 1);
    this.#replaceLine(null, length, (Number(this.#table[longest]) || 0) + 50);
  }

  #replaceLine(old, length, points) {
    const rest = withKey(this.#table, [old], undefined);
    this.draft.set(["scoring"], length ? { ...rest, [length]: points } : rest);
    ($(`#length-${length}`) ?? $("#add-line")).focus();
  }
}
