// @ts-check
// A finished game beside the coach's, as runtime/browser/review.js asks for it.

(function () {
  const rules = /** @type {any} */ (Rollsheet).games.dicolumns;

  /** @param {any} board */
  const figure = (board) => Number(board.text("total"));
  /** @param {any} board @param {number} count @returns {string} */
  const say = (board, count) => board.say("review_points", { count });
  /** @param {string} text */
  const aside = (text) => element("p", { class: "aside" }, text);

  /** @param {any} board @param {?CoachGame} coachGame @returns {Node[]} */
  function scores(board, coachGame) {
    const /** @type {[string, string]} */ own = [board.say("review_you"), say(board, figure(board))];
    if (!coachGame) return [figuresBeside([own])];
    const lead = figure(board) - coachGame.points;
    const verdict = lead > 0 ? "review_ahead" : lead < 0 ? "review_behind" : "review_level";
    return [
      figuresBeside([own, [board.say("review_coach"), say(board, coachGame.points)]]),
      element("p", lead < 0 ? {} : { class: "cheer" }, board.say(verdict, { count: Math.abs(lead) })),
    ];
  }

  /** @param {any} board @param {DiColumnsStudy} study @param {?CoachGame} coachGame @returns {Node[]} */
  function boards(board, study, coachGame) {
    const captioned = (/** @type {string} */ key, /** @type {WrittenNumbers} */ numbers) =>
      element("figure", {}, element("figcaption", {}, board.say(key)), smallDiColumnsBoard(board, numbers));
    const both = element("div", { class: "beside", style: `--columns:${board.table.columns.length}` }, captioned("review_your_board", study.numbers));
    if (!coachGame) return [both];
    both.append(captioned("review_its_board", coachGame.numbers));
    const { moreRolls } = coachGame, more = { count: moreRolls.length, rolls: moreRolls.join(", ") };
    const source = board.say(study.hasSeries ? "review_from_series" : "review_made_up", more);
    return [both, aside(board.say("review_fair")), ...(more.count ? [aside(`${board.say("review_more_rolls", more)} ${source}`)] : [])];
  }

  /** @param {any} board @param {CostlyMove} move @returns {Node} */
  function costlyMove(board, { turn, before, roll, field, better, cost }) {
    const keyed = (/** @type {string} */ mark, /** @type {string} */ shown, /** @type {string} */ text) =>
      element("p", { class: "keyed" }, element("span", { class: `small-space ${mark}`, "aria-hidden": true }, shown), text);
    return element("li", { class: "move" },
      element("h4", {}, board.say("review_move", { number: turn + 1, die: roll })),
      smallDiColumnsBoard(board, { ...before, [field]: roll }, { [field]: "yours", [better]: "better" }),
      element("div", {},
        keyed("yours", String(roll), sayDiColumnsMove(board, "review_yours", field)),
        keyed("better", "", sayDiColumnsMove(board, "review_better", better)),
        element("p", {}, cost < 1 ? board.say("review_small_cost") : board.say("review_cost", { count: Math.round(cost) }))));
  }

  /** @param {any} board @param {DiColumnsStudy} study @returns {Generator<void, Node[]>} */
  function* costlyMoves(board, study) {
    if (!study.order) return [element("p", {}, board.say(study.hasSeries ? "review_no_order" : "review_no_rolls"))];
    const moves = yield* study.costlyMoves();
    if (!moves.length) return [element("h3", {}, board.say("review_your_moves")), element("p", {}, board.say("review_none"))];
    return [
      element("h3", {}, board.say("review_costly")),
      element("ul", {}, ...moves.map((move) => costlyMove(board, move))),
      ...(moves.length < MOST_COSTLY_MOVES ? [element("p", {}, board.say("review_no_others"))] : []),
      aside(board.say("review_estimate")),
    ];
  }

  /** @param {any} board @returns {Generator<void, Study>} */
  function* study(board) {
    yield* rules.prepare(board);
    const found = new DiColumnsStudy(board, diColumnsCoachOf(board.table)), coachGame = yield* found.coachGame();
    return {
      result: scores(board, coachGame),
      details: boards(board, found, coachGame),
      slowDetails: costlyMoves(board, found),
      showsLaterRolls: found.hasSeries && Boolean(coachGame?.moreRolls.length),
    };
  }

  rules.keepsOrder = true;
  rules.review = { figure, isLessBetter: false, say, study };
})();
