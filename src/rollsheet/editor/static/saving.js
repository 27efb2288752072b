// Taking the work away: Save, and the two downloads.

import { $, html } from "./dom.js";
import { attempt } from "./notices.js";
import { ask } from "./server.js";

const CHANGED_ON_DISK = 409;

function askFirst(reason) {
  $("#replace-reason").textContent = reason;
  $("#replace-dialog").showModal();
}

export function setUpSaving(draft, feedback, file) {
  const whenSettled = (work) => () => attempt(() => feedback.settle().then(work));

  function download(blob, ending) {
    const { title, subtitle, game } = draft.data;
    const name = file.name?.replace(/\.[^.]*$/, "") || (game === "domidice" && subtitle) || title || game;
    const href = URL.createObjectURL(blob);
    html("a", { href, download: `${name}.${ending}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async function save(overwrite) {
    const { data, text, startedOver } = draft.state;
    if (startedOver && draft.version && !overwrite) return askFirst("You have started from something else.");
    try {
      const saved = await ask("save", { data, text, key: file.key, version: draft.version, overwrite });
      draft.markSaved({ data, text }, saved.version);
      $("#restored").hidden = true;
    } catch (refusal) {
      if (refusal.status !== CHANGED_ON_DISK) throw refusal;
      askFirst("The file has changed on disk since this page read it, or could not be read.");
    }
  }

  $("#save").hidden = !file.canSave;
  $("#save").onclick = whenSettled(() => save(false));
  $("#replace").onclick = () => {
    $("#replace-dialog").close();
    attempt(() => save(true));
  };
  $("#download-pdf").onclick = whenSettled(async () => download(await ask("pdf", feedback.printJob), "pdf"));
  $("#download-layout").onclick = whenSettled(async () => {
    const { data, text } = draft.state;
    const written = await ask("text", { data, text });
    download(new Blob([written.text], { type: "application/toml" }), "toml");
  });
}
