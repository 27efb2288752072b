// @ts-check
// Ready-made rows that score an area.

import { offer } from "../../static/controls/choices.js";
import { freeId, idOf, nameOfArea } from "../../static/controls/names.js";
import { isFormula, listIn, withValue } from "../../static/controls/tables.js";
import { $ } from "../../static/dom.js";
import { entryKind } from "./entries.js";
import { lettersOf, PLAIN, regionOf, rowsOf } from "./maps.js";

/** @import { List } from "../../static/controls/lists.js" */
/** @import { Table } from "../../static/controls/tables.js" */
/** @import { Draft } from "../../static/draft.js" */
/** @typedef {{ words: string, id: string, label: string, hint?: string, formula: string }} Scoring */

// After a comparison, "+ x" would be a part of that. So only such a total is added to.
const PLAIN_SUM = /^[\w\s+\-*:(),]*[\w)]\s*$/;

/** @type {(area: Table) => Scoring[]} */
function scoringsOf(area) {
  const id = idOf(area), kind = entryKind(area), rows = rowsOf(area), letters = lettersOf(area);
  const hasNumbers = kind === "number" || (kind === "tick" && area?.numbers !== undefined);
  /** @type {Scoring[]} */
  const all = [];
  /** @type {(words: string, name: string, label: string, formula: string, hint?: string) => number} */
  const add = (words, name, label, formula, hint) => all.push({ words, id: `${id}_${name}`, label, ...(hint && { hint }), formula });
  if (hasNumbers) add("the sum of its numbers", "sum", "Sum", `sum(${id})`);
  add("each used space", "used", "Used spaces", `count(${id})`, "1 for each");
  add("used spaces, as 1, 3, 6, 10…", "steps", "Used spaces", `count(${id}) * (count(${id}) + 1) / 2`, "1, 3, 6, 10 and so on");
  const lines = [...(rows.length > 1 ? ["row", "column"] : []), ...(letters.some((letter) => regionOf(area, letter)) ? ["region"] : [])];
  for (const each of lines) add(`each full ${each}`, `${each}s`, `Full ${each}s`, `5 * sum(each(${each}s(${id}), full(it)))`, "5 for each");
  add("filling it", "full", "All filled", `10 * full(${id})`, "10 if it is full");
  add("its largest group of equal entries", "group", "Largest group", `max(each(groups(${id}), size(it)))`, "1 for each of its spaces");
  add("its longest line of equal entries", "line", "Longest line", `max(each(runs(${id}), size(it)))`, "1 for each of its spaces");
  if (kind !== "tick") add("each different entry", "kinds", "Different entries", `distinct(${id})`, "1 for each");
  if (hasNumbers) add("its highest number", "best", "Highest number", `max(${id})`);
  for (const letter of letters.filter((each) => each !== PLAIN)) {
    if (hasNumbers) add(`the sum of region ${letter}`, `sum_${letter}`, `Region ${letter}`, `sum(${id}_${letter})`, "Its sum");
    else add(`each used space of region ${letter}`, `used_${letter}`, `Region ${letter}`, `count(${id}_${letter})`, "1 for each used space");
  }
  for (const symbol of listIn(area?.entry)) add(`each ${symbol}`, "count", String(symbol), `countif(${id}, "${symbol}")`, "1 for each");
  add("each empty space, as a loss", "empty", "Empty spaces", `count(${id}) - size(${id})`, "-1 for each");
  return all;
}

export class Points {
  /**
   * @param {Draft} draft
   * @param {List} rows
   */
  constructor(draft, rows) {
    this.draft = draft;
    this.rows = rows;
    $("#points-area").oninput = () => this.show();
    $("#add-points").onclick = () => this.#add();
  }

  get #area() {
    return listIn(this.draft.data.areas)[$("#points-area").selectedIndex];
  }

  show() {
    offer($("#points-area"), listIn(this.draft.data.areas).map(nameOfArea));
    offer($("#points-kind"), scoringsOf(this.#area).map(({ words }) => words));
    $("#add-points").disabled = !this.#area;
  }

  // The row goes above the total, and counts in it. One Undo takes all of that back.
  #add() {
    const { draft, rows } = this;
    /** @type {*} */
    const gesture = Symbol("points");
    const { id: wanted, label, hint, formula } = scoringsOf(this.#area)[$("#points-kind").selectedIndex];
    const id = freeId(draft.data, wanted.replace(/[^a-z0-9_]/g, "").slice(-36));
    const named = draft.data.areas.length > 1 ? `${nameOfArea(this.#area)}: ${label.toLowerCase()}` : label;
    const row = { id, label: named, ...(hint && { hint }), formula }, total = rows.items.at(-1);
    if (!isFormula(total)) {
      rows.add({ id: freeId(draft.data, "total"), label: "Total", formula: id }, rows.items.length, gesture);
    } else if (!String(total.formula).trim() || PLAIN_SUM.test(total.formula)) {
      const sum = [String(total.formula).trimEnd(), id].filter(Boolean).join(" + ");
      draft.change({ data: withValue(draft.data, ["rows", rows.items.length - 1, "formula"], sum) }, gesture);
    }
    rows.add(row, rows.items.length - 1, gesture);
  }
}
