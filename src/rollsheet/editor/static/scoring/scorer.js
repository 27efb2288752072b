// @ts-check
// Asking Python for the results and for their downloads, and showing what it answers.

import { fromBase64 } from "../base64.js";
import { goTo, showAtBoxes } from "../boxes.js";
import { $, all, valuesOf } from "../dom.js";
import { offerFile } from "../downloads.js";
import { askAndWait } from "../waiting.js";
import { resultNodes } from "./results_view.js";

/** @typedef {{ paper: string, papers: string[], languages: Record<string, string> }} Setup */
/** @typedef {Error & { box?: string }} Refusal */

export class Scorer {
  #isAsking = false;
  #changes = 0; // an answer is shown only if there was none since it was asked for

  /**
   * @param {import("./sources.js").Sources} sources
   * @param {Promise<{ setup: Setup }>} editor
   */
  constructor(sources, editor) {
    this.sources = sources;
    this.editor = editor;
    editor.then(({ setup }) => fillChoices(setup), (error) => this.#showTrouble(error));
    $("#score-again").onclick = () => this.refresh();
    $("#score-league").onchange = () => this.refresh();
    for (const form of all("#score-dialog form")) form.onsubmit = (/** @type {Event} */ event) => event.preventDefault();
    $("#score-report").elements.paper.onchange = () => ($("#score-report").elements.size.value = "");
    $("#score-pdf").onclick = () => this.#download($("#score-pdf"), "Making the report", "report", reportOptions());
    for (const ending of ["xlsx", "csv"]) {
      const button = $(`#score-${ending}`);
      button.onclick = () => this.#download(button, "Making the spreadsheet", "spreadsheet", { ending });
    }
    this.#showNothing();
  }

  /** @returns {boolean} */
  get isLeague() {
    return $("#score-as-league").checked;
  }

  // Work that is under way is left to finish: on the website, stopping it means loading Python again.
  async refresh() {
    this.#changes += 1;
    $("#score-league").hidden = !this.isLeague;
    for (const label of all("[data-for-league]")) label.hidden = !this.isLeague;
    $("#score-results").classList.add("stale");
    sayOfDownload("");
    if (this.sources.all.length === 0) this.#showNothing();
    if (this.#isAsking) return;
    this.#isAsking = true;
    let answered = null;
    while (answered !== this.#changes && this.sources.all.length > 0) {
      answered = this.#changes;
      await this.#score();
    }
    this.#isAsking = false;
  }

  async #score() {
    const asked = this.#changes;
    try {
      this.#showState("Waiting for Rollsheet to load…");
      await this.editor;
      if (asked !== this.#changes) return;
      this.#showState("Scoring…");
      const results = await askAndWait("Scoring", "scoring/results", this.#form());
      if (asked === this.#changes) this.#showResults(results);
    } catch (refusal) {
      if (asked === this.#changes) this.#showTrouble(/** @type {Refusal} */ (refusal));
    }
  }

  /** @param {object} [options] */
  #form(options) {
    const league = this.isLeague ? { is_league: true, ...valuesOf($("#score-league")) } : {};
    return this.sources.asForm({ ...league, ...options });
  }

  /** @param {string} heading */
  #showState(heading) {
    $("#score-state").textContent = heading;
    $("#score-trouble").textContent = "";
    $("#score-again").hidden = true;
    showAtBoxes("league");
  }

  /** @param {string} heading */
  #showOnly(heading) {
    this.#showState(heading);
    $("#score-results").replaceChildren();
    $("#score-downloads").hidden = true;
  }

  #showNothing() {
    this.#showOnly("The results will show here");
  }

  /** @param {import("./results_view.js").Results} results */
  #showResults(results) {
    this.#showState(results.heading);
    $("#score-results").replaceChildren(...resultNodes(results));
    $("#score-results").classList.remove("stale");
    $("#score-downloads").hidden = !results.hasResults;
  }

  /** @param {Refusal} refusal */
  #showTrouble(refusal) {
    this.#showOnly(this.isLeague ? "Not scored as a league" : "Not scored");
    const box = $("#score-league").elements[refusal.box ?? ""];
    if (box) {
      showAtBoxes("league", [{ box, text: refusal.message }]);
      return;
    }
    $("#score-trouble").textContent = refusal.message;
    $("#score-again").hidden = this.sources.all.length === 0;
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {string} words
   * @param {string} route
   * @param {object} options
   */
  async #download(button, words, route, options) {
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    sayOfDownload("");
    try {
      const { name, base64, notes } = await askAndWait(words, `scoring/${route}`, this.#form(options));
      offerFile(new Blob([fromBase64(base64)], { type: "application/octet-stream" }), name);
      sayOfDownload([`Downloaded as ${name}.`, ...notes].join(" "));
    } catch (error) {
      const refusal = /** @type {Refusal} */ (error);
      sayOfDownload(refusal.message, refusal);
    }
    button.ariaBusy = null;
  }
}

/** @param {Setup} setup */
function fillChoices(setup) {
  const { paper, language } = $("#score-report").elements;
  for (const name of new Set([setup.paper, ...setup.papers])) paper.add(new Option(name));
  // A report is in the language of its sheets, unless one is chosen.
  for (const [code, name] of Object.entries(setup.languages)) language.add(new Option(code ? name : "as on the sheets", code));
}

function reportOptions() {
  const { size, ...options } = /** @type {Record<string, unknown>} */ (valuesOf($("#score-report")));
  return { ...options, paper: size ?? options.paper };
}

/**
 * @param {string} text
 * @param {Refusal} [refusal] It shows at its box, if it has one.
 */
function sayOfDownload(text, refusal) {
  const box = $("#score-report").elements[refusal?.box === "paper" ? "size" : (refusal?.box ?? "")];
  showAtBoxes("report", box ? [{ box, text }] : []);
  $("#score-downloaded").textContent = box ? "" : text;
  $("#score-downloaded").classList.toggle("fault", Boolean(refusal));
  if (box) goTo(box);
}
