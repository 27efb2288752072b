// @ts-check
// The page shows either the gallery or the editor. The browser's Back and Reload know which.

import { $, all } from "../static/dom.js";

export const wantsEditor = () => history.state?.isEditor === true;

/** @param {boolean} isEditor */
function show(isEditor) {
  document.body.classList.toggle("in-gallery", !isEditor);
  document.body.style.minHeight = ""; // The editor holds on to the height that it was scrolled to.
}

/** @param {boolean} isEditor */
function goTo(isEditor) {
  if (isEditor !== wantsEditor()) history.pushState({ isEditor }, "", location.pathname);
  show(isEditor);
  scrollTo(0, 0);
  $(isEditor ? "#to-gallery" : "#jobs button").focus({ preventScroll: true }); // What had the focus is now hidden.
}

export const goToEditor = () => goTo(true);

/** Takes a link's layout out of the address, and stays in the view that is shown. */
export function clearAddress() {
  history.replaceState({ isEditor: !document.body.classList.contains("in-gallery") }, "", location.pathname);
}

/** Call this once the editor has started. */
export function setUpViews() {
  $("#to-gallery").onclick = () => goTo(false);
  addEventListener("popstate", () => {
    for (const dialog of all("dialog[open]")) dialog.close();
    if (!location.hash) show(wantsEditor()); // A pasted link sends this event too.
  });
  show(wantsEditor());
}
