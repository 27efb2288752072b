// @ts-check
// A small picture of a board, with its lines struck through and its Re-Roll boxes under it.

/**
 * @param {any} board gives the size and the words
 * @param {WrittenNumbers} numbers
 * @param {Object<string, string>} [marks] a class of review.css for some fields
 * @returns {Element}
 */
function smallDiColumnsBoard(board, numbers, marks = {}) {
  const { table } = board, /** @type {string[][]} */ columns = table.columns, /** @type {string[]} */ rerolls = table.rerolls;
  const rows = columns[0].map((_, height) => columns.map((column) => column[height])).reverse(), spaces = rows.flat();
  const box = (/** @type {string} */ field) => element("span", { class: `small-space ${marks[field] ?? ""}` }, String(numbers[field] ?? ""));
  const middleOf = (/** @type {string} */ field) => {
    const place = spaces.indexOf(field);
    return [(place % columns.length) + 0.5, Math.floor(place / columns.length) + 0.5];
  };
  // The space of the player's move shows the roll, but was empty as the board stood.
  const number = (/** @type {string} */ field) => (field in marks ? null : numbers[field] ?? null);
  const /** @type {string[][]} */ lines = /** @type {any} */ (Rollsheet).games.dicolumns.scoringLines({ table, number });
  const strokes = element("svg", { viewBox: `0 0 ${columns.length} ${rows.length}`, preserveAspectRatio: "none" },
    ...lines.map((line) => element("polyline", { points: line.map(middleOf).join(" ") })));

  const inWords = (/** @type {string[]} */ fields) => fields.map((field) => number(field) ?? board.say("review_empty")).join(", ");
  const said = rows.flatMap((row, index) => (row.some(number) ? board.say("review_row", { row: index + 1, numbers: inWords(row) }) : []));
  if (!said.length) said.push(board.say("review_blank"));
  if (rerolls.length) said.push(`${board.say("review_rerolls")}: ${inWords(rerolls)}.`);

  return element("div", { class: "small-board", role: "img", "aria-label": said.join(" "), style: `--columns:${columns.length}`, dir: "ltr" },
    element("div", { class: "spaces" }, strokes, ...spaces.map(box)),
    rerolls.length ? element("div", { class: "put-aside" }, element("span", { class: "aside" }, board.say("review_rerolls")), ...rerolls.map(box)) : "");
}
