// The list of a pad's rows, each with its boxes and the buttons that move and delete it.

import { $, asNumber, html } from "/static/dom.js";
import { gestureOf } from "/static/typing.js";
import { changed, idsOf, isFormula, isHeading, rearranged, withId } from "./ids.js";

// A key, its caption, and its label's class.
const WORDS = [["label", "Label", "wide"], ["hint", "Hint", "wide"]], ID = ["id", "Id", "id"];
const BOXES = {
  title: [[["heading", "Heading", "wide"], WORDS[1]], []],
  formula: [WORDS, [ID, ["formula", "Formula", "wide code"]]],
  boxes: [WORDS, [ID, ["values", "Only these numbers", "wide"], ["min", "Least"], ["max", "Most"], ["repeat", "Repeat"]]],
};
const NUMBERS = ["min", "max", "repeat"];
const MAKE_ITS_KIND = ["heading", "formula"]; // so they stay when they are empty

const kindOf = (row) => (isHeading(row) ? "title" : isFormula(row) ? "formula" : "boxes");
const withPlainMinus = (text) => text.replace(/[−–]/g, "-");

function valuesIn(text) {
  // In "500, 1,500" or "1 000", what may be one number stays text, for Python to refuse.
  const separator = /[\s;]/.test(text.trim()) ? /,?[\s;]+(?!0\d)|,$/ : /,(?!0\d)/;
  const parts = withPlainMinus(text).split(separator).map((part) => part.trim()).filter(Boolean);
  return parts.length ? parts.map(asNumber) : undefined;
}

export class RowList {
  #list = $("#pad-rows");
  #kinds = null;
  #offeredFor = null; // the rows that the buttons of offerMends would change

  constructor(draft) {
    this.draft = draft;
    // Above the total and any other formulas at the end, which can only see what is above them.
    const aboveResults = () => this.#rows.findLastIndex((row) => !isFormula(row)) + 1;
    $("#add-boxes").onclick = () => this.#add({ label: "" }, aboveResults());
    $("#add-heading").onclick = () => this.#add({ heading: "" }, aboveResults());
    // Above the total too, or it would become the one that decides who wins.
    $("#add-formula").onclick = () => this.#add({ label: "", formula: "" }, this.#rows.length - isFormula(this.#rows.at(-1)));
  }

