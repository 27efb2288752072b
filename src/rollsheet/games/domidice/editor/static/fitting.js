// The repair for a drawing that dominoes don't fit. Python has tiled it before it is offered.

import { $ } from "../../static/dom.js";
import { Question } from "../../static/server.js";
import { groundOf } from "./drawing.js";
import { withPictures } from "./pictures.js";

const PAUSE_MS = 300; // long enough to skip the steps of a stroke
const LOOKING = "Looking for a repair…";
const NONE_FOUND = "No repair was found. Moving one end of the marked stretch by one space may help; if not, paint it another way.";

export class Fitting {
  #map = null; // the one that the repair is for
  #question = new Question("fit", PAUSE_MS, (answer) => this.#offer(answer), ({ message }) => this.#fail(message));

  /** @param {import("../../static/draft.js").Draft} draft */
  constructor(draft) {
    this.draft = draft;
  }

  show() {
    if (this.#map === this.draft.data?.map) return;
    this.#map = null;
    this.#question.withdraw();
    $("#fitting").hidden = true;
  }

  /**
   * @param {string | undefined} map
   * @param {{hasLeftOver?: boolean}} inspection Python's answer about that map.
   */
  showInspection(map, { hasLeftOver }) {
    if (!hasLeftOver || map !== this.draft.data?.map || map === this.#map) return;
    this.#map = map;
    this.#say(LOOKING);
    this.#question.pose({ map });
  }

  /** @param {{map: ?string, steps: string[]}} repair */
  #offer({ map, steps }) {
    if (!map) return this.#say(NONE_FOUND);
    this.#say(`Dominoes fit if you ${steps.join(", and ")}.`);
    $("#fit").hidden = false;
    $("#fit").onclick = () => {
      const { state } = this.draft;
      const ground = groundOf({ ...state, data: { ...state.data, map } });
      this.draft.change(withPictures(state, { map, ground }));
      $("#canvas").focus();
    };
  }

  /** @param {string} message */
  #fail(message) {
    this.#say(message);
    this.#map = null; // so that it is asked again once the editor is back
  }

  /** @param {string} text */
  #say(text) {
    $("#fitting").hidden = false;
    $("#fitting p").textContent = text;
    $("#fit").hidden = true;
  }
}
