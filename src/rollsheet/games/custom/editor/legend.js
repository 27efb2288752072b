// @ts-check
// The boxes that say what one letter of a map stands for.

import { choice } from "../../static/controls/choices.js";
import { line } from "../../static/controls/fields.js";
import { listIn, valueAt } from "../../static/controls/tables.js";
import { html } from "../../static/dom.js";
import { colorOf } from "./art.js";
import { entryKind } from "./entries.js";
import { lettersOf, PLAIN, regionOf } from "./maps.js";

/** @import { Choice } from "../../static/controls/choices.js" */
/** @import { Fields } from "../../static/controls/fields.js" */
/** @import { Table } from "../../static/controls/tables.js" */
/** @import { Setup } from "./areas.js" */

/**
 * @param {Fields} ofArea
 * @param {string} letter
 * @param {Setup} setup
 * @param {() => void} remove
 * @returns {HTMLElement}
 */
export function legendBoxes(ofArea, letter, setup, remove) {
  const isPlain = letter === PLAIN, fields = ofArea.within(["legend", letter], isPlain ? "plain spaces" : `letter ${letter}`);
  const area = () => valueAt(ofArea.draft.data, ofArea.key);
  const remover = fields.button(isPlain ? "Clear" : "Remove", remove);
  remover.dataset.remarksWithin = fields.key.join(".");
  const givenNumber = fields.number("given", "Filled in with", { size: "medium" });
  const givenChoice = choice(fields, "given", "Filled in with", () => givenChoices(area()));
  const lines = [
    line(
      ...fields.color(() => colorOf(area(), letter)),
      choice(fields, "icon", "Icon", () => [[undefined, "none"], ...Object.keys(setup.icons).map(asChoice)]),
      fields.words("text", "Text"),
      choice(fields, "region", "Region", () => regionChoices(area(), letter))),
    line(
      fields.number("number", "Number"),
      fields.words("symbol", "Symbol", { example: "a face of a die" }),
      givenNumber,
      remover),
  ];
  const unpainted = html("p", { class: "hint" }, "Paint some spaces. Then you can give them a color, an icon and more.");
  fields.updates.push(() => {
    const [shown, other] = entryKind(area()) === "number" ? [givenNumber, givenChoice] : [givenChoice, givenNumber];
    other.replaceWith(shown);
    unpainted.hidden = lettersOf(area()).includes(letter) || valueAt(fields.draft.data, fields.key) !== undefined;
    for (const each of lines) each.hidden = !unpainted.hidden;
  });
  const heading = html("legend", {}, isPlain ? "Plain spaces" : `Spaces with the letter ${letter}`);
  return html("fieldset", { class: "letter" }, heading, unpainted, ...lines);
}

/** @type {(word: string) => Choice} */
const asChoice = (word) => [word, word];

/** @type {(area: Table) => Choice[]} */
function givenChoices(area) {
  return [[undefined, "nothing"], ...(entryKind(area) === "tick" ? [/** @type {Choice} */ ([true, "a tick"])] : listIn(area?.entry).map(asChoice))];
}

/** @type {(area: Table, letter: string) => Choice[]} */
function regionChoices(area, letter) {
  const others = lettersOf(area).filter((each) => each !== letter && regionOf(area, each) === each);
  /** @type {Choice[]} */
  const own = letter === PLAIN ? [[undefined, "none"]] : [[undefined, "their own"], [false, "none"]];
  return [...own, ...others.map((each) => /** @type {Choice} */ ([each, `part of ${each}`]))];
}
