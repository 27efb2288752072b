// @ts-check
// A layout's dice and its turn, and the usual things that a roll lets one write.

import { html } from "../dom.js";
import { choice } from "./choices.js";
import { line, remarksOn } from "./fields.js";
import { List } from "./lists.js";
import { countOfDice, freeId, idOfDice, withOwnId } from "./names.js";
import { Panel } from "./panel.js";
import { changed, listIn } from "./tables.js";

/** @import { Draft } from "../draft.js" */
/** @import { Choice } from "./choices.js" */
/** @import { Fields } from "./fields.js" */
/** @import { Table } from "./tables.js" */

const NEW_DICE = [{ id: "white", count: 2 }, { id: "red", color: "#c0392b" }, { id: "blue", color: "#2b55a2" }, { id: "green", color: "#2e7d32" }];
/** @type {Choice[]} */
const USES = [[undefined, "not decided"], [true, "only one entry"], [false, "any number of entries"]];

/**
 * @param {Draft} draft
 * @param {HTMLElement} holder
 * @returns {Panel}
 */
export function dicePanel(draft, holder) {
  const kinds = new List(draft, ["dice"], (index) => `dice ${index + 1}`, (layout) => (layout.dice ? layout : changed(layout, { turn: undefined })));
  const fresh = () => NEW_DICE.find(({ id }) => freeId(draft.data, id) === id) ?? { id: freeId(draft.data, "dice") };
  return new Panel(draft, () => kinds.items.length, (layout) => holder.replaceChildren(
    html("ol", {}, ...kinds.items.map((_, index) => diceCard(layout.within(["dice", index], kinds.nameOf(index)), kinds, index))),
    line(kinds.adder("Add dice", "Add dice", () => ({ ...fresh() }))),
    turnLine(layout)));
}

/** @type {(fields: Fields, kinds: List, index: number) => HTMLElement} */
function diceCard(fields, kinds, index) {
  return kinds.item(index, "",
    line(fields.words("label", "Label"), fields.id(withOwnId, "dice"), ...fields.color(), kinds.buttons(index)),
    html("div", { class: "row", tabindex: -1, "data-name": `Dice ${index + 1}`, ...remarksOn(fields.key) },
      fields.number("count", "How many", { example: "1", size: "medium" }),
      fields.list("faces", "Faces", { example: "1 to 6; or like 1, 1, 2, star" })));
}

/** @param {Fields} layout */
function turnLine(layout) {
  const turn = layout.within(["turn"], "");
  const boxes = line(
    turn.number("rerolls", "Extra rolls in a turn", { example: "0", size: "short" }),
    turn.number("moves", "Entries for each roll", { example: "1", size: "short" }),
    turn.onlyWith("moves", "use_up", choice(turn, "use_up", "Each die serves", () => USES)),
    turn.tick("may_pass", "A roll may be left unused"));
  layout.updates.push(() => (boxes.hidden = !layout.get("dice") && !layout.get("turn")));
  return boxes;
}

/**
 * @param {Table} layout
 * @returns {Choice[]} Formulas for `takes`, from the layout's own dice.
 */
export function usualTakes(layout) {
  const kinds = listIn(layout.dice).map((kind) => ({
    id: idOfDice(kind),
    name: `“${kind?.label || idOfDice(kind)}”`,
    count: countOfDice(kind),
    hasWords: listIn(kind?.faces).some((face) => typeof face === "string"),
  }));
  const withNumbers = kinds.filter(({ hasWords }) => !hasWords);
  /** @type {Choice[]} */
  const choices = [];
  for (const { id, name, count, hasWords } of kinds) {
    choices.push([id, count > 1 ? `any one of ${name}` : `the die ${name}`]);
    if (count === 1 || hasWords) continue;
    choices.push([`sum(${id})`, `the sum of ${name}`], [`max(${id})`, `the highest of ${name}`], [`min(${id})`, `the lowest of ${name}`]);
    if (count === 2) choices.push([`abs(${id}1 - ${id}2)`, `the difference of ${name}`], [`${id}1 * ${id}2`, `the product of ${name}`]);
    for (const single of withNumbers.filter((kind) => kind.count === 1)) {
      const sums = Array.from({ length: count }, (_, index) => `${id}${index + 1} + ${single.id}`);
      choices.push([`{${sums.join(", ")}}`, `one of ${name} plus ${single.name}`]);
    }
  }
  if (kinds.length > 1) choices.push([`{${kinds.map(({ id }) => id).join(", ")}}`, "any one of all the dice"]);
  if (withNumbers.length > 1) choices.push([`sum(${withNumbers.map(({ id }) => id).join(", ")})`, "the sum of all dice with numbers"]);
  return choices;
}
