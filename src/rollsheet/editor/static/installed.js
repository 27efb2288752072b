// @ts-check
// Starts the page of `rollsheet edit`, where Python is a server on this computer.

import { startEditor } from "./main.js";
import { attempt } from "./notices.js";

attempt(async () => {
  const { starting, isBlank } = await startEditor();
  if (isBlank) starting.offer();
});
