// Score pads in the editor: the players, who wins, and the rows.

import { $ } from "/static/dom.js";
import { GameControls } from "/static/games.js";
import { RowList } from "./rows.js";

const NEW_PAD = {
  game: "scorepad",
  title: "My score pad",
  rows: [{ id: "first", label: "First row" }, { id: "second", label: "Second row" }, { id: "total", label: "Total", formula: "sum(first:second)" }],
};

export default class extends GameControls {
  hintWithFaults = "This follows once no fault is left.";

  start({ draft, starting }) {
    this.draft = draft;
    this.rows = new RowList(draft);
    $("#start-pad").onclick = () => starting.start({ data: NEW_PAD });
  }

  show() {
    if (this.draft.data?.game === "scorepad") this.rows.show();
  }

  showInspection(data, { faults, advice }) {
    if (data?.game !== "scorepad" || data !== this.draft.data) return;
    this.rows.markFormulas(faults);
    this.rows.offerMends([...faults, ...advice]);
  }

  takeValue([table, index, key], text, gesture) {
    if (table === "rows") this.rows.take(Number(index), key, text, gesture);
    return table === "rows";
  }
}
