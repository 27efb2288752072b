// After each edit: first the tiling and faults, then the figures and the preview.

import { goTo } from "./boxes.js";
import { $, showGame } from "./dom.js";
import { showFigures, showNoFigures, showSummary } from "./results.js";
import { ask, Question } from "./server.js";

// Long enough to skip the steps of a stroke or the letters of a word.
const PREVIEW_PAUSE_MS = 60;
const FIGURES_PAUSE_MS = 300;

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

  get figures() {
    return this.#played?.key === this.#playKey ? this.#played.figures : null;
  }

  get hasFaults() {
    return this.#inspection?.faults.length > 0;
  }

  get printJob() {
    return { data: this.layout ?? {}, options: this.options.for(this.layout?.game) };
  }

  refresh() {
    this.#figures.withdraw();
    this.#preview.withdraw();
    if (!this.figures) $("#figures").classList.add("stale");
    this.#inspecting ??= this.#inspect().finally(() => (this.#inspecting = null));
  }

  // Also for a layout with faults: Python looks at the page options first.
  refreshPreview() {
    if (this.#inspection) this.#preview.pose(this.printJob);
  }

  // So that what is saved or downloaded right after an edit has that edit, and its par.
  async settle() {
    await this.draft.settled;
    await this.#inspecting;
    await this.#figures.settled;
  }

  requireNoFault() {
    if (!this.hasFaults) return;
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
        this.#inspection = await ask("inspect", data ? { data } : { text });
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
    if (this.figures) showFigures(this.figures, this.layout.par);
    else this.#figures.pose({ data: this.layout });
  }

  #showUnfinished() {
    const isMaze = this.layout?.game === "domidice";
    showNoFigures(isMaze ? "Join START to a FINISH, with no fault left, to see par and the chance to win." : "The figures follow once no fault is left.");
  }

  #takeFigures(figures) {
    const { data, printPar } = this.draft.state;
    if (data && printPar && figures.par && !("par" in data)) this.draft.fillInPar(figures.par);
    this.#played = { figures, key: this.#playKey };
    showFigures(figures, this.layout.par);
    // Making the list anew would swallow a click on it.
    if (figures.advice.length !== this.#inspection.advice.length) this.#showRemarks();
    else showSummary(figures, this.#listed);
  }

  #showRemarks() {
    const { faults = [], repairs = [], advice = [] } = this.#inspection ?? {};
    const isBlank = /^[.\n]+$/.test(this.draft.data?.map); // nobody has done anything wrong yet
    const figures = this.#inspection?.ok ? this.figures : null;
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
    $("#preview-note").textContent = refusal.box || this.hasFaults ? "The page follows once no fault is left." : refusal.message;
    this.options.showRefusal(refusal);
  }
}
