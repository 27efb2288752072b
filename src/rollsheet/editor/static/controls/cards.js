// @ts-check
// The boxes of one row or part. What few pads need is folded away under "More".

import { html } from "../dom.js";
import { readyMade } from "./choices.js";
import { usualTakes } from "./dice.js";
import { boxAt, line, openWhenUsed } from "./fields.js";
import { List } from "./lists.js";
import { rearranged, splitIntoParts } from "./moving.js";
import { pairsIn, Symbols } from "./symbols.js";
import { hasParts, isFormula, isHeading, listIn, serials, valueAt, withValue } from "./tables.js";

/** @import { Fields } from "./fields.js" */
/** @import { Table } from "./tables.js" */

/**
 * @typedef {object} Traits What a game's rows can do.
 * @property {boolean} hasPlayers They have a column for each player.
 * @property {boolean} takesRolls A box can take what the dice show.
 */

const FOLDED = ["decimals", "tick", "optional", "shared", "start", "only_if", "check", "check_message", "color", "symbols"];

/**
 * Whether each fold was last open, so that it stays as it was when the list is made anew.
 * @type {Map<string, boolean>}
 */
const wasOpen = new Map();

/** @param {Table} keys A row or a part. */
function kindOf(keys) {
  if (isHeading(keys)) return "title";
  if (hasParts(keys)) return "parts";
  return isFormula(keys) ? "formula" : "boxes";
}

/**
 * @param {Table} keys A row or a part.
 * @returns {*[]} All that decides which boxes its card has.
 */
export function shapeOf(keys) {
  return [kindOf(keys), serials.get(keys), pairsIn(keys?.symbols).length, listIn(keys?.parts).map(shapeOf)];
}

/**
 * @param {Fields} fields The row's.
 * @param {List} rows
 * @param {number} index
 * @param {Traits} traits
 * @returns {HTMLElement}
 */
export function rowCard(fields, rows, index, traits) {
  const kind = kindOf(rows.items[index]);
  const name = kind === "title" ? fields.words("heading", "Heading", { isNeeded: true }) : fields.words("label", "Label");
  const top = [name, fields.words("hint", "Hint")];
  if (kind === "parts") top.push(fields.number("repeat", "Repeat"));
  const card = rows.item(index, kind, line(...top, rows.buttons(index)));
  if (kind === "parts") card.append(...partList(fields, traits));
  else if (kind !== "title") card.append(line(fields.id(), ...mainBoxes(fields, kind), fields.number("repeat", "Repeat")));
  card.append(...takesLine(fields, kind, traits), fold(fields, kind, true, traits));
  return card;
}

/** @type {(fields: Fields, kind: string) => HTMLElement[]} */
function mainBoxes(fields, kind) {
  if (kind === "formula") return [fields.formula("formula", "Formula", { isNeeded: true, size: "wide code long" })];
  return [
    fields.numbers("values", "Only these numbers", { example: "any; or like 0, 25" }),
    fields.number("min", "Least"),
    fields.number("max", "Most"),
  ];
}

/** @type {(fields: Fields, kind: string, traits: Traits) => HTMLElement[]} */
function takesLine(fields, kind, { takesRolls }) {
  if (kind !== "boxes" || !takesRolls) return [];
  const boxes = line(
    readyMade(fields, "takes", "A roll gives", () => [[undefined, "whatever the player writes"], ...usualTakes(fields.draft.data)]),
    fields.formula("takes", "Its points for a roll", { size: "wide code long" }));
  fields.updates.push(() => (boxes.hidden = !fields.draft.data.dice && fields.get("takes") === undefined && !boxes.contains(document.activeElement)));
  return [boxes];
}

/** @type {(row: Fields, traits: Traits) => HTMLElement[]} */
function partList(row, traits) {
  const parts = new List(row.draft, [...row.key, "parts"], (index) => row.named(`part ${index + 1}`, true));
  const cards = parts.items.map((keys, index) => {
    const fields = row.within(["parts", index], `part ${index + 1}`), kind = isFormula(keys) ? "formula" : "boxes";
    return parts.item(index, kind,
      line(fields.words("label", "Label"), fields.words("hint", "Hint"), parts.buttons(index, false)),
      line(fields.id(), ...mainBoxes(fields, kind)),
      ...takesLine(fields, kind, traits),
      fold(fields, kind, false, traits));
  });
  return [
    html("p", { class: "hint" }, "Its parts stand side by side in each player's column:"),
    html("ol", { "aria-label": row.named("Parts") }, ...cards),
    line(parts.adder("Add a box part", row.named("Add a box part"), () => ({})), row.button("Add a formula part", () => parts.add({ formula: "" }))),
  ];
}

/** @type {(fields: Fields, kind: string, isRow: boolean, traits: Traits) => HTMLElement} */
function fold(fields, kind, isRow, traits) {
  const name = `${kind} ${serials.get(valueAt(fields.draft.data, fields.key))}`;
  const caption = kind === "parts" ? "More for all parts" : "More";
  const details = html("details", {}, html("summary", { "aria-label": fields.named(caption) }, caption), ...rareBoxes(fields, kind, isRow, traits));
  details.open = wasOpen.get(name) ?? false;
  details.addEventListener("toggle", () => wasOpen.set(name, details.open));
  openWhenUsed(details, fields, FOLDED, wasOpen.has(name));
  return details;
}

/** @type {(fields: Fields, kind: string, isRow: boolean, traits: Traits) => HTMLElement[]} */
function rareBoxes(fields, kind, isRow, traits) {
  if (kind === "title") return [line(...fields.color())];
  const settings = [];
  if (kind === "boxes") settings.push(fields.tick("tick", "A box to tick"), fields.tick("optional", "May stay blank"));
  if (kind !== "parts") {
    const shared = fields.tick("shared", "One for all players");
    settings.push(traits.hasPlayers ? shared : fields.onlyWith("shared", "shared", shared));
    settings.push(fields.count("decimals", "Decimals", [kind === "boxes" ? "none" : "as needed", "1", "2"]));
  }
  if (isRow) settings.push(fields.onlyWith("repeat", "start", fields.number("start", "First round", { example: "1", size: "medium" })));
  const lines = [
    line(...settings, ...fields.color()),
    line(fields.formula("only_if", "In play only if", { example: "like first < 10" })),
    line(
      fields.formula("check", "Check that", { example: traits.hasPlayers ? "like sum(everyone(won)) = n" : "like bonus <= 10", size: "wide code long" }),
      fields.onlyWith("check", "check_message", fields.words("check_message", "If not, say", { size: "wide long" }))),
  ];
  if (kind !== "boxes") return lines;
  const symbols = new Symbols(fields), buttons = [symbols.adder()];
  if (isRow) buttons.push(fields.button("Split into parts", () => split(fields)));
  return [...lines, ...symbols.lines(), line(...buttons)];
}

/** @param {Fields} row */
function split({ draft, key }) {
  const index = Number(key[1]);
  draft.change({ data: rearranged(draft.data, (rows) => withValue(rows, [index], splitIntoParts(rows[index]))) });
  boxAt([...key, "parts", 1, "label"])?.focus();
}
