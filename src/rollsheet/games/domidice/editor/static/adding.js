// The "Add to it" button: Python keeps the drawing, and adds to it until it plays well.

import { $ } from "../../static/dom.js";
import { withKey } from "../../static/draft.js";
import { notify, withdraw } from "../../static/notices.js";
import { askAndWait } from "../../static/waiting.js";
import { withMap } from "./numbers.js";

// A notice that goes as soon as the maze on screen is another.
export function notifyOfMaze(draft, name, text) {
  const map = draft.data?.map;
  notify(name, text, { holds: () => draft.data?.map === map });
}

export async function addToDrawing(draft) {
  let note;
  const added = async (state, signal) => {
    const { map, shape, tint, seed } = state.data;
    const answer = await askAndWait("Adding to the maze", "add", { map, shape, tint, seed }, signal);
    note = answer.note;
    if (!answer.data) return {};
    const { data, keyOwner, gameState: { firstMap } } = withMap(state, answer.data.map);
    return { data: withKey(data, ["tint"], answer.data.tint), keyOwner, gameState: { firstMap } };
  };
  withdraw("added");
  $("#add").disabled = true;
  try {
    const hasCome = await draft.changeLater(added);
    notifyOfMaze(draft, "added", hasCome ? note : "You went on working, so nothing was added.");
  } finally {
    $("#add").disabled = false;
  }
}
