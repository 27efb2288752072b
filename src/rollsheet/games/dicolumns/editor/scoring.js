// The rows of DiColumns' scoring table.

import { $, html } from "../../static/dom.js";
import { withKey } from "../../static/draft.js";

const LINE_LENGTHS = Array.from({ length: 15 }, (_, index) => String(index + 2));

export class ScoringTable {
  #lengths = null;

  constructor(draft, standard) {
    Object.assign(this, { draft, standard });
    $("#add-line").onclick = () => this.#addLine();
  }

  get #table() {
    return this.draft.data.scoring ?? this.standard;
  }

  show() {
    const lengths = LINE_LENGTHS.filter((length) => length in this.#table).reverse();
    if (String(lengths) === this.#lengths) return;
    this.#lengths = String(lengths);
    $("#scoring").replaceChildren(...lengths.map((length) => this.#line(length, lengths)));
    $("#add-line").disabled = lengths.length === LINE_LENGTHS.length;
  }

  setPoints(length, points, gesture) {
    this.draft.set(["scoring"], { ...this.#table, [length]: points }, gesture);
  }

  #line(length, taken) {
    const free = LINE_LENGTHS.filter((each) => each === length || !taken.includes(each));
    const choice = html("select", { id: `length-${length}` }, ...free.map((each) => new Option(`${each} in a row`, each)));
    choice.value = length;
    choice.onchange = () => this.#replaceLine(length, choice.value, this.#table[length]);
    const points = html("input", { inputmode: "numeric", "data-number": "", "data-key": `scoring.${length}`, "aria-label": `Points for ${length} in a row` });
    // The second of a double click lands on the next row's button.
    const click = ({ detail }) => detail < 2 && this.#replaceLine(length);
    const remove = html("button", { "aria-label": `Remove ${length} in a row`, click }, "Remove");
    return html("div", { class: "row" }, html("label", {}, "Line", choice), html("label", {}, "Points", points), remove);
  }

  #addLine() {
    const free = LINE_LENGTHS.filter((length) => !(length in this.#table));
    const longest = Object.keys(this.#table).filter((key) => LINE_LENGTHS.includes(key)).at(-1);
    const length = free.find((each) => Number(each) > longest) ?? free.at(longest ? -1 : 1);
    this.#replaceLine(null, length, (Number(this.#table[longest]) || 0) + 50);
  }

  #replaceLine(old, length, points) {
    const { data, renamed } = this.draft.state;
    const rest = withKey(this.#table, [old], undefined);
    this.draft.change({
      data: { ...data, scoring: length ? { ...rest, [length]: points } : rest },
      renamed: old && length ? [...renamed, [["scoring", old], ["scoring", length]]] : renamed,
    });
    ($(`#length-${length}`) ?? $("#add-line")).focus();
  }
}
