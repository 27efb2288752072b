// @ts-check
// Starts the website's page: the gallery at once, and the editor when Python has loaded.

import { startEditor } from "../static/main.js";
import { setUpScoring } from "../static/scoring/dialog.js";
import { sendWith } from "../static/server.js";
import { setUpGallery } from "./gallery.js";
import { showFailure, showLoading, showReady } from "./loading.js";
import { keepForOffline } from "./offline.js";
import { Python } from "./python.js";
import { goToEditor, setUpViews } from "./views.js";

async function start() {
  // Browsers give the locks that keep each tab's work apart only to such pages.
  if (!isSecureContext) throw new Error("The editor works only at an address that starts with https.");
  showLoading();
  await keepForOffline(showLoading); // first, so that Python comes from that copy and is fetched once
  showLoading();
  const python = new Python();
  sendWith(python.fetch.bind(python));
  const isForOtherTabsWork = location.hash !== "";
  const editor = await startEditor();
  setUpViews();
  if (isForOtherTabsWork && editor.draft.hasWork) goToEditor();
  return editor;
}

const starts = start();
starts.then(showReady, showFailure);
setUpGallery(starts);
setUpScoring(starts, goToEditor);
