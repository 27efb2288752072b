// @ts-check
// Drawing the results. Python has worded them, just as for the terminal.

import { html } from "../dom.js";

/**
 * @typedef {{ heading: string, table: string[][], lines: string[] }} Section
 * @typedef {{ heading: string, hasResults: boolean, errors: string[], sections: Section[], read: string[] }} Results
 */

/**
 * @param {string} heading
 * @param {string[]} lines
 */
const list = (heading, lines) => [html("h4", {}, heading), html("ul", {}, ...lines.map((line) => html("li", {}, line)))];

/**
 * @param {string} heading
 * @param {string[][]} rows
 */
function table(heading, [headings, ...rows]) {
  const head = html("thead", {}, html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text))));
  const body = html("tbody", {}, ...rows.map((row) => html("tr", {}, ...row.map((text) => html("td", {}, text)))));
  // A wide table scrolls, which a keyboard can do only where it has the focus.
  const frame = html("div", { class: "table", tabindex: 0, role: "group", "aria-label": heading }, html("table", {}, head, body));
  return [html("h4", {}, heading), frame];
}

/** @param {Section} section */
function sectionNodes({ heading, table: rows, lines }) {
  if (rows.length > 0) return table(heading, rows);
  return heading ? list(heading, lines) : [html("pre", {}, lines.join("\n"))];
}

/**
 * The errors come first, as a ranking that lacks somebody must not pass for the whole.
 * @param {Results} results
 * @returns {HTMLElement[]}
 */
export function resultNodes({ errors, sections, read }) {
  const nodes = sections.flatMap(sectionNodes);
  if (errors.length > 0) nodes.unshift(html("div", { class: "unscored" }, ...list("Could not be scored", errors)));
  if (read.length > 0) nodes.push(...list("How the files were read", read));
  return nodes;
}
