// Taking the work away as a layout file or a PDF.

import { $, html } from "./dom.js";
import { attempt, notify } from "./notices.js";
import { percent } from "./results.js";
import { ask } from "./server.js";

const POOR_CHANCE = 0.5;

export function setUpDownloads(feedback, fileName, whenWritable) {
  function download(blob, ending) {
    const { title, subtitle, game = "layout" } = feedback.layout ?? {};
    const name = fileName?.replace(/\.[^.]*$/, "") || (game === "domidice" && subtitle) || title || game;
    const href = URL.createObjectURL(blob);
    html("a", { href, download: `${name}.${ending}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    const warning = warningOn(feedback);
    if (warning) notify("trouble", `Downloaded, but ${warning}`, { isBad: true });
  }

  $("#download-pdf").onclick = () => attempt(async () => {
    await feedback.settle();
    feedback.requireNoFault();
    download(await ask("pdf", feedback.printJob), "pdf");
  });
  $("#download-layout").onclick = () => attempt(async () => {
    const { data, text, renamed } = await whenWritable();
    const written = await ask("text", { data, text, renamed });
    download(new Blob([written.text], { type: "application/toml" }), "toml");
  });
}

function warningOn({ hasFaults, figures }) {
  if (hasFaults) return "it won't print until its faults are mended.";
  if (!(figures?.win_rate < POOR_CHANCE)) return null;
  const wins = figures.win_rate ? `only ${percent(figures.win_rate)}` : "none";
  return `this maze can hardly be won: a good player wins ${wins} of the games. See “How it plays”.`;
}
