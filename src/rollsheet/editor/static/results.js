// "How it plays": the figures, the histogram, and the list of faults, repairs and advice.

import { $, html } from "./dom.js";

const TALLEST_BAR_PX = 56;
const HEADINGS = { fault: "Fault: ", repair: "Repaired: ", advice: "Advice: " };

// Each remark with its kind, and a number if it has a place on the grid.
export function numbered(byKind) {
  let pins = 0;
  return Object.entries(byKind).flatMap(([kind, remarks]) =>
    remarks.map((remark) => ({ ...remark, kind, number: remark.cell ? ++pins : null })));
}

export function showRemarks(remarks, removeKey) {
  const item = ({ kind, number, message, key }) => {
    const words = html("span", {}, html("b", {}, HEADINGS[kind]), message);
    if (message.startsWith("unknown key")) {
      words.append(" ", html("button", { class: "quiet", click: () => removeKey(key) }, "Remove it"));
    }
    return html("li", { class: kind }, html("span", { class: "badge" }, number ?? "!"), words);
  };
  $("#remarks").replaceChildren(...remarks.map(item));
}

function show(tiles, bars, note) {
  const tile = ([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value));
  const most = Math.max(...bars.map(([, games]) => games));
  const bar = ([turns, games]) => {
    const block = html("i");
    block.style.height = `${Math.ceil((games / most) * TALLEST_BAR_PX)}px`;
    return html("div", { title: `${turns} turns: ${games} games` }, block, turns.replace(/-.*/, ""));
  };
  $("#figures").classList.remove("stale");
  $("#figures dl").replaceChildren(...Object.entries(tiles).map(tile));
  $("#histogram").replaceChildren(...bars.map(bar));
  $("#histogram").hidden = !bars.length;
  $("#histogram").ariaLabel = `Games won, by turns. ${bars.map((each) => each.join(": ")).join(", ")}`;
  $("#figures .hint").textContent = note;
}

export const showNoFigures = (why) => show({}, [], why);

export function showFigures(figures, printedPar) {
  if ("max_score" in figures) return show({ "Highest score": figures.max_score.toLocaleString("en") }, [], "");
  const tiles = {
    "Chance to win": `${Math.floor(figures.win_rate * 100 + 1e-9)}%`,
    Par: figures.par ?? "none",
    Dominoes: figures.dominoes,
    "Shortest route": figures.route_length,
  };
  const spread = figures.par ? ` 8 wins in 10 take ${figures.p10} to ${figures.p90} turns.` : "";
  const differs = printedPar && printedPar !== figures.par;
  const printed = differs ? ` The sheet keeps its par of ${printedPar} until the maze changes.` : "";
  show(tiles, figures.histogram, `Turns in ${figures.games.toLocaleString("en")} simulated games.${spread}${printed}`);
}
