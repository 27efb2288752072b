// @ts-check
// The controls for the game as a whole: its end, and where things go on the sheet.

import { readyMade } from "../../static/controls/choices.js";
import { AS_CODE, line, openWhenUsed } from "../../static/controls/fields.js";
import { idOf, nameOfArea } from "../../static/controls/names.js";
import { Panel } from "../../static/controls/panel.js";
import { listIn } from "../../static/controls/tables.js";
import { $, html } from "../../static/dom.js";
import { usualArrangements } from "./arrangement.js";

/** @import { Choice } from "../../static/controls/choices.js" */
/** @import { Table } from "../../static/controls/tables.js" */
/** @import { Draft } from "../../static/draft.js" */

const TURNS = [10, 15, 20, 25, 30];

/** @type {(layout: Table) => Choice[]} */
function usualEnds(layout) {
  /** @type {Choice[]} */
  const choices = [[undefined, "when no space is left"]];
  for (const count of layout.dice ? TURNS : []) choices.push([`turns >= ${count}`, `after ${count} turns`]);
  for (const area of listIn(layout.areas)) choices.push([`full(${idOf(area)})`, `when “${nameOfArea(area)}” is full`]);
  return choices;
}

/**
 * @param {Draft} draft
 * @returns {Panel}
 */
export function wholeGame(draft) {
  return new Panel(draft, () => null, (layout) => {
    $("#game-end").replaceChildren(line(
      readyMade(layout, "ends", "The game ends", () => usualEnds(draft.data)),
      layout.formula("ends", "The end as a formula", { size: "wide code long" })));
    const box = html("textarea", { ...AS_CODE, rows: 4, "data-remarks-within": "arrangement" });
    $("#game-arrangement > div").replaceChildren(line(
      readyMade(layout, "arrangement", "Arrange the parts", () => usualArrangements(draft.data)),
      layout.typed("arrangement", "Arrangement", { size: "wide code long" }, (text) => (text.trim() ? text : ""), box)));
    openWhenUsed($("#game-arrangement"), layout, ["arrangement"]);
  });
}
