// The dialog that makes a puzzle book, of the layout on screen and new mazes.

import { showAtBoxes } from "./boxes.js";
import { $, valuesOf } from "./dom.js";
import { offerFile } from "./downloads.js";
import { ask } from "./server.js";

export function setUpBook(draft, { feedback, options }) {
  const form = $("#book"), button = $("#download-book");

  function say(text, box) {
    showAtBoxes("book", box && [{ box, text }]);
    $("#book-note").textContent = box ? "" : text;
  }

  async function ownLayout() {
    await draft.settled;
    const { layout, hasFaults } = await feedback.checked(draft.state);
    if (hasFaults) throw new Error("Your layout can't be printed yet. Finish it first, or untick “Start with my layout”.");
    return layout;
  }

  async function download() {
    const { own, title, subtitle, rules, ...book } = valuesOf(form);
    const { per_page, boards, names, column, ...page } = options.for(feedback.layout);
    const data = own ? await ownLayout() : null;
    // A box that was emptied means none, not the usual number.
    const request = { data, options: { ...page, title, subtitle, rules }, book: { easy: 0, medium: 0, hard: 0, ...book } };
    const { pdf, notes } = await ask("book", request);
    offerFile(new Blob([Uint8Array.from(atob(pdf), (byte) => byte.charCodeAt(0))], { type: "application/pdf" }), "book.pdf");
    say(["Downloaded as book.pdf.", ...notes].join(" "));
  }

  $("#make-book").onclick = () => $("#book-dialog").showModal();
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (button.ariaBusy) return;
    button.ariaBusy = true;
    say("One moment… A thick book can take a minute or two.");
    await download().catch((refusal) => say(refusal.message, form.elements[refusal.box]));
    button.ariaBusy = null;
  };
}
