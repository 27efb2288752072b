// @ts-check
// Passing a layout on as a link, and opening one that somebody has passed on.

import { $ } from "../static/dom.js";
import { layoutText } from "../static/downloads.js";
import { newDocument } from "../static/draft.js";
import { attempt, notify, withdraw } from "../static/notices.js";
import { readLayout } from "../static/starting.js";
import { fromHash, holdsLayout, toHash } from "./link_format.js";
import { sayThatEditorOpens } from "./loading.js";
import { clearAddress, goToEditor } from "./views.js";

/** @import { Editor } from "./gallery.js" */

/** @param {string} hash */
const linkTo = (hash) => new URL(location.pathname + hash, location.origin).href;

/** @param {Editor} editor */
export function setUpLinks(editor) {
  $("#make-link").onclick = () => attempt(() => showLink(editor));
  $("#link").onfocus = () => $("#link").select();
  $("#copy-link").onclick = copyLink;
}

/**
 * A link that is pasted into an open tab's address bar loads no new page.
 * @param {Promise<Editor>} starts
 */
export function watchAddress(starts) {
  addEventListener("hashchange", ({ newURL }) => {
    const { hash } = new URL(newURL);
    if (!holdsLayout(hash)) return;
    sayThatEditorOpens(starts);
    starts.then((editor) => {
      clearAddress();
      return openLink(editor, hash);
    }, () => null); // `loading.js` tells of a failure.
  });
}

/**
 * The link has what Download layout would give. So it has no class list, and no page options.
 * @param {Editor} editor
 */
async function showLink({ draft, feedback, forms }) {
  await draft.settled;
  forms.requireNumbers();
  const { state } = draft;
  const text = await layoutText(state, await feedback.checked(state));
  $("#link").value = linkTo(await toHash(text));
  $("#link-note").textContent = "";
  $("#link-dialog").showModal();
}

async function copyLink() {
  try {
    await navigator.clipboard.writeText($("#link").value);
    $("#link-note").textContent = "Copied.";
  } catch {
    $("#link").focus();
    $("#link-note").textContent = "This browser would not copy it. The link is selected, for you to copy.";
  }
}

/**
 * @param {Editor} editor
 * @param {string} hash
 */
export function openLink({ draft }, hash) {
  return attempt(async () => {
    const opened = await readLayout(await fromHash(hash));
    await draft.settled;
    goToEditor();
    if (!draft.hasWork) return draft.change(newDocument(opened));
    const inNewTab = () => {
      withdraw("link-waits");
      open(linkTo(hash), "_blank", "noopener");
    };
    withdraw("link-waits"); // or its button would still open an earlier link
    notify("link-waits", "The link's layout was not opened here, as this tab has unsaved work.", { buttons: { "Open it in a new tab": inNewTab } });
  });
}
