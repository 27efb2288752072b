// A grid as SVG shapes.

import { svg } from "../../static/dom.js";

export const SIDE = 10;

const center = ([row, column]) => [(column + 0.5) * SIDE, (row + 0.5) * SIDE];

export function square([row, column], look, inset = 0, radius = 0) {
  const side = SIDE - 2 * inset;
  const place = { x: column * SIDE + inset, y: row * SIDE + inset, width: side, height: side };
  return svg("rect", { class: look, ...place, rx: radius });
}

function word(cell, text, look = "") {
  const [x, y] = center(cell);
  return svg("text", { x, y, class: look }, text);
}

function domino(first, second, isDouble) {
  const [[x1, y1], [x2, y2]] = [center(first), center(second)];
  const reach = SIDE / 2 - (isDouble ? 1.15 : 0.9);
  const [x, y, dx, dy] = [(x1 + x2) / 2, (y1 + y2) / 2, (y2 - y1) * 0.3, (x2 - x1) * 0.3];
  const size = { width: x2 - x1 + 2 * reach, height: y2 - y1 + 2 * reach };
  return [
    svg("rect", { class: isDouble ? "domino double" : "domino", x: x1 - reach, y: y1 - reach, ...size, rx: 1.8 }),
    svg("line", { class: "divider", x1: x - dx, y1: y - dy, x2: x + dx, y2: y + dy }),
  ];
}

// Wherever a half shares an edge with another domino or with a mark.
function bridges(grid) {
  const isPiece = (cell) => Boolean(grid.mate(cell)) || ["S", "F"].includes(grid.at(cell));
  return grid.cells().filter(isPiece).flatMap(([row, column]) => {
    const cell = [row, column], [x, y] = center(cell);
    const joins = (other) => isPiece(other) && String(grid.mate(cell)) !== String(other) && (grid.mate(cell) || grid.mate(other));
    return [[row + 1, column], [row, column + 1]].filter(joins).map(center)
      .map(([x2, y2]) => svg("line", { class: "bridge", x1: x, y1: y, x2, y2 }));
  });
}

export const pieces = (grid) => [...bridges(grid), ...dominoesAndMarks(grid)];

function dominoesAndMarks(grid) {
  return grid.cells().flatMap((cell) => {
    const character = grid.at(cell), mate = grid.mate(cell);
    if (mate) return "<[^n".includes(character) ? domino(cell, mate, "[n".includes(character)) : [];
    if (character === "S") return [square(cell, "mark", 0.3, SIDE), word(cell, "START")];
    if (character === "F") return [square(cell, "mark", 0.3, 0.6), word(cell, "FINISH")];
    if (character === "#") return [square(cell, "corridor", 1.2, 1.8)];
    return character === "." ? [] : [word(cell, character, "stray")];
  });
}

// The best three are each narrower than the last, so that all show where they run together.
export function routes(bestFirst) {
  const line = (cells, rank) => svg("polyline", { class: `route rank-${Math.min(rank + 1, 4)}`, points: cells.map(center).join(" ") });
  const lines = bestFirst.map(line);
  return [...lines.slice(3), ...lines.slice(0, 3)];
}

export function pin({ cell, kind, number }) {
  const [x, y] = center(cell).map((middle) => middle + 2.8);
  const badge = [svg("circle", { cx: x, cy: y, r: 2.5 }), svg("text", { x, y }, number)];
  return svg("g", { class: `pin ${kind}` }, square(cell, "", 0.1, 1.8), ...badge);
}
