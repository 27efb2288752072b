// A text box knows only one line ending. A file's own, and its byte order mark, outlast typing in it.

const MARK = "\ufeff";
const ENDING = /(\r{1,2}\n|[\n\r\v\x85\u2028\u2029])/; // those of layout/decode.py

/**
 * @param {string} text
 * @returns {{line: string, ending: string}[]} The last line's ending is empty.
 */
export function linesOf(text) {
  const parts = (text.startsWith(MARK) ? text.slice(1) : text).split(ENDING);
  const lines = [];
  for (let place = 0; place < parts.length; place += 2) lines.push({ line: parts[place], ending: parts[place + 1] ?? "" });
  return lines;
}

/**
 * @param {string} text A file's text.
 * @returns {string} The same as a text box holds it.
 */
export const asShown = (text) => linesOf(text).map(({ line }) => line).join("\n");

/**
 * @param {string} before A file's text.
 * @param {string} typed What a text box holds after one change to it.
 * @returns {string} The file's text with that change.
 */
export function withEndingsOf(before, typed) {
  const old = linesOf(before), lines = typed.split("\n"), added = lines.length - old.length;
  let firstChanged = 0;
  while (firstChanged < lines.length && lines[firstChanged] === old[firstChanged]?.line) firstChanged += 1;
  // A line ending that is typed is like the file's first, unless that is a rare one.
  const usual = old[0].ending.startsWith("\r") ? old[0].ending : "\n";
  const ended = lines.map((line, place) => {
    if (place === lines.length - 1) return line;
    const oldPlace = place < firstChanged ? place : Math.max(place - added, firstChanged);
    return line + (old[oldPlace]?.ending || usual);
  });
  const text = (before.startsWith(MARK) ? MARK : "") + ended.join("");
  // Two kinds of ending can meet and read as one, which would take back what was just typed.
  return asShown(text) === asShown(typed) ? text : typed;
}
