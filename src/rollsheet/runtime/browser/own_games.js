// @ts-check
// A player's finished games of one board, and the best of them, from those that the browser keeps.

/**
 * @typedef {object} FinishedGame
 * @property {number} figure
 * @property {number} time is 0 for a game that only the page's file has
 * @property {string[]} marks the keys of the words for what keeps it from being a best
 * @property {boolean} isShown whether it is the game on the board
 */

const MOST_OWN_GAMES = 10;

/** A board is the same whatever series of dice it has. @param {{layout: string}} kind */
function boardOf(kind) {
  const [keys, players] = JSON.parse(identityOf(kind));
  return JSON.stringify([keys, players]);
}

/**
 * Find the games of this board that have the same name as the one on show, or like it have none.
 * @param {any} game @param {PageStorage} storage @returns {Generator<void, FinishedGame[]>} newest first
 */
function* finishedGames(game, storage) {
  const records = begunGames(storage), ownBoard = boardOf(game.kind), player = nameKey(game.players);
  const /** @type {Map<string, FinishedGame>} */ found = new Map();
  /** A game that is stored twice counts once, as it first ended. @param {any} board @param {number} time @param {boolean} isShown */
  const add = (board, time, isShown) => {
    const facts = { hinted: board.isHinted, restarted: board.memory.restarted, replayed: board.isReplayed };
    const marks = Object.entries(facts).filter(([, isSo]) => isSo).map(([key]) => key);
    const content = JSON.stringify([board.entryNames().map(board.text, board), board.order, facts.hinted, facts.restarted]);
    const twin = found.get(content), isFirst = !twin || (marks.length - twin.marks.length || time - twin.time) < 0;
    const first = isFirst ? { figure: game.rules.review.figure(board), time, marks } : twin;
    found.set(content, { ...first, isShown: isShown || Boolean(twin?.isShown) });
  };
  add(game.board, Number(records.find((record) => record.key === game.key)?.time) || 0, true);
  for (const record of records) {
    if (record.key === game.key || !record.isOver || nameKey(record.players) !== player || boardOf(record.kind) !== ownBoard) continue;
    const board = game.read(record.values)?.moves.board;
    if (board && game.rules.isComplete(board)) add(board, Number(record.time) || 0, false);
    yield;
  }
  return [...found.values()].sort((one, other) => other.time - one.time);
}

class OwnGames {
  /** @param {any} game @param {Object<string, string>} words @param {FinishedGame[]} games newest first */
  constructor(game, words, games) {
    const sign = game.rules.review.isLessBetter ? 1 : -1;
    this.game = game;
    this.words = words;
    this.games = games;
    /** Those that count, best first. Of equal ones, the first to be played leads. */
    this.ranked = games.filter((each) => !each.marks.length).sort((one, other) => sign * (one.figure - other.figure) || one.time - other.time);
  }

  /** @param {FinishedGame} finished @returns {string} */
  resultOf({ figure }) {
    return this.game.rules.review.say(this.game.board, figure);
  }

  /** @param {string} key @param {object} values @returns {string} */
  say(key, values) {
    return /** @type {any} */ (Rollsheet).say(this.words[key], values);
  }

  /** Say how the game on show stands to the best, if there is another to compare with. @returns {Node[]} */
  best() {
    const [best, second] = this.ranked, shown = this.ranked.find((each) => each.isShown);
    if (!best || (best === shown && !second)) return [];
    if (best === shown && shown === this.games[0] && best.figure !== second.figure) {
      return [element("p", { class: "cheer" }, this.say("new_best", { result: this.resultOf(second) }))];
    }
    const isEqual = best !== shown && best.figure === shown?.figure;
    return [element("p", {}, isEqual ? this.words.equal_best : this.say("your_best", { result: this.resultOf(best) }))];
  }

  /** List the latest games, and also the best and the one on show. @returns {Node[]} */
  list() {
    const { games, words, game: { players } } = this;
    const listed = games.filter((each, place) => place < MOST_OWN_GAMES || each.isShown || each === this.ranked[0]);
    const notes = [
      players ? this.say("games_of", { name: players }) : words.games_of_nobody,
      listed.length < games.length && words.more_games,
      listed.some((each) => each.marks.length) && words.not_for_best,
    ];
    return [
      element("h3", {}, words.own_games),
      element("ul", { id: "own-games" }, ...listed.map((each) => this.item(each))),
      element("p", { class: "aside" }, notes.filter(Boolean).join(" ")),
    ];
  }

  /** @param {FinishedGame} finished @returns {Node} */
  item(finished) {
    const { words } = this, { isShown, time, marks } = finished;
    const when = isShown ? words.this_game : dateAndTime(time);
    return element("li", {},
      element("b", {}, this.resultOf(finished)),
      finished === this.ranked[0] ? element("span", { class: "cheer" }, words.best) : "",
      element("span", { class: "aside" }, when),
      marks.length ? element("p", { class: "aside" }, marks.map((key) => words[key]).join(" ")) : "");
  }
}
