// "How it plays": the figures and the histogram, and their summary for a narrow screen.

import { $, html } from "./dom.js";

const TALLEST_BAR_PX = 56;

// The last of a long list stands for all the rest.
export const countOf = (remarks) => remarks.reduce((sum, { count = 1 }) => sum + count, 0);

// Takes what a game's `describe` gives.
export function showFigures({ tiles = {}, bars = [], barsLabel, barTitle, note = "", offer = null }) {
  const tile = ([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value));
  const most = Math.max(...bars.map(([, count]) => count));
  const bar = ([range, count]) => {
    const block = html("i");
    block.style.height = `${Math.ceil((count / most) * TALLEST_BAR_PX)}px`;
    return html("div", { title: barTitle(range, count) }, block, range.replace(/-.*/, ""));
  };
  $("#figures").classList.remove("stale");
  $("#figures dl").replaceChildren(...Object.entries(tiles).map(tile));
  $("#histogram").replaceChildren(...bars.map(bar));
  $("#histogram").hidden = !bars.length;
  $("#histogram").ariaLabel = `${barsLabel}. ${bars.map((each) => each.join(": ")).join(", ")}`;
  $("#figures .hint").textContent = note;
  Object.assign($("#figures button"), { hidden: !offer, textContent: offer?.caption ?? "", onclick: offer?.take ?? null });
}

export const showNoFigures = (why) => showFigures({ note: why });

export function showSummary({ headlines = [] }, remarks) {
  const faults = remarks.filter(({ kind }) => kind === "fault");
  const count = countOf(faults) || countOf(remarks);
  const parts = [
    ...headlines,
    count && `${count} ${faults.length ? "fault" : "remark"}${count > 1 ? "s" : ""}`,
  ].filter(Boolean).join(" · ");
  $("#summary").className = faults.length ? "fault" : "";
  $("#summary").textContent = faults.length ? `${parts}: ${faults[0].text}` : parts;
  $("#summary").onclick = () => (faults.length && !$("#text-view").hidden ? $("#text-faults") : $("#play")).scrollIntoView();
}
