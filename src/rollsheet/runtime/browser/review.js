// @ts-check
// The look back at a finished game, for a game whose rules have a `review`.

/**
 * @typedef {object} ReviewRules
 * @property {(board: any) => number} figure by which finished games are compared
 * @property {boolean} isLessBetter
 * @property {(board: any, figure: number) => string} say a figure with its unit
 * @property {(board: any) => Generator<void, Study>} study yields often, so that the page can go on
 *
 * @typedef {object} Study
 * @property {Node[]} result how the game went, which comes before the player's best
 * @property {Node[]} details
 * @property {Generator<void, Node[]>} [slowDetails] which are added when they are ready
 * @property {boolean} [showsLaterRolls] of the board's series, which the player has not had
 */

/** Numbers to compare, side by side. @param {[label: string, figure: string][]} pairs @returns {Node} */
function figuresBeside(pairs) {
  return element("dl", {}, ...pairs.map(([label, figure]) => element("div", {}, element("dt", {}, label), element("dd", {}, figure))));
}

class Review {
  /** @param {any} game */
  static isOffered(game) {
    return (game.table.players ?? 1) === 1;
  }

  /** @param {any} player @param {?PageStorage} storage is null where the page keeps no earlier games */
  constructor(player, storage) {
    const { words } = player;
    this.player = player;
    this.storage = storage;
    this.shownFor = "";
    this.button = element("button", { id: "show-review", "aria-haspopup": "dialog" }, words.review);
    this.button.onclick = () => this.open();
    // At the end it takes the place of the dice and Roll, so that the finished board stays as it is.
    player.dock.dice[0].before(this.button);
    this.text = element("div", { class: "text", tabindex: 0, role: "document", "aria-labelledby": "review-title", dir: "auto" });
    const top = element("form", { method: "dialog" }, element("h2", { id: "review-title" }, words.review), element("button", {}, words.close));
    this.dialog = element("dialog", { id: "review", "aria-labelledby": "review-title" }, top, this.text);
    this.dialog.onclose = () => this.dialog.open || this.text.replaceChildren();
    $("#app").append(this.dialog);
    this.show();
  }

  show() {
    const { game } = this.player;
    this.button.hidden = !game.isComplete;
    // Another tab may have gone on to another game.
    if (this.dialog.open && this.shownFor !== JSON.stringify(game.board.entries)) this.dialog.close();
  }

  open() {
    const { player } = this, { game, words } = player;
    player.finishTyping();
    player.catchUp();
    if ($("#question").open || !game.isComplete) return;
    this.shownFor = JSON.stringify(game.board.entries);
    const result = element("div", { "aria-live": "polite" }, element("p", { class: "working" }, words.working));
    this.text.replaceChildren(result);
    this.dialog.showModal();
    // Closing the view takes `result` away.
    workInStretches(this.fill(result), () => result.isConnected);
  }

  /** @param {Element} result @returns {Generator<void, void>} */
  *fill(result) {
    const { player, storage } = this, { game, words } = player;
    const /** @type {Study} */ study = yield* game.rules.review.study(game.board);
    const own = storage && new OwnGames(game, words, yield* finishedGames(game, storage));
    // Whoever has seen the next rolls must not take back the last move, and play on.
    if (study.showsLaterRolls && game.board.history.length) player.act(() => (game.board.history = []));
    result.replaceChildren(...study.result, ...(own?.best() ?? []));
    const waiting = element("p", { class: "working" }, words.working);
    this.text.append(...study.details, waiting, ...(own?.list() ?? []));
    waiting.replaceWith(...(study.slowDetails ? yield* study.slowDetails : []));
  }
}
