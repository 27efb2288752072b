// @ts-check
// The controls for the pad as a whole: teams, the end of the game, and ties.

import { $, html } from "../../static/dom.js";
import { line, openWhenUsed } from "../../static/controls/fields.js";
import { List } from "../../static/controls/lists.js";
import { Panel } from "../../static/controls/panel.js";

/** @import { Draft } from "../../static/draft.js" */

const TEAM_SIZES = ["no teams", "1 player", "2 players", "3 players", "4 players"];

/**
 * @param {Draft} draft
 * @returns {Panel}
 */
export function wholePad(draft) {
  const tiebreaks = new List(draft, ["tiebreak"], (index) => `tie-break ${index + 1}`);
  return new Panel(draft, () => tiebreaks.items.length, (pad) => {
    /** @type {(selector: string, names: string[], ...content: Node[]) => void} */
    const fill = (selector, names, ...content) => {
      $(`${selector} > div`).replaceChildren(...content);
      openWhenUsed($(selector), pad, names);
    };
    const items = tiebreaks.items.map((_, index) => {
      const box = pad.within(["tiebreak"], "").formula(index, `Tie-break ${index + 1}`, { isNeeded: true, example: "like sum(won)" });
      return tiebreaks.item(index, "", line(box, tiebreaks.buttons(index)));
    });
    fill("#pad-ending", ["ends", "tiebreak"],
      line(pad.formula("ends", "The game ends when", { example: "like max(everyone(total)) >= 100" })),
      html("ol", {}, ...items),
      line(tiebreaks.adder("Add a tie-break", "Add a tie-break", () => "")));
    fill("#pad-columns", ["team_size", "across"],
      line(pad.count("team_size", "Teams of", TEAM_SIZES), pad.tick("across", "Rounds run across the paper, as in bowling")));
    openWhenUsed($("#pad-dice"), pad, ["dice", "turn"]);
  });
}
