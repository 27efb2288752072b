// @ts-check
// The gallery's buttons, which lead into the editor. Its links need no script while there is a network.

import { $, all } from "../static/dom.js";
import { offerFile } from "../static/downloads.js";
import { attempt, notify, withdraw } from "../static/notices.js";
import { askAndWait } from "../static/waiting.js";
import { sayThatEditorOpens } from "./loading.js";
import { goToEditor } from "./views.js";

/** @typedef {Awaited<ReturnType<typeof import("../static/main.js").startEditor>>} Editor */

const FOR_A_CLASS = "dicolumns";

/** @type {Record<string, (editor: Editor) => void>} */
const JOBS = {
  maze({ starting }) {
    starting.offer();
    $("#generate select").focus();
  },
  book({ draft }) {
    $("#make-book").click();
    $("#book").elements.own.checked = draft.hasWork;
  },
  pad: () => $("#start-pad").click(),
  game: () => $("#start-game").click(),
  class({ draft, starting }) {
    if (!draft.hasWork) starting.startBuiltIn(FOR_A_CLASS);
    $("#options").elements.names.focus();
    /** @type {() => any} */
    const holds = () => !draft.state.options.names;
    notify("class-list", "Paste your class list into Names, and each name gets a board. “Start from…” has other games.", { holds });
  },
  file: ({ starting }) => starting.offer(),
};

/** @param {Promise<Editor>} starts */
export function setUpGallery(starts) {
  let clicks = 0;
  /** @type {string | undefined} That of the last PDF that was taken. */
  let paper;
  function cancel() {
    clicks += 1;
    withdraw("opening");
  }
  /**
   * If several buttons are clicked while Python loads, the last one counts.
   * @param {(editor: Editor) => void} job
   */
  const inEditor = (job) => attempt(async () => {
    const click = ++clicks;
    sayThatEditorOpens(starts, { Cancel: cancel });
    const editor = await starts;
    if (click !== clicks) return;
    const { options } = editor.draft.state;
    if (paper && !options.paper) editor.draft.setOptions({ ...options, paper }, null);
    goToEditor();
    job(editor);
  });

  for (const button of all("#jobs [data-job]")) button.onclick = () => inEditor(JOBS[button.dataset.job]);
  for (const link of all("[data-paper]")) link.addEventListener("click", () => (paper = link.dataset.paper));
  $("#go-on").onclick = goToEditor;
  for (const card of all("[data-built-in]")) {
    const name = card.dataset.builtIn;
    card.querySelector("button").onclick = () => inEditor(({ starting }) => starting.startBuiltIn(name));
    for (const link of card.querySelectorAll("[data-paper]")) link.onclick = (/** @type {Event} */ event) => {
      event.preventDefault();
      attempt(async () => offerFile(await pdfOf(link, name, starts), link.href.split("/").at(-1)));
    };
  }
  starts.then(({ draft }) => {
    const offerToGoOn = () => ($("#go-on").hidden = !draft.hasWork);
    draft.addEventListener("change", offerToGoOn);
    offerToGoOn();
  }, () => null); // `loading.js` tells of a failure.
}

/**
 * The built-ins' PDFs would add a quarter to a first visit, so they are not kept for use offline.
 * Python then makes the same file.
 * @param {HTMLAnchorElement} link
 * @param {string} name
 * @param {Promise<Editor>} starts
 * @returns {Promise<Blob>}
 */
async function pdfOf(link, name, starts) {
  const fetched = await fetch(link.href).catch(() => null);
  if (fetched?.ok) return fetched.blob();
  const { setup } = await starts;
  return askAndWait("Making the PDF", "pdf", { data: setup.layouts[name], options: { paper: link.dataset.paper, rules: true } });
}
