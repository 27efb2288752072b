// Telling the user when something that they asked for could not be done.

import { $ } from "./dom.js";

$("#dismiss").onclick = () => ($("#trouble").hidden = true);

export async function attempt(work) {
  $("#trouble").hidden = true;
  try {
    await work();
  } catch (error) {
    $("#trouble span").textContent = error.message;
    $("#trouble").hidden = false;
  }
}
