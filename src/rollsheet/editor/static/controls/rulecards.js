// @ts-check
// The cards on a layout's page of rules.

import { html } from "../dom.js";
import { line, openWhenUsed } from "./fields.js";
import { List } from "./lists.js";
import { Panel } from "./panel.js";

/** @import { Draft } from "../draft.js" */

const HINT = "Each card has a heading and a few sentences. To print them, tick “Add the rules” under “Your page”.";

/**
 * @param {Draft} draft
 * @param {HTMLDetailsElement} fold An empty one.
 * @returns {Panel}
 */
export function ruleCards(draft, fold) {
  const cards = new List(draft, ["rules"], (index) => `card ${index + 1}`), holder = html("div");
  fold.append(html("summary", {}, "A page of rules"), html("p", { class: "hint" }, HINT), holder);
  return new Panel(draft, () => cards.items.length, (layout) => {
    const items = cards.items.map((_, index) => {
      const card = layout.within(["rules", index], cards.nameOf(index));
      return cards.item(index, "",
        line(card.words("heading", "Heading", { isNeeded: true }), cards.buttons(index)),
        line(card.sentences("text", "Text")));
    });
    holder.replaceChildren(html("ol", {}, ...items), line(cards.adder("Add a card", "Add a card", () => ({ heading: "", text: "" }))));
    openWhenUsed(fold, layout, ["rules"]);
  });
}
