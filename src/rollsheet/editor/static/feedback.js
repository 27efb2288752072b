// After each edit: first the tiling and faults, then the figures and the preview.

import { $, valuesOf } from "./dom.js";
import { numbered, showFigures, showNoFigures, showRemarks } from "./results.js";
import { ask, Question } from "./server.js";

// Long enough to skip the steps of a stroke or the letters of a word.
const PREVIEW_PAUSE_MS = 60;
const FIGURES_PAUSE_MS = 300;

export class Feedback {
  #inspecting = null;
  #inspection = null;
  #played = null; // the figures, and what they depend on
  #figures = new Question("figures", FIGURES_PAUSE_MS, (answer) => this.#takeFigures(answer), showNoFigures);
  #preview = new Question("preview", PREVIEW_PAUSE_MS, showPreview, showNoPreview);

  constructor(draft, canvas, forms) {
    Object.assign(this, { draft, canvas, forms });
    $("#options").oninput = () => this.refreshPreview();
    $("#options").onsubmit = (event) => event.preventDefault();
  }

  get printJob() {
    const { mirror, players, size, ...options } = valuesOf($("#options"));
    options.paper = size ?? options.paper;
    const { data } = this.draft;
    return { data, options: data.game === "domidice" ? { ...options, mirror, players } : options };
  }

  refresh() {
    this.#figures.withdraw();
    this.#preview.withdraw();
    if (!this.#currentFigures) $("#figures").classList.add("stale");
    this.#inspecting ??= this.#inspect().finally(() => (this.#inspecting = null));
  }

  refreshPreview() {
    if (this.#inspection?.ok) this.#preview.pose(this.printJob);
  }

  // So that what is saved or downloaded right after an edit has its par.
  async settle() {
    await this.#inspecting;
    await this.#figures.settled;
  }

  get #playKey() {
    const { title, subtitle, author, accent, labels, ...rest } = this.draft.data;
    return JSON.stringify([rest, this.draft.state.printPar]);
  }

  get #currentFigures() {
    return this.#played?.key === this.#playKey ? this.#played.figures : null;
  }

  // One request at a time, so answers come in order and a stroke is tiled as it is drawn.
  async #inspect() {
    let asked;
    do {
      asked = this.draft.data;
      try {
        this.#inspection = await ask("inspect", { data: asked });
      } catch (refusal) {
        this.#inspection = null;
        return showNoFigures(refusal.message);
      }
      this.canvas.showTiling(asked.map, this.#inspection);
    } while (asked !== this.draft.data);
    this.forms.markFaults(this.#inspection.faults);
    this.#showRemarks();
    if (!this.#inspection.ok) return this.#showUnfinished();
    this.refreshPreview();
    if (this.#currentFigures) showFigures(this.#currentFigures, asked.par);
    else this.#figures.pose({ data: asked });
  }

  #showUnfinished() {
    const isMaze = this.draft.data.game === "domidice";
    showNoFigures(isMaze ? "Join START to a FINISH, with no fault left, to see par and the chance to win." : "");
    showNoPreview("The page follows once no fault is left.");
  }

  #takeFigures(figures) {
    const { data, printPar } = this.draft.state;
    if (printPar && figures.par && !("par" in data)) this.draft.fillInPar(figures.par);
    this.#played = { figures, key: this.#playKey };
    showFigures(figures, data.par);
    this.#showRemarks();
  }

  #showRemarks() {
    const { faults, repairs, advice } = this.#inspection;
    const isBlank = /^[.\n]+$/.test(this.draft.data.map); // nobody has done anything wrong yet
    const remarks = numbered({
      fault: faults.filter(({ key }) => !isBlank || key[0] !== "map"),
      repair: repairs,
      advice: this.#currentFigures?.advice ?? advice, // the same, and what play has shown
    });
    showRemarks(remarks, (key) => this.draft.set(key, undefined));
    this.canvas.showPins(remarks);
  }
}

function showPreview({ picture, notes }) {
  Object.assign($("#picture"), { src: picture, hidden: false, className: "" });
  $("#preview-note").textContent = notes.join(" ");
}

function showNoPreview(why) {
  $("#picture").className = "stale";
  $("#preview-note").textContent = why;
}
