// DomiDice in the editor: a grid to draw on, par, and the generator.
//
// The draft's `gameState` has:
//   ground    what START and FINISH stand on, as [cell, character], where that is known
//   options   what the maze was generated from, if it was
//   generatedSeed  the seed that Generate gave it, if it did
//   firstMap  the map before it was first changed

import { $ } from "../../static/dom.js";
import { GameControls } from "../../static/games.js";
import { attempt } from "../../static/notices.js";
import { addToDrawing } from "./adding.js";
import { Canvas } from "./canvas.js";
import { Fitting } from "./fitting.js";
import { Generator } from "./generator.js";
import { Grid } from "./grid.js";
import { ParAndSeed } from "./numbers.js";
import { Pictures } from "./pictures.js";
import { setUpTools } from "./tools.js";

const POOR_CHANCE = 0.5;

const percent = (share) => `${Math.floor(share * 100 + 1e-9)}%`;

export default class extends GameControls {
  automaticKey = "par";
  pictureKey = "map";
  pictureKeys = ["map", "shape", "tint"];
  hintWithFaults = "Join START to a FINISH, with no fault left, to see par and the chance to win.";
  hintWhenBlank = "Draw a maze first.";

  blank() {
    return { format: 1, game: "domidice", map: String(Grid.blank(12, 14)) };
  }

  start(page) {
    const { draft, starting } = page;
    this.draft = draft;
    this.canvas = new Canvas(draft);
    this.fitting = new Fitting(draft);
    this.parAndSeed = new ParAndSeed(draft);
    this.parts = [this.canvas, this.fitting, this.parAndSeed, new Pictures(draft, this.setup.largestSide), new Generator(page, this.setup)];
    setUpTools();
    $("#add").onclick = () => attempt(() => addToDrawing(draft));
    $("#start-empty").onclick = () => starting.start({ data: this.blank() });
  }

  show() {
    for (const part of this.parts) part.show();
  }

  showInspection(data, answer) {
    this.canvas.showTiling(data?.map, answer);
    this.fitting.showInspection(data?.map, answer);
  }

  showPins(pins) {
    this.canvas.showPins(pins);
  }

  pointOut(cell) {
    this.canvas.pointOut(cell);
  }

  isBlankFault({ map }, { key }) {
    return key[0] === "map" && /^[.\n]+$/.test(map);
  }

  describe(figures, { par: printedPar }) {
    const { win_rate: winRate, par } = figures;
    const spread = par ? ` 8 wins in 10 take ${figures.p10} to ${figures.p90} turns.` : "";
    const printed = printedPar && printedPar !== par ? ` The sheet keeps its par of ${printedPar}.` : "";
    const wins = winRate ? `only ${percent(winRate)}` : "none";
    return {
      tiles: { "Chance to win": percent(winRate), Par: par ?? "none", Dominoes: figures.dominoes, "Shortest route": figures.route_length,
        Routes: figures.routes === figures.most_routes ? `${figures.routes}+` : figures.routes, "Novice wins": percent(figures.novice_win_rate) },
      bars: figures.histogram,
      barsLabel: "Games won, by turns",
      barTitle: (turns, games) => `${turns} turns: ${games} games`,
      note: `Turns in ${figures.games.toLocaleString("en")} simulated games.${spread}${printed}`,
      offer: printed && par ? this.parAndSeed.offer(par) : null,
      headlines: [`${percent(winRate)} to win`, par && `par ${par}`],
      warning: winRate < POOR_CHANCE && `this maze can hardly be won: a good player wins ${wins} of the games. See “How it plays”.`,
    };
  }

  caption({ title, subtitle, level }) {
    return [subtitle, `${title} maze, ${level}`];
  }

  fileName({ title, subtitle }) {
    return subtitle || title;
  }
}
