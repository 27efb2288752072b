// Score pads in the editor: the players, who wins, and the rows.

import { $ } from "../../static/dom.js";
import { GameControls } from "../../static/games.js";
import { dicePanel } from "../../static/controls/dice.js";
import { Mending } from "../../static/controls/mending.js";
import { RowList } from "../../static/controls/rows.js";
import { ruleCards } from "../../static/controls/rulecards.js";
import { Numbering } from "../../static/controls/serials.js";
import { Trying } from "./trying.js";
import { wholePad } from "./whole.js";

const NEW_PAD = {
  game: "scorepad",
  title: "My score pad",
  rows: [{ id: "first", label: "First row" }, { id: "second", label: "Second row" }, { id: "total", label: "Total", formula: "sum(first:second)" }],
};

export default class extends GameControls {
  hintWithFaults = "This follows once no fault is left.";

  start({ draft, starting }) {
    this.draft = draft;
    this.numbering = new Numbering();
    this.mending = new Mending(draft);
    this.trying = new Trying(draft);
    const rows = new RowList(draft, $("#pad-rows"), { hasPlayers: true, takesRolls: true });
    this.views = [rows, wholePad(draft), dicePanel(draft, $("#pad-dice > div")), ruleCards(draft, $("#pad-rules")), this.mending, this.trying];
    $("#start-pad").onclick = () => starting.start({ data: NEW_PAD });
  }

  show() {
    const { data, document } = this.draft.state;
    if (data?.game !== "scorepad") return this.trying.stop();
    this.numbering.number(data.rows, document);
    for (const view of this.views) view.show();
  }

  showInspection(data, inspection) {
    if (data?.game === "scorepad" && data === this.draft.data) this.mending.offer(inspection);
  }
}
