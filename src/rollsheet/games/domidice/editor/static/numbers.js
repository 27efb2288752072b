// Par and seed, the two numbers that describe a maze, and what becomes of them when it changes.

import { $ } from "../../static/dom.js";
import { withKey } from "../../static/draft.js";

/**
 * The parts of a state with another map. Only what the editor itself put in goes with the old maze.
 * @param {object} state A draft's state.
 * @param {string} map
 * @returns {{data: object, gameState: object, keyOwner: ?string}}
 */
export function withMap({ data, gameState, keyOwner }, map) {
  if (map === data.map) return { data, gameState, keyOwner };
  const next = { ...data, map };
  if (keyOwner === "editor") delete next.par;
  if (data.seed === gameState.generatedSeed) delete next.seed;
  // The maze that the par came with is gone, so it can no longer be shown to be the editor's.
  return { data: next, gameState: { firstMap: data.map, ...gameState }, keyOwner: keyOwner ?? "person" };
}

export class ParAndSeed {
  /** @param {import("../../static/draft.js").Draft} draft */
  constructor(draft) {
    this.draft = draft;
    $("#print-par").onchange = ({ target }) => this.#printSimulatedPar(target.checked);
    $("#drop-seed").onclick = () => {
      draft.set(["seed"], undefined);
      $("#print-par").focus();
    };
  }

  show() {
    const { data, fillsIn, gameState: { firstMap } } = this.draft.state;
    $("#print-par").checked = fillsIn;
    $("#old-seed").hidden = data?.seed === undefined || firstMap === undefined || firstMap === data.map;
    $("#old-seed span").textContent = `The sheet still names seed ${data?.seed}, though the maze has changed.`;
  }

  /**
   * @param {number} par As it was simulated.
   * @returns {?{caption: string, take: () => void}} A button that prints it in place of the sheet's own.
   */
  offer(par) {
    if (!this.draft.data) return null; // the text view has no buttons that change a value
    const take = () => {
      this.#printSimulatedPar(true);
      $("#print-par").focus();
    };
    return { caption: `Print par ${par} instead`, take };
  }

  /** @param {boolean} fillsIn */
  #printSimulatedPar(fillsIn) {
    this.draft.change({ fillsIn, data: withKey(this.draft.data, ["par"], undefined) });
  }
}
