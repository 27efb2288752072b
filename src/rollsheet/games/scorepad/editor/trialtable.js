// @ts-check
// The table under one row in which entries are tried, and results are shown.
//
// A row without parts has a line for each round, and a column for each player. A row with parts
// has a line for each player in each round, and a column for each part.

import { html } from "../../static/dom.js";
import { AS_CODE } from "../../static/controls/fields.js";
import { isFormula, serials } from "../../static/controls/tables.js";

/** @import { Series } from "../../static/controls/ranges.js" */
/** @import { Table } from "../../static/controls/tables.js" */
/** @import { Outcome } from "./trying.js" */

/**
 * @typedef {object} Box One entry or result.
 * @property {HTMLInputElement} element An <output> for a result.
 * @property {number} part
 * @property {number} round Its index.
 * @property {number} player 0 if they all share it.
 * @property {string} spot Its name for Python.
 * @property {?string} memory Its name among the kept entries. A result has none.
 */

const TICK = "X";
const LONGEST_ENTRY = 20;

export class TrialTable {
  /** @type {Box[]} */
  #boxes = [];
  /** @type {HTMLElement[]} */
  #rounds = [];
  /** @type {HTMLElement[]} */
  #roundNames = [];
  /** @type {HTMLElement[]} */
  #partNames = [];
  #problems = html("div", { class: "at-box fault" });
  #showAll = html("button", { class: "quiet", click: () => this.#showAllRounds() });
  #roundsShown = 1;

