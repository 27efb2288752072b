// Starting from a generated maze, and Another maze.

import { $, valuesOf } from "../../static/dom.js";
import { newDocument } from "../../static/draft.js";
import { attempt, notify, withdraw } from "../../static/notices.js";
import { askAndWait } from "../../static/waiting.js";
import { notifyOfMaze } from "./adding.js";

const WORDS = ["title", "subtitle", "author", "accent", "language", "logo", "title_font", "font"];
const LABELS_OF_EVERY_GAME = ["name", "date", "roll", "undo", "new"];

export class Generator {
  constructor({ draft, starting, feedback, setup: { layouts } }, { shapes, levelAccents }) {
    Object.assign(this, { draft, feedback, layouts, levelAccents });
    const form = $("#generate");
    form.elements.shape.append(...shapes.map((name) => new Option(name)));
    form.oninput = () => starting.say("");
    form.onsubmit = (event) => {
      event.preventDefault();
      const options = valuesOf(form);
      starting.startLater((state, signal) => this.#generated(options, state, signal), form);
    };
    $("#another").onclick = () => attempt(() => this.#askForAnother());
  }

  show() {
    $("#another").hidden = !this.draft.state.gameState.options;
  }

  async #askForAnother() {
    const options = { ...this.draft.state.gameState.options, seed: null };
    $("#another").disabled = true;
    try {
      withdraw("no-other");
      const hasCome = await this.draft.changeLater((state, signal) => this.#another(options, state, signal));
      if (!hasCome) notifyOfMaze(this.draft, "no-other", "You went on working, so this maze stays.");
    } finally {
      $("#another").disabled = false;
    }
  }

  // It prints its par and its level only if the last one did.
  async #another(options, state, signal) {
    const parts = await this.#generated(options, state, signal);
    const leftOut = [!state.fillsIn && "par", !state.data.level && "level"];
    const data = Object.fromEntries(Object.entries(parts.data).filter(([key]) => !leftOut.includes(key)));
    return { ...parts, data, fillsIn: state.fillsIn };
  }

  // A new maze under the person's own words. Save asks before it replaces the old one.
  async #generated(options, { text, renamed }, signal) {
    const { data: maze, note } = await askAndWait("Making the maze", "generate", options, signal);
    if (note) notify("falls-short", note, { holds: () => this.draft.data?.map === maze.map });
    else withdraw("falls-short");
    const old = this.feedback.layout, gameState = { options, generatedSeed: maze.seed };
    if (old?.game !== maze.game) {
      const labels = Object.entries(old?.labels ?? {}).filter(([key]) => LABELS_OF_EVERY_GAME.includes(key));
      const data = { ...maze, ...this.#ownWords(old), labels: Object.fromEntries(labels) };
      return { ...newDocument({ data }), gameState };
    }
    const { level, par, seed, map, shape, tint, accent } = maze;
    const subtitle = old.subtitle && ""; // a built-in maze's name doesn't fit this one
    const data = { ...old, level, par, seed, map, shape, tint, accent, subtitle, ...this.#ownWords(old) };
    return { ...newDocument({ data: JSON.parse(JSON.stringify(data)), text }), renamed, keyOwner: "editor", gameState };
  }

  // Those that no built-in layout or level brought along.
  #ownWords(data) {
    const stock = (key) => [undefined, ...Object.values(this.layouts).map((each) => each[key]), ...this.levelAccents];
    return Object.fromEntries(WORDS.filter((key) => !stock(key).includes(data?.[key])).map((key) => [key, data[key]]));
  }
}
