// @ts-check
// A finished maze beside its par, as runtime/browser/review.js asks for it.

(function () {
  const rules = /** @type {any} */ (Rollsheet).games.domidice;

  /** @param {any} board @param {number} count @returns {string} */
  const say = (board, count) => board.say("review_turns", { count });

  /** @param {any} board @returns {Generator<void, Study>} */
  function* study(board) {
    yield;
    const { par } = board.table;
    const /** @type {[string, string][]} */ figures = [[board.say("review_you"), say(board, rules.turns(board))]];
    if (par) figures.push([board.say("review_par"), say(board, par)]);
    const result = [figuresBeside(figures), element("p", {}, rules.ending(board))];
    return { result, details: par ? [element("p", { class: "aside" }, board.say("review_luck"))] : [] };
  }

  rules.review = { figure: rules.turns, isLessBetter: true, say, study };
})();