  /**
   * @param {Series[]} series The row itself, or its parts.
   * @param {number} players
   * @param {Map<string, string>} entries
   * @param {() => void} onEntry
   */
  constructor(series, players, entries, onEntry) {
    this.row = series[0].row;
    this.kept = entries;
    this.onEntry = onEntry;
    const numbers = Array.from({ length: players }, (_, index) => index + 1), hasParts = series[0].part !== null;
    if (hasParts) this.#partNames = series.map(() => html("th", { scope: "col" }));
    const heads = hasParts ? this.#partNames : numbers.map((player) => html("th", { scope: "col" }, `Player ${player}`));
    for (let round = 0; round < Math.max(series[0].rounds.length, 1); round += 1) {
      const name = html("th", { scope: hasParts ? "rowgroup" : "row", rowspan: hasParts ? players : 1 });
      const lines = hasParts ? numbers.map((player) => this.#lineOfParts(series, round, player, players)) : [this.#lineOfPlayers(series[0], round, numbers)];
      lines[0].prepend(name);
      this.#roundNames.push(name);
      this.#rounds.push(html("tbody", {}, ...lines));
    }
    const head = html("thead", {}, html("tr", {}, html("td", { colspan: hasParts ? 2 : 1 }, "Try it"), ...heads));
    const table = html("table", { "aria-label": `Tried entries, row ${this.row + 1}` }, head, ...this.#rounds);
    // It scrolls sideways if it must, and the keyboard needs a way to do that.
    this.element = html("div", { class: "trial" }, html("div", { tabindex: 0 }, table), this.#problems, this.#showAll);
  }

  /** @returns {[spot: string, text: string][]} */
  entries() {
    return this.#boxes.filter((box) => this.#textOf(box)).map((box) => [box.spot, this.#textOf(box)]);
  }

  /**
   * @param {Table} row
   * @param {Series[]} series
   */
  show(row, series) {
    const { rounds } = series[0];
    const roundNames = this.#rounds.map((_, index) => nameOfRound(String(row?.label ?? ""), rounds[index], this.row));
    const partNames = this.#partNames.map((_, index) => String(series[index].keys?.label || series[index].id));
    this.#roundNames.forEach((head, index) => (head.textContent = roundNames[index]));
    this.#partNames.forEach((head, index) => (head.textContent = partNames[index]));
    for (const box of this.#boxes) {
      const { element, round, part, player } = box, text = this.#textOf(box);
      const whose = player ? `player ${player}` : "all players";
      element.ariaLabel = [`Try ${roundNames[round]}`, partNames[part], whose].filter(Boolean).join(", ");
      if (element.type === "checkbox") element.checked = Boolean(text);
      else if (box.memory && element.value !== text) element.value = text;
      if (text) this.#showRounds(round + 2);
    }
    this.#showRounds(1);
  }

  /** @param {Outcome} outcome */
  showOutcome({ results, closed, leftOut, problems }) {
    const own = problems.filter(({ row }) => row === this.row), wrong = own.flatMap(({ spots }) => spots);
    for (const { element, spot, memory, round } of this.#boxes) {
      const isClosed = closed.includes(spot);
      element.hidden = leftOut.includes(spot);
      element.classList.toggle("closed", isClosed);
      if (memory) {
        element.placeholder = element.title = isClosed ? "closed" : "";
        element.ariaInvalid = String(wrong.includes(spot));
      } else {
        element.value = results[spot] ?? "";
        if (element.value && !this.#boxes.some((box) => box.memory)) this.#showRounds(round + 1);
      }
    }
    this.#problems.replaceChildren(...own.map(({ message }) => html("p", {}, message)));
  }

  /**
   * Rounds come into view as they are needed. None goes again, as it may hold the caret.
   * @param {number} atLeast
   */
  #showRounds(atLeast) {
    this.#roundsShown = Math.max(this.#roundsShown, atLeast);
    this.#rounds.forEach((round, index) => (round.hidden = index >= this.#roundsShown));
    this.#showAll.hidden = this.#roundsShown >= this.#rounds.length;
    this.#showAll.textContent = `Show all ${this.#rounds.length} rounds`;
  }

  #showAllRounds() {
    const next = this.#boxes.find(({ round, memory }) => memory && round === this.#roundsShown);
    this.#showRounds(this.#rounds.length);
    next?.element.focus();
  }

  /** @param {Box} box */
  #textOf({ memory }) {
    return (memory && this.kept.get(memory)) ?? "";
  }

  /** @type {(series: Series, round: number, players: number[]) => HTMLElement} */
  #lineOfPlayers(series, round, players) {
    if (series.keys?.shared) return html("tr", {}, html("td", { colspan: players.length }, this.#box(series, round, 0)));
    return html("tr", {}, ...players.map((player) => html("td", {}, this.#box(series, round, player))));
  }

  /** @type {(parts: Series[], round: number, player: number, players: number) => HTMLElement} */
  #lineOfParts(parts, round, player, players) {
    const line = html("tr", {}, html("th", { scope: "row", class: "player" }, `Player ${player}`));
    for (const series of parts) {
      if (!series.keys?.shared) line.append(html("td", {}, this.#box(series, round, player)));
      else if (player === 1) line.append(html("td", { rowspan: players }, this.#box(series, round, 0)));
    }
    return line;
  }

  /** @type {(series: Series, round: number, player: number) => HTMLElement} */
  #box({ keys, row, part }, round, player) {
    const memory = isFormula(keys) ? null : [serials.get(keys), round, player].join(".");
    // The line under the rows speaks for all results, which would otherwise each be read out.
    const element = memory ? this.#input(memory, Boolean(keys?.tick)) : html("output", { "aria-live": "off" });
    this.#boxes.push({ element, part: part ?? 0, round, player, spot: [row, part ?? 0, round, player].join("."), memory });
    return element;
  }

  /** @type {(memory: string, isTick: boolean) => HTMLInputElement} */
  #input(memory, isTick) {
    const box = html("input", isTick ? { type: "checkbox" } : { maxlength: LONGEST_ENTRY, autocomplete: "off", ...AS_CODE });
    box.addEventListener("input", () => {
      const tick = box.checked ? TICK : "";
      this.kept.set(memory, isTick ? tick : box.value);
      this.onEntry();
    });
    return box;
  }
}

/** @type {(label: string, round: number | undefined, row: number) => string} */
function nameOfRound(label, round, row) {
  if (round === undefined) return label.replaceAll("{n}", "1") || `Row ${row + 1}`;
  return label.includes("{n}") ? label.replaceAll("{n}", String(round)) : `${label || "Round"} ${round}`;
}
