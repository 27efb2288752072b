// Puts the page's parts together.

import { Canvas } from "./canvas.js";
import { $, all } from "./dom.js";
import { Draft } from "./draft.js";
import { Feedback } from "./feedback.js";
import { Forms } from "./forms.js";
import { attempt } from "./notices.js";
import { setUpSaving } from "./saving.js";
import { ask, watchServer } from "./server.js";
import { Starting } from "./starting.js";
import { setUpTools } from "./tools.js";

function showState(draft, file) {
  const state = draft.isUnsaved ? "not saved yet" : "saved";
  $("#file-state").textContent = file.canSave ? `${file.name}: ${state}` : "";
  $("#undo").disabled = !draft.canUndo;
  $("#redo").disabled = !draft.canRedo;
  $("main").hidden = false;
}

function setUpButtons(draft, file) {
  $("#undo").onclick = () => draft.undo();
  $("#redo").onclick = () => draft.redo();
  $("#discard").onclick = () => {
    draft.forget();
    location.reload();
  };
  for (const button of all("[data-close]")) {
    const dialog = button.closest("dialog");
    button.onclick = () => dialog.dispatchEvent(new Event("cancel", { cancelable: true })) && dialog.close();
  }
  addEventListener("keydown", (event) => {
    const onPage = { z: event.shiftKey ? "#redo" : "#undo", y: "#redo", s: file.canSave ? "#save" : "#download-layout" };
    const shortcuts = $("#text-dialog").open ? { s: "#use-text" } : $("dialog[open]") ? {} : onPage;
    const button = shortcuts[event.key?.toLowerCase()];
    if (!button || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    $(button).click();
  });
}

attempt(async () => {
  const setup = await ask("setup");
  const draft = new Draft(setup.file.key);
  const canvas = new Canvas(draft, setup.largestSide);
  const forms = new Forms(draft, setup.defaults);
  const feedback = new Feedback(draft, canvas, forms);
  const starting = new Starting(draft, setup);
  setUpTools();
  $("#port").textContent = location.port;
  setUpSaving(draft, feedback, setup.file);
  setUpButtons(draft, setup.file);
  const papers = [...new Set([setup.paper, ...setup.papers])];
  $("#options").elements.paper.append(...papers.map((name) => new Option(name)));

  draft.addEventListener("change", ({ detail: cause }) => {
    if (!draft.data) return;
    showState(draft, setup.file);
    if (cause === "par") feedback.refreshPreview();
    if (cause !== "edit") return;
    forms.show();
    canvas.draw();
    feedback.refresh();
  });
  watchServer(() => draft.data && feedback.refresh());

  $("#restored").hidden = !draft.begin(setup.opened ?? {});
  if (draft.data) return;
  if (setup.opened) starting.take(setup.opened);
  else starting.offer();
});
