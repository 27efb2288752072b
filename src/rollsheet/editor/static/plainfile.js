// A layout file that the page writes alone, for when Python has stopped.
//
// Only Python can change a file's text line by line, so the earlier text follows as comments.

import { linesOf } from "./endings.js";

const EARLIER = [
  "# The editor had stopped when this file was downloaded, so no comment could stay in its place.",
  "# Here is the file as it was before, with any that it had.",
];

const isTable = (value) => value?.constructor === Object;
const isListOfTables = (value) => Array.isArray(value) && value.length > 0 && value.every(isTable);

// TOML reads JSON's strings, but takes no bare Delete character.
const quoted = (text) => JSON.stringify(text).replaceAll("\x7f", "\\u007f");
const keyOf = (name) => (/^[\w-]+$/.test(name) ? name : quoted(name));
const lineOf = ([name, value]) => `${keyOf(name)} = ${spelled(value)}`;
const isWholeLines = (text) => /^[ -&(-~][ -&(-~\n]*\n$/.test(text); // of plain characters, and no '

/**
 * @param {*} value
 * @returns {string} As it stands after `key =`.
 */
function spelled(value) {
  if (Array.isArray(value)) return `[${value.map(spelled).join(", ")}]`;
  if (isTable(value)) return `{ ${Object.entries(value).map(lineOf).join(", ")} }`;
  if (typeof value !== "string") return String(value);
  return isWholeLines(value) ? `'''\n${value}'''` : quoted(value);
}

/**
 * @param {object} data A layout's keys.
 * @param {?string} earlierText The text that they were opened from, if any.
 * @param {string[]} pictureKeys Those whose rows go on lines of their own.
 * @returns {string}
 */
export function plainFile(data, earlierText, pictureKeys) {
  const top = [], tables = [];
  for (const [name, value] of Object.entries(data)) {
    if (isTable(value)) {
      tables.push("", `[${keyOf(name)}]`, ...Object.entries(value).map(lineOf));
    } else if (isListOfTables(value)) {
      for (const row of value) tables.push("", `[[${keyOf(name)}]]`, ...Object.entries(row).map(lineOf));
    } else if (pictureKeys.includes(name) && /^[ -&(-~\n]+$/.test(value)) { // plain characters, and no '
      top.push(`${name} = '''`, value, "'''");
    } else {
      top.push(lineOf([name, value]));
    }
  }
  const earlier = earlierText ? ["", ...EARLIER, ...linesOf(earlierText).map(({ line }) => `#| ${line}`)] : [];
  return [...top, ...tables, ...earlier, ""].join("\n");
}
