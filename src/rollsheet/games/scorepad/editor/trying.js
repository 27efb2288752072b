// @ts-check
// Trying entries under each row. Python works them out, and they are no part of the draft.

import { $, html } from "../../static/dom.js";
import { Question } from "../../static/server.js";
import { seriesOf } from "../../static/controls/ids.js";
import { isFormula, listIn, serials } from "../../static/controls/tables.js";
import { TrialTable } from "./trialtable.js";

/** @import { Draft } from "../../static/draft.js" */
/** @import { Series } from "../../static/controls/ranges.js" */

/**
 * @typedef {object} Outcome What Python makes of the entries. A spot is such as "2.0.6.1": the
 *   indexes of a row, a part and a round, and a player's number, which is 0 for a shared box.
 * @property {Record<string, string>} results By spot.
 * @property {string[]} closed
 * @property {string[]} leftOut Those that can never be in play, and are not on the pad.
 * @property {{ row: number, spots: string[], message: string }[]} problems
 * @property {string} standing
 */

const PAUSE_MS = 60;

export class Trying {
  /**
   * An entry is kept by its row's or part's serial number, so it follows when that moves or is renamed.
   * @type {Map<string, string>}
   */
  #entries = new Map();
  /** @type {TrialTable[]} */
  #tables = [];
  #shape = "";
  #question = new Question("try", PAUSE_MS, this.#showOutcome.bind(this), this.#showRefusal.bind(this));

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    $("#try").oninput = $("#try-players").oninput = () => this.show();
    $("#try-clear").onclick = () => {
      this.#entries.clear();
      this.show();
    };
  }

  get #players() {
    return Number($("#try-players").value);
  }

  show() {
    const isOn = $("#try").checked;
    for (const selector of ["#try-settings", "#try-standing"]) $(selector).hidden = !isOn;
    const all = isOn ? seriesOf(this.draft.data.rows) : [];
    const shape = JSON.stringify([this.#players, all.map(shapeOf)]);
    if (shape !== this.#shape || this.#tables.some(({ element }) => !element.isConnected)) this.#build(all);
    this.#shape = shape;
    for (const table of this.#tables) table.show(this.draft.data.rows[table.row], all.filter(({ row }) => row === table.row));
    this.#question.withdraw();
    if (!isOn) return;
    $("#pad").classList.add("awaiting");
    const entries = Object.fromEntries(this.#tables.flatMap((table) => table.entries()));
    this.#question.pose({ data: this.draft.data, players: this.#players, entries });
  }

  stop() {
    this.#question.withdraw();
  }

  /** @param {Series[]} all */
  #build(all) {
    for (const { element } of this.#tables) element.remove();
    this.#tables = [];
    for (const index of listIn(this.draft.data.rows).keys()) {
      const own = all.filter(({ row }) => row === index);
      if (!own.length) continue;
      const table = new TrialTable(own, this.#players, this.#entries, () => this.show());
      $(`#pad [data-item="rows.${index}"]`).append(table.element);
      this.#tables.push(table);
    }
  }

  /** @param {Outcome} outcome */
  #showOutcome(outcome) {
    $("#pad").classList.remove("awaiting");
    for (const table of this.#tables) table.showOutcome(outcome);
    $("#try-standing").replaceChildren(html("b", {}, "With these entries: "), outcome.standing);
  }

  /** @param {Error} refusal */
  #showRefusal({ message }) {
    this.#showOutcome({ results: {}, closed: [], leftOut: [], problems: [], standing: message });
  }
}

/** @param {Series} series */
function shapeOf({ key, keys, rounds }) {
  return [key, serials.get(keys), rounds.length, isFormula(keys), Boolean(keys?.tick), Boolean(keys?.shared)];
}
