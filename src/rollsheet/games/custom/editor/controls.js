// @ts-check
// Custom games in the editor: the areas, the dice, the scoring, and how the game plays.

import { dicePanel } from "../../static/controls/dice.js";
import { Mending } from "../../static/controls/mending.js";
import { RowList } from "../../static/controls/rows.js";
import { ruleCards } from "../../static/controls/rulecards.js";
import { Numbering } from "../../static/controls/serials.js";
import { changed } from "../../static/controls/tables.js";
import { $ } from "../../static/dom.js";
import { GameControls } from "../../static/games.js";
import { AreaList, NEW_GRID } from "./areas.js";
import { withPlacesKept } from "./arrangement.js";
import { described } from "./playtest.js";
import { Points } from "./points.js";
import { wholeGame } from "./whole.js";

/** @import { Table } from "../../static/controls/tables.js" */
/** @import { Draft } from "../../static/draft.js" */
/** @import { Starting } from "../../static/starting.js" */
/** @import { Remark } from "./painter.js" */

const NEW_GAME = {
  game: "custom",
  title: "My game",
  dice: [{ id: "white", count: 2 }],
  areas: [{ ...NEW_GRID, takes: "sum(white)" }],
  rows: [{ id: "points", label: "Sum", formula: "sum(grid)" }, { id: "total", label: "Total", formula: "points" }],
};

/** @type {(after: Table, before: Table) => Table} */
const followRows = (after, before) => withPlacesKept(after.rows.length ? after : changed(after, { rows: undefined }), before);

export default class extends GameControls {
  hintWithFaults = "The game is played once no fault is left.";

  /** @param {{ draft: Draft, starting: Starting, setup: Table }} page */
  start({ draft, starting, setup }) {
    const rows = new RowList(draft, $("#game-rows"), { hasPlayers: false, takesRolls: false }, followRows);
    $("#game-rows").after($("#game-points"));
    this.draft = draft;
    this.numbering = new Numbering();
    this.mending = new Mending(draft);
    this.areas = new AreaList(draft, setup.games.custom.controls);
    this.views = [
      this.areas,
      dicePanel(draft, $("#game-dice")),
      rows,
      new Points(draft, rows.rows),
      wholeGame(draft),
      ruleCards(draft, $("#game-rules")),
      this.mending,
    ];
    $("#start-game").onclick = () => starting.start({ data: NEW_GAME });
  }

  show() {
    const { data, document } = this.draft?.state ?? {};
    if (data?.game !== "custom") return;
    this.numbering?.number(data.rows, document);
    for (const view of this.views ?? []) view.show();
  }

  /** @type {(data: ?Table, inspection: *) => void} */
  showInspection(data, inspection) {
    if (!inspection.ok) this.#showPlaytest(null);
    if (data?.game !== "custom" || data !== this.draft?.data) return;
    this.mending?.offer(inspection);
    this.areas?.takeColors(inspection.colors);
  }

  /** @param {Remark[]} remarks */
  markRemarks(remarks) {
    this.areas?.mark(remarks);
  }

  /** @param {Table} figures */
  describe(figures) {
    this.#showPlaytest(figures);
    return described(figures);
  }

  /** @param {?Table} figures */
  #showPlaytest(figures) {
    $("#playtest").hidden = !figures?.games;
    $("#playtest pre").textContent = figures?.summary.join("\n") ?? "";
    if (this.draft?.data?.game === "custom") this.areas?.showUse(figures?.use ?? {});
  }
}
