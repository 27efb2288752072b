// @ts-check
// The coach on a web page, and its hints.

/** @type {WeakMap<object, any>} boards that have the same data share a coach */
const diColumnsCoaches = new WeakMap();

/** @param {{pageData: any}} table */
function diColumnsCoachOf({ pageData }) {
  if (!diColumnsCoaches.has(pageData)) diColumnsCoaches.set(pageData, new DiColumnsCoach(pageData));
  return diColumnsCoaches.get(pageData);
}

/**
 * Say where a roll goes, by the words `key_column` or `key_aside`.
 * @param {any} board @param {string} key @param {string} field @returns {string}
 */
function sayDiColumnsMove(board, key, field) {
  const place = /** @type {any} */ (Rollsheet).placeOf(field);
  return board.say(place ? `${key}_column` : `${key}_aside`, place);
}

(function () {
  const rules = /** @type {any} */ (Rollsheet).games.dicolumns;

  /**
   * Solve a small board from its end, a position at a time. Asked for a move, the coach would do it all at once.
   * @param {DiColumnsCoach} coach @param {CoachPosition} position @returns {Generator<void, void>}
   */
  function* solve(coach, position) {
    if (coach.stillToCome.has(coach.likeness(position))) return;
    for (let roll = 1; roll <= coach.data.sides && position.needs.some(Boolean); roll++) {
      for (const { after } of coach.positions.moves(position, roll)) yield* solve(coach, after);
    }
    coach.exact(position);
    yield;
  }

  /** @param {any} board */
  rules.prepare = function* (board) {
    const coach = diColumnsCoachOf(board.table);
    if (coach.data.method === "exact") yield* solve(coach, coach.position(() => null));
  };

  /** @param {any} board */
  rules.hint = function (board) {
    const coach = diColumnsCoachOf(board.table), [die] = rules.roll(board);
    const [best] = coach.options(coach.position((/** @type {string} */ field) => board.number(field)), die);
    if (!best) return null;
    return { spaces: [best.field], news: `${board.say("die", { die })} ${sayDiColumnsMove(board, "hint", best.field)}` };
  };
})();
