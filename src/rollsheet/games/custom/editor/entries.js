// @ts-check
// The boxes that say what is written in an area, and by which rules.

import { readyMade } from "../../static/controls/choices.js";
import { usualTakes } from "../../static/controls/dice.js";
import { line, remarksOn } from "../../static/controls/fields.js";
import { changed, listIn, valueAt, withValue } from "../../static/controls/tables.js";
import { html } from "../../static/dom.js";

/** @import { Choice } from "../../static/controls/choices.js" */
/** @import { Fields } from "../../static/controls/fields.js" */
/** @import { Table } from "../../static/controls/tables.js" */

const RULES = {
  "in-order": "Come after all earlier entries",
  "no-skipping": "Go in the first empty space",
  ascending: "Keep its row rising",
  descending: "Keep its row falling",
  "different-in-row": "Differ from the others in its row",
  "different-in-column": "Differ from the others in its column",
  "different-in-region": "Differ from the others in its region",
  touching: "Touch an earlier entry",
  stacked: "Lie on the bottom, or on an entry",
};
/** @type {Choice[]} */
const OWN_RULES = [
  [undefined, "nothing more"],
  ["countif(neighbors, value) = 0", "differ from all its neighbors"],
  ["count(neighbors) = 0", "touch no other entry"],
  ["sum(each(neighbors, abs(it - value) > 1)) = 0", "be within 1 of all its neighbors"],
  ["value >= number", "be at least the printed number"],
  ["mod(value, 2) = 0", "be even"],
  ["mod(value, 2) = 1", "be odd"],
];
const KINDS = { number: "numbers", tick: "ticks", symbol: "symbols" };
const FIRST_SYMBOLS = ["tree", "house"];

/** @param {*} word */
const tidy = (word) => String(word).trim().toLowerCase().replace(/[\s_–—‐‑]+/g, "-");

/** @type {(area: Table) => "number" | "tick" | "symbol"} */
export function entryKind(area) {
  if (Array.isArray(area?.entry)) return "symbol";
  return tidy(area?.entry) === "tick" ? "tick" : "number";
}

/**
 * @param {Fields} fields The area's.
 * @returns {HTMLElement[]}
 */
export function entryBoxes(fields) {
  const kind = () => entryKind(valueAt(fields.draft.data, fields.key));
  const symbols = fields.list("entry", "Symbols", { isNeeded: true, example: "like tree, house" });
  const limits = { min: fields.number("min", "Least"), max: fields.number("max", "Most") };
  const kinds = kindBox(fields);
  fields.updates.push(() => {
    kinds.value = kind();
    symbols.hidden = kind() !== "symbol";
    // The two boxes have one key, whose remarks go to the first that claims them.
    if (symbols.hidden) kinds.dataset.fault = [...fields.key, "entry"].join(".");
    else delete kinds.dataset.fault;
    for (const [name, label] of Object.entries(limits)) {
      label.hidden = kind() !== "number" && fields.get(name) === undefined && !label.contains(document.activeElement);
    }
  });
  return [
    line(html("label", { class: "choice" }, "Players write", kinds), symbols, limits.min, limits.max, fields.tick("free", "Needs no roll, as for a bonus")),
    line(
      readyMade(fields, "takes", "A roll gives", () => [[undefined, "whatever the player writes"], ...usualTakes(fields.draft.data)]),
      fields.formula("takes", "The roll as a formula", { size: "wide code long" })),
    html("fieldset", {},
      html("legend", {}, "Each entry must"),
      html("div", { class: "named-rules" }, ...Object.entries(RULES).map(([rule, words]) => ruleTick(fields, rule, words)))),
    line(
      readyMade(fields, "allow", "It must also", () => OWN_RULES),
      fields.formula("allow", "Your rule as a formula", { size: "wide code long" })),
    line(fields.onlyWith("allow", "allow_message", fields.words("allow_message", "If not, say", { size: "wide long" }))),
  ];
}

/**
 * @param {Fields} fields
 * @returns {HTMLSelectElement}
 */
function kindBox(fields) {
  const options = Object.entries(KINDS).map(([value, words]) => html("option", { value }, words));
  const box = html("select", { "aria-label": fields.named("Players write") }, ...options);
  /** @type {?Table} */
  let before = null; // The arrow keys may pass over other kinds, and come back.
  box.addEventListener("blur", () => (before = null));
  box.addEventListener("input", () => {
    const { draft, key } = fields, area = valueAt(draft.data, key), first = (before ??= area), isNumber = box.value === "number";
    const onDice = listIn(draft.data.dice).flatMap((kind) => listIn(kind?.faces)).filter((face) => typeof face === "string");
    const symbols = Array.isArray(first.entry) ? first.entry : [...new Set(onDice.length ? onDice : FIRST_SYMBOLS)];
    const entry = { tick: "tick", symbol: symbols }[String(box.value)];
    draft.change({ data: withValue(draft.data, key, changed(area, { entry, min: isNumber ? first.min : undefined, max: isNumber ? first.max : undefined })) });
  });
  return box;
}

/** @type {(fields: Fields, rule: string, words: string) => HTMLElement} */
function ruleTick(fields, rule, words) {
  const rules = () => listIn(fields.get("rules"));
  const box = html("input", { type: "checkbox", "aria-label": fields.named(words) });
  box.addEventListener("input", () => {
    const kept = [...rules().filter((each) => tidy(each) !== rule), ...(box.checked ? [rule] : [])];
    fields.set("rules", kept.length ? kept : undefined);
  });
  fields.updates.push(() => {
    const index = rules().map(tidy).indexOf(rule);
    box.checked = index >= 0;
    for (const [name, key] of Object.entries(remarksOn([...fields.key, "rules", index]))) box.setAttribute(name, key);
  });
  return html("label", { class: "tick", title: rule }, box, words);
}
