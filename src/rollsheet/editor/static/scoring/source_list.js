// @ts-check
// Showing the files and folders that are to be scored, with the buttons that change them.

import { $, html } from "../dom.js";
import { holdsRounds, pathOf } from "./sources.js";

/** @typedef {import("./taking.js").Source} Source */

/** @param {number} count */
const fileCount = (count) => `${count.toLocaleString("en")} ${count === 1 ? "file" : "files"}`;

export class SourceList {
  /** @type {Set<Source | null>} Those whose files are on view. Null stands for the single files. */
  #unfolded = new Set();

  /**
   * @param {import("./sources.js").Sources} sources
   * @param {{ onChange: () => void, onRename: () => void, chooseFor: (round: Source) => void }} actions
   */
  constructor(sources, actions) {
    this.sources = sources;
    this.actions = actions;
  }

  /** @param {boolean} isLeague */
  show(isLeague) {
    const list = $("#score-sources"), { all, loose } = this.sources;
    const controls = () => [...list.querySelectorAll("button, input, summary")].filter((control) => control.offsetParent);
    const focused = controls().indexOf(document.activeElement);
    const folders = all.filter((source) => source.kind !== "file").map((source) => this.#folder(source, isLeague));
    list.replaceChildren(...folders);
    if (loose.length > 0) list.append(this.#looseFiles(loose, isLeague));
    // A keyboard must not lose its place when its button goes.
    if (focused >= 0) (controls()[focused] ?? $("#score-add-round")).focus();
  }

  /**
   * @param {Source} source
   * @param {boolean} isLeague
   */
  #folder(source, isLeague) {
    const remove = this.#removeButton(source.name, () => this.sources.remove([source]));
    const title = source.kind === "round" ? this.#roundControls(source) : [html("b", {}, source.name)];
    const rows = source.files.map((file) => this.#file(pathOf(file), () => source.files.splice(source.files.indexOf(file), 1)));
    const item = html("li", {}, html("div", { class: "source" }, ...title, remove), this.#fold(source, rows));
    if (isLeague && this.sources.all.length > 1 && holdsRounds(source)) {
      item.append(html("p", { class: "hint" }, "This counts as one round. Its folders are rounds only if nothing else is in the list."));
    }
    return item;
  }

  /** @param {Source} round */
  #roundControls(round) {
    const name = html("input", { "aria-label": "Name of the round", value: round.name, maxlength: 60 });
    const add = html("button", { "aria-label": `Add files to ${round.name}`, click: () => this.actions.chooseFor(round) }, "Add files");
    // The list is not drawn again, as that would swallow the click that ended the typing.
    name.onchange = () => {
      round.name = name.value.trim() || round.name;
      name.value = round.name;
      add.ariaLabel = `Add files to ${round.name}`;
      name.parentElement.querySelector(".remove").ariaLabel = `Remove ${round.name}`;
      this.actions.onRename();
    };
    return [name, add];
  }

  /**
   * @param {Source[]} loose
   * @param {boolean} isLeague
   */
  #looseFiles(loose, isLeague) {
    const title = html("div", { class: "source" }, html("b", {}, isLeague ? "In no round" : "Single files"));
    if (isLeague) title.append(html("button", { click: this.#changing(() => this.sources.addRound(loose)) }, "Make them a round"));
    title.append(this.#removeButton("the single files", () => this.sources.remove(loose)));
    const rows = loose.map((source) => this.#file(source.name, () => this.sources.remove([source])));
    return html("li", {}, title, this.#fold(null, rows));
  }

  /**
   * @param {Source | null} source
   * @param {HTMLElement[]} rows
   */
  #fold(source, rows) {
    const fold = html("details", {}, html("summary", {}, fileCount(rows.length)), html("ul", {}, ...rows));
    fold.open = this.#unfolded.has(source);
    fold.ontoggle = () => (fold.open ? this.#unfolded.add(source) : this.#unfolded.delete(source));
    return fold;
  }

  /**
   * @param {string} name
   * @param {() => void} remove
   */
  #file(name, remove) {
    return html("li", { class: "source" }, html("span", {}, name), this.#removeButton(name, remove));
  }

  /**
   * @param {string} name
   * @param {() => void} remove
   */
  #removeButton(name, remove) {
    return html("button", { class: "square remove", "aria-label": `Remove ${name}`, click: this.#changing(remove) }, "×");
  }

  /** @param {() => void} change */
  #changing(change) {
    return () => {
      change();
      this.actions.onChange();
    };
  }
}
