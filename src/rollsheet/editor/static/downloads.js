// Taking the work away as a layout file or a PDF: what was on screen at the click.

import { $, html } from "./dom.js";
import { attempt, notify } from "./notices.js";
import { percent } from "./results.js";
import { ask } from "./server.js";

const POOR_CHANCE = 0.5;

export function setUpDownloads(draft, fileName, { forms, feedback, options }) {
  function onClick(button, download) {
    button.onclick = () => attempt(async () => {
      if (button.ariaBusy) return;
      button.ariaBusy = true;
      try {
        await draft.settled;
        await download(draft.state);
      } finally {
        button.ariaBusy = null;
      }
    });
  }

  function hand(blob, ending, review) {
    const { title, subtitle, game = "layout" } = review.layout ?? {};
    const name = fileName?.replace(/\.[^.]*$/, "") || (game === "domidice" && subtitle) || title || game;
    const href = URL.createObjectURL(blob);
    html("a", { href, download: `${name}.${ending}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    const warning = warningOn(review);
    if (warning) notify("trouble", `Downloaded, but ${warning}`, { isBad: true });
  }

  onClick($("#download-pdf"), async (state) => {
    const chosen = options.for(feedback.layout?.game);
    const review = await feedback.review(state);
    if (review.hasFaults) feedback.refuseForFault();
    hand(await ask("pdf", { data: review.layout, options: chosen }), "pdf", review);
  });
  onClick($("#download-layout"), async (state) => {
    forms.requireNumbers();
    const review = await feedback.review(state);
    const written = await ask("text", { data: state.data && review.layout, text: state.text, renamed: state.renamed });
    hand(new Blob([written.text], { type: "application/toml" }), "toml", review);
  });
}

function warningOn({ hasFaults, figures }) {
  if (hasFaults) return "it won't print until its faults are mended.";
  if (!(figures?.win_rate < POOR_CHANCE)) return null;
  const wins = figures.win_rate ? `only ${percent(figures.win_rate)}` : "none";
  return `this maze can hardly be won: a good player wins ${wins} of the games. See “How it plays”.`;
}
