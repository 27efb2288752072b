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

  describe({ max_score, par, p10, p90 }) {
    const [highest, usual, low, high] = [max_score, par, p10, p90].map((points) => points.toLocaleString("en"));
    const tiles = { "Highest score": highest, "The coach's usual score": usual, "8 of its games in 10": `${low} to ${high}` };
    return { tiles, headlines: [`Highest score ${highest}`, `Coach ${usual}`] };
  }

  caption({ title }) {
    return [title, "The standard board"];
  }
}
