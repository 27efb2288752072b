// "How it plays": the figures and the histogram, and their summary for a narrow screen.

import { $, html } from "./dom.js";

const TALLEST_BAR_PX = 56;

// The last of a long list stands for all the rest.
export const countOf = (remarks) => remarks.reduce((sum, { count = 1 }) => sum + count, 0);

export const percent = (share) => `${Math.floor(share * 100 + 1e-9)}%`;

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
    "Chance to win": percent(figures.win_rate),
    Par: figures.par ?? "none",
    Dominoes: figures.dominoes,
    "Shortest route": figures.route_length,
  };
  const spread = figures.par ? ` 8 wins in 10 take ${figures.p10} to ${figures.p90} turns.` : "";
  const differs = printedPar && printedPar !== figures.par;
  const printed = differs ? ` The sheet keeps its par of ${printedPar} until the maze changes.` : "";
  show(tiles, figures.histogram, `Turns in ${figures.games.toLocaleString("en")} simulated games.${spread}${printed}`);
}

export function showSummary(figures, remarks) {
  const faults = remarks.filter(({ kind }) => kind === "fault");
  const count = countOf(faults) || countOf(remarks);
  const parts = [
    figures?.max_score !== undefined && `Highest score ${figures.max_score.toLocaleString("en")}`,
    figures?.win_rate !== undefined && `${percent(figures.win_rate)} to win`,
    figures?.par && `par ${figures.par}`,
    count && `${count} ${faults.length ? "fault" : "remark"}${count > 1 ? "s" : ""}`,
  ].filter(Boolean).join(" · ");
  $("#summary").className = faults.length ? "fault" : "";
  $("#summary").textContent = faults.length ? `${parts}: ${faults[0].text}` : parts;
  $("#summary").onclick = () => (faults.length && !$("#text-view").hidden ? $("#text-faults") : $("#play")).scrollIntoView();
}
