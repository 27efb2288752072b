// @ts-check
// Starts the website's page: the gallery at once, and the editor when Python has loaded.

import { startEditor } from "../static/main.js";
import { setUpScoring } from "../static/scoring/dialog.js";
import { sendWith } from "../static/server.js";
import { keepEarlierWork } from "./earlier_work.js";
import { setUpFonts } from "./fonts.js";
import { setUpGallery } from "./gallery.js";
import { holdsLayout } from "./link_format.js";
import { openLink, setUpLinks, watchAddress } from "./links.js";
import { sayThatEditorOpens, showFailure, showLoading, showReady } from "./loading.js";
import { keepForOffline } from "./offline.js";
import { Python } from "./python.js";
import { goToEditor, setUpViews, wantsEditor } from "./views.js";

async function start() {
  const { hash } = location; // The editor clears it.
  // Browsers give the locks that keep each tab's work apart only to such pages.
  if (!isSecureContext) throw new Error("The editor works only at an address that starts with https.");
  showLoading();
  await keepForOffline(showLoading); // first, so that Python comes from that copy and is fetched once
  showLoading();
  const python = new Python();
  sendWith(python.fetch.bind(python));
  const editor = await startEditor({ startsAnew: holdsLayout(hash) });
  keepEarlierWork(editor);
  setUpViews();
  setUpLinks(editor);
  setUpFonts(editor);
  if (holdsLayout(hash)) await openLink(editor, hash);
  else if (hash && editor.draft.hasWork) goToEditor(); // It names the closed tab whose work this is.
  return editor;
}

const starts = start();
starts.then(showReady, showFailure);
if (wantsEditor() || location.hash) sayThatEditorOpens(starts);
watchAddress(starts);
setUpGallery(starts);
setUpScoring(starts, goToEditor);
