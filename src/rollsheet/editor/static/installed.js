// @ts-check
// Starts the page of `rollsheet edit`, where Python is a server on this computer.

import { $ } from "./dom.js";
import { startEditor } from "./main.js";
import { attempt } from "./notices.js";
import { setUpScoring } from "./scoring/dialog.js";

const editor = startEditor();
setUpScoring(editor);

attempt(async () => {
  const { starting, isBlank } = await editor;
  if (isBlank && !$("dialog[open]")) starting.offer();
});
