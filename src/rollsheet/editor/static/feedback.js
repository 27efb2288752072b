// After each edit: first the tiling and faults, then the figures and the preview.

import { goTo } from "./boxes.js";
import { $, showGame } from "./dom.js";
import { isSameButPar, owesPar } from "./draft.js";
import { countOf, showFigures, showNoFigures, showSummary } from "./results.js";
import { ask, Question } from "./server.js";

// Long enough to skip the steps of a stroke or the letters of a word.
const PREVIEW_PAUSE_MS = 60;
const FIGURES_PAUSE_MS = 300;

const inspect = ({ data, text }) => ask("inspect", data ? { data } : { text });

export class Feedback {
  #inspecting = null;
  #inspection = null;
  #listed = [];
  #played = null; // the figures, and what they depend on
  #figures = new Question("figures", FIGURES_PAUSE_MS, (answer) => this.#takeFigures(answer), ({ message }) => showNoFigures(message));
  #preview = new Question("preview", PREVIEW_PAUSE_MS, (answer) => this.#showPreview(answer), (refusal) => this.#showNoPreview(refusal));

  constructor(draft, { canvas, remarks, options }) {
    Object.assign(this, { draft, canvas, remarks, options });
  }

  // The layout's keys. In the text view they come from Python, and may be null.
  get layout() {
    return this.draft.data ?? this.#inspection?.data ?? null;
  }

  get #currentFigures() {
    return this.#played?.key === this.#playKey ? this.#played.figures : null;
  }

  get #hasFaults() {
    return this.#inspection?.faults.length > 0;
  }

  refresh() {
    this.#figures.withdraw();
    this.#preview.withdraw();
    if (!this.#currentFigures) $("#figures").classList.add("stale");
    this.#inspecting ??= this.#inspect().finally(() => (this.#inspecting = null));
  }

  // Also for a layout with faults: Python looks at the page options first.
  refreshPreview() {
    if (this.#inspection) this.#preview.pose({ data: this.layout ?? {}, options: this.options.for(this.layout?.game) });
  }

  // Until the par of what is on screen has been filled in, or the person has worked on.
  async settle() {
    await this.#inspecting;
    await this.#figures.settled;
  }

  // { layout, hasFaults, figures } of a state, with its par, even if the person works on meanwhile.
  async review(state) {
    await this.settle();
    const isKnown = this.#inspection && (this.#currentFigures || !this.#inspection.ok);
    if (isKnown && !this.#inspecting && isSameButPar(this.draft.state, state)) {
      return { layout: this.layout, hasFaults: this.#hasFaults, figures: this.#currentFigures };
    }
    const { ok, faults, data = state.data } = await inspect(state);
    const figures = ok ? await ask("figures", { data, to_the_end: true }) : null;
    const layout = owesPar(state) && figures?.par ? { ...data, par: figures.par } : data;
    return { layout, hasFaults: faults.length > 0, figures };
  }

  refuseForFault() {
    const first = this.#listed.find(({ kind }) => kind === "fault");
    if (first?.box) goTo(first.box);
    throw new Error(first ? `Mend this first: ${first.text}` : "Draw a maze first.");
  }

  get #playKey() {
    const { title, subtitle, author, accent, labels, ...rest } = this.layout ?? {};
    return JSON.stringify([rest, this.draft.state.printPar, !this.draft.data]);
  }

  // One request at a time, so answers come in order and a stroke is tiled as it is drawn.
  async #inspect() {
    let data, text;
    do {
      ({ data, text } = this.draft.state);
      try {
        this.#inspection = await inspect({ data, text });
      } catch (refusal) {
        this.#inspection = null;
        this.#showRemarks();
        this.#showNoPreview(refusal);
        return showNoFigures(refusal.message);
      }
      this.canvas.showTiling(data?.map, this.#inspection);
    } while (data !== this.draft.data || (!data && text !== this.draft.state.text));
    if (!data) showGame(this.layout?.game, "text");
    this.#showRemarks();
    this.refreshPreview();
    if (!this.#inspection.ok) return this.#showUnfinished();
    if (this.#currentFigures) showFigures(this.#currentFigures, this.layout.par);
    else this.#figures.pose({ data: this.layout });
  }

  #showUnfinished() {
    const isMaze = this.layout?.game === "domidice";
    showNoFigures(isMaze ? "Join START to a FINISH, with no fault left, to see par and the chance to win." : "The figures follow once no fault is left.");
  }

  #takeFigures(figures) {
    if (owesPar(this.draft.state) && figures.par) this.draft.fillInPar(figures.par);
    this.#played = { figures, key: this.#playKey };
    showFigures(figures, this.layout.par);
    // Making the list anew would swallow a click on it.
    if (countOf(figures.advice) !== countOf(this.#inspection.advice)) this.#showRemarks();
    else showSummary(figures, this.#listed);
  }

  #showRemarks() {
    const { faults = [], repairs = [], advice = [] } = this.#inspection ?? {};
    const isBlank = /^[.\n]+$/.test(this.draft.data?.map); // nobody has done anything wrong yet
    const figures = this.#inspection?.ok ? this.#currentFigures : null;
    const byKind = {
      fault: faults.filter(({ key }) => !isBlank || key[0] !== "map"),
      repair: repairs,
      advice: figures?.advice ?? advice, // the same, and what play has shown
    };
    this.#listed = this.remarks.show(byKind, !this.draft.data);
    showSummary(figures, this.#listed);
  }

  #showPreview({ picture, notes }) {
    Object.assign($("#picture"), { src: picture, hidden: false, className: "" });
    $("#preview-note").textContent = notes.join(" ");
    this.options.showRefusal(null);
  }

  #showNoPreview(refusal) {
    $("#picture").className = "stale";
    $("#preview-note").textContent = refusal.box || this.#hasFaults ? "The page follows once no fault is left." : refusal.message;
    this.options.showRefusal(refusal);
  }
}
