// DiColumns in the editor: boxes for the board's size, and the scoring table.

import { GameControls } from "../../static/games.js";
import { ScoringTable } from "./scoring.js";

export default class extends GameControls {
  start({ draft }) {
    this.draft = draft;
    this.scoring = new ScoringTable(draft, this.defaults.scoring);
  }

  show() {
    if (this.draft.data?.game === "dicolumns") this.scoring.show();
  }

  takeValue([table, length], points, gesture) {
    if (table === "scoring") this.scoring.setPoints(length, points, gesture);
    return table === "scoring";
  }

  describe({ max_score }) {
    const highest = max_score.toLocaleString("en");
    return { tiles: { "Highest score": highest }, headlines: [`Highest score ${highest}`] };
  }

  caption({ title }) {
    return [title, "The standard board"];
  }
}
