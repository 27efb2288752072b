// The drawing tools, and the buttons that choose one.

import { $, all, html, svg } from "../../static/dom.js";
import { pieces, SIDE } from "./art.js";
import { Grid } from "./grid.js";

// `use` gets the Drawing to change, the cell, and whether the stroke begins there. A tool that
// `drags` goes on working while the pointer moves.
const TOOLS = [
  {
    name: "Corridor", icon: "#.\n##", drags: true,
    hint: "Drag to paint corridors. They turn into dominoes, with doubles at the junctions.",
    use: (drawing, cell, beginsHere) => drawing.paint(cell, beginsHere),
  },
  {
    name: "Across", icon: "<>", hint: "Click to lay one domino across.",
    use: (drawing, cell) => drawing.placeDomino(cell, "<"),
  },
  {
    name: "Upright", icon: "^\nv", hint: "Click to stand one domino up.",
    use: (drawing, cell) => drawing.placeDomino(cell, "^"),
  },
  {
    name: "Double", icon: "[]", hint: "Click a domino to make it doubles-only, or plain again.",
    use: (drawing, cell) => drawing.toggleDouble(cell),
  },
  {
    name: "Start", icon: "S", hint: "Click where the maze starts, next to a domino.",
    use: (drawing, cell) => drawing.moveStart(cell),
  },
  {
    name: "Finish", icon: "F", hint: "Click to add a FINISH next to a domino, or to take one away.",
    use: (drawing, cell) => drawing.toggleFinish(cell),
  },
  {
    name: "Erase", icon: "×", drags: true, hint: "Click or drag to erase.",
    use: (drawing, cell) => drawing.erase(cell),
  },
];

export const ERASER = TOOLS.at(-1);

export const chosenTool = () => TOOLS[$("#tools :checked").value];

export function chooseTool(index) {
  if (!TOOLS[index]) return;
  all("#tools input")[index].checked = true;
  $("#tool-hint").textContent = TOOLS[index].hint;
}

export function setUpTools() {
  TOOLS.forEach((tool, index) => {
    const icon = new Grid(tool.icon);
    const viewBox = `0 0 ${icon.columns * SIDE} ${icon.rows * SIDE}`;
    const input = html("input", { type: "radio", name: "tool", value: index, change: () => chooseTool(index) });
    const picture = svg("svg", { viewBox, "aria-hidden": true }, ...pieces(icon));
    $("#tools").append(html("label", {}, input, picture, tool.name));
  });
  chooseTool(0);
}
