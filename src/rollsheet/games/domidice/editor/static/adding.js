// The "Add to it" button: Python keeps the drawing, and adds to it until it plays well.

import { $ } from "/static/dom.js";
import { notify, withdraw } from "/static/notices.js";
import { ask } from "/static/server.js";

export async function addToDrawing(draft) {
  let note;
  const added = async ({ data }, signal) => {
    const answer = await ask("add", { map: data.map, shape: data.shape, level: data.level }, signal);
    note = answer.note;
    if (!answer.data) return {};
    const { par, seed, ...rest } = data; // these two describe the maze as it was
    const { map, level } = answer.data;
    return { data: { ...rest, map, ...(level && { level }) }, gameState: {} };
  };
  withdraw("added");
  $("#add").disabled = true;
  try {
    const hasCome = await draft.changeLater(added);
    notify("added", hasCome ? note : "You went on working, so nothing was added.");
  } finally {
    $("#add").disabled = false;
  }
}