  get #rows() {
    return this.draft.data.rows ?? [];
  }

  // The page's forms fill in each box that has a data-key.
  show() {
    const rows = this.#rows, kinds = rows.map(kindOf);
    if (String(kinds) !== this.#kinds) this.#list.replaceChildren(...kinds.map((kind, index) => this.#item(kind, index, rows.length)));
    this.#kinds = String(kinds);
    // They stay until the next answer, or the rows below would jump with each key.
    for (const button of this.#list.querySelectorAll(".mends button")) button.disabled = rows !== this.#offeredFor;
    idsOf(rows).forEach((id, index) => {
      if (id) this.#box(index, "id").placeholder = id;
      const box = this.#box(index, "values"), values = rows[index]?.values;
      if (box && String(valuesIn(box.value)) !== String(values)) box.value = [values ?? []].flat().join(", ");
    });
  }

  take(index, key, text, gesture) {
    const rows = this.#rows;
    if (key === "id") return this.draft.set(["rows"], withId(rows, index, text), gesture);
    let value = key === "values" ? valuesIn(text) : NUMBERS.includes(key) ? asNumber(withPlainMinus(text)) : text;
    if (value === "" && !MAKE_ITS_KIND.includes(key)) value = undefined;
    this.draft.set(["rows"], rows.with(index, changed(rows[index], { [key]: value })), gesture);
  }

  // Under each faulty formula, a copy of it with the fault marked.
  markFormulas(faults) {
    for (const copy of this.#list.querySelectorAll("code")) copy.remove();
    for (const { key: [, index], span } of faults.filter((fault) => fault.span)) {
      const characters = [...this.#rows[index].formula], part = (...ends) => characters.slice(...ends).join("");
      if (!part(...span)) continue;
      const item = this.#list.children[index];
      item.insertBefore(html("code", { "aria-hidden": true }, part(0, span[0]), html("mark", {}, part(...span)), part(span[1])), item.querySelector(".mends"));
    }
  }

  // Under a row, a button for each way to mend its formula, or to add the row to the total.
  offerMends(remarks) {
    // Making the same buttons anew would swallow a click on one.
    if (this.#offeredFor === this.#rows && this.#list.querySelector(".mends")) return;
    for (const old of this.#list.querySelectorAll(".mends")) old.remove();
    this.#offeredFor = this.#rows;
    for (const { key: [, index, key], mends } of remarks.filter((remark) => remark.mends.length)) {
      const target = key === "formula" ? index : this.#rows.findLastIndex(isFormula);
      const button = ([caption, formula]) => html("button", { click: () => this.#mend(index, target, formula) }, caption);
      this.#list.children[index].append(html("div", { class: "row mends" }, ...mends.map(button)));
    }
  }

  #mend(index, target, formula) {
    this.take(target, "formula", formula);
    this.#box(index, "label").focus();
  }

  #box(index, key) {
    return this.#list.children[index].querySelector(`[name="${key}"]`);
  }

  #item(kind, index, count) {
    const box = ([key, caption, look = ""]) => {
      const path = `rows.${index}.${key}`;
      // A list is typed as text, so the forms can't fill it in.
      const own = key === "values"
        ? { "data-fault": path, placeholder: "any; or like 0, 25", input: (event) => this.take(index, key, event.target.value, gestureOf(event)) }
        : { "data-key": path };
      const isCode = !["label", "hint", "heading"].includes(key);
      const plain = isCode && { spellcheck: false, autocapitalize: "off", autocorrect: "off" };
      return html("label", { class: look }, caption, html("input", { name: key, "aria-label": `${caption}, row ${index + 1}`, autocomplete: "off", ...plain, ...own }));
    };
    const button = (name, sign, label, click, isOff) =>
      html("button", { name, title: label, "aria-label": label, click, ...(isOff && { disabled: "" }) }, sign);
    const buttons = html("div", { class: "buttons" },
      button("up", "↑", `Move row ${index + 1} up`, () => this.#move(index, index - 1, "up"), index === 0),
      button("down", "↓", `Move row ${index + 1} down`, () => this.#move(index, index + 1, "down"), index === count - 1),
      // The second of a double click lands on the next row's button.
      button("delete", "×", `Delete row ${index + 1}`, ({ detail }) => detail < 2 && this.#delete(index)));
    const [first, second] = BOXES[kind].map((line) => line.map(box));
    return html("li", { class: kind }, html("div", { class: "row" }, ...first, buttons), ...(second.length ? [html("div", { class: "row" }, ...second)] : []));
  }

  #rearrange(change) {
    const { data, origins } = this.draft.state, order = change([...this.#rows.keys()]);
    // Each row's place in the file's text goes with it, so that its comments do.
    const places = origins?.rows ?? [...this.#rows.keys()];
    const rows = order.map((each) => (typeof each === "number" ? places[each] : null));
    this.draft.change({ data: { ...data, rows: rearranged(this.#rows, order) }, origins: origins && { ...origins, rows } });
  }

  #add(row, index) {
    this.#rearrange((order) => order.toSpliced(index, 0, row));
    this.#list.children[index].querySelector("input").focus();
  }

  #move(from, to, way) {
    this.#rearrange((order) => order.with(from, to).with(to, from));
    const button = this.#box(to, way);
    (button.disabled ? this.#box(to, way === "up" ? "down" : "up") : button).focus();
  }

  #delete(index) {
    this.#rearrange((order) => order.toSpliced(index, 1));
    (index < this.#rows.length ? this.#box(index, "delete") : $("#add-boxes")).focus();
  }
}
