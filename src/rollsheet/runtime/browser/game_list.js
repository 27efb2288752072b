// The list of games: those that this browser has stored, and those in the page's own file.

/**
 * A game in the list. Only those that this release has stored have `keys`.
 * @typedef {GameRecord & {key?: string, keys: string[], isInFile?: boolean}} Listed
 */

class GameList {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @returns {Listed[]} each game once, however often it is stored */
  games() {
    const { page } = this, { file, storage } = page, found = new Map();
    const unstored = (index, values) => {
      const game = file.boards[index] && page.game(index), read = game?.read(values);
      return read ? game.record(read) : {};
    };
    const inFile = file.boards.map(({ values }, index) => ({ ...unstored(index, values), isInFile: true }));
    const old = gamesOfFirstRelease(storage).filter((each) => each.page === file.id).map(({ index, values }) => unstored(index, values));
    for (const game of [...begunGames(storage), ...inFile, ...old].filter((each) => each.turns)) {
      const { state, ...written } = game.values;
      const content = JSON.stringify([identityOf(game.kind), game.isRestarted, Boolean(game.isHinted), Object.entries(written).filter(([, text]) => text).sort()]);
      if (!found.has(content)) found.set(content, { ...game, keys: [] });
      if (game.key) found.get(content).keys.push(game.key);
    }
    return [...found.values()];
  }

  /** @param {Listed} listed @returns {Game | undefined} the board to play it on, if this page has one */
  boardFor(listed) {
    const { page } = this, identity = identityOf(listed.kind);
    const boards = [page.player.game, ...page.file.boards.map((_, index) => page.game(index))];
    const fitting = boards.filter((game) => game.identity === identity && game.read(listed.values));
    return fitting.find((game) => listed.keys.includes(game.key)) ??
      fitting.find((game) => listed.players && game.playersIn(game.inFile ?? {}) === listed.players) ??
      fitting.find((game) => game.index === listed.index) ?? fitting[0];
  }

  show() {
    const { page } = this;
    page.player.finishTyping();
    if ($("#question").open) return;
    const items = this.games().map((listed) => this.item(listed));
    $("#game-list").replaceChildren(...items);
    $("#no-games").hidden = items.length > 0;
    $("#keeping").textContent = page.storage.unkept.size ? page.words.not_stored : page.words.keeping;
    if (!$("#games").open) $("#games").showModal();
  }

  /** @param {Listed} listed @returns {Element} */
  item(listed) {
    const { words } = this.page, board = this.boardFor(listed), name = listed.players || words.no_name;
    const isOnBoard = listed.keys.includes(board?.key);
    const time = listed.time && dateAndTime(listed.time);
    const about = [listed.isInFile ? words.in_file : time, listed.title].filter(Boolean).join(" \u00b7 ");
    const remove = () => ask(name, words.delete_it, {
      [words.delete]: () => {
        for (const key of listed.keys) this.page.storage.remove(key);
        this.show();
      },
    });
    return element("li", { dir: "auto" },
      element("b", {}, name),
      element("p", {}, [!listed.isOver && words.unfinished, listed.result, listed.isRestarted && words.restarted, listed.isHinted && words.hinted].filter(Boolean).join(" ")),
      element("p", { class: "aside" }, about),
      element("div", { class: "choices" },
        board ? button(words.open, () => this.open(listed, board)) : "",
        button(words.save, () => this.save(listed, board)),
        listed.key && !isOnBoard ? button(words.delete, remove) : ""));
  }

  /** @param {Listed} listed @param {Game} board */
  open(listed, board) {
    $("#games").close();
    $("#notices > .offer")?.remove();
    if (!listed.keys.includes(board.key)) board.reopen(listed);
    this.page.choose(board.index);
  }

  /** Its file holds no other game. @param {Listed} listed @param {Game | undefined} board */
  save({ kind, values, title, players }, board) {
    const { page } = this, { file } = page;
    $("#games").close();
    if (!board) return page.offerFile({ format: file.format, kinds: [kind], boards: [{ kind: 0, values }] }, [title, players], null);
    const boards = file.boards.map((each, index) => ({ kind: each.kind, values: index === board.index ? values : {} }));
    page.offerFile({ ...file, shown: board.index, boards }, [document.title, players], page.pristine);
  }

  /**
   * What to tell someone who finds this board blank, as after moving the file or building it again.
   * @param {Game} game
   * @returns {?string} the key of the words, which may name `storage.otherPlace`
   */
  newsFor(game) {
    const { file, storage } = this.page, games = begunGames(storage), old = gamesOfFirstRelease(storage);
    const isFromHere = (each) => each.page === file.id && each.place === PLACE;
    if (game.key || !game.board.isBlank()) return null;
    const isTheirs = (players) => !game.players || nameKey(players) === nameKey(game.players);
    if (games.some((each) => !isFromHere(each) && identityOf(each.kind) === game.identity && isTheirs(each.players))) return "offer";
    if (old.some((each) => each.page === file.id && each.index === game.index && !isFromHere(each))) return "offer";
    if (games.some(isFromHere)) return null;
    if (storage.otherPlace(file.id)) return "moved";
    const identities = file.kinds.map(identityOf);
    if (games.some((each) => each.place === PLACE && !identities.includes(identityOf(each.kind)))) return "other_board";
    return old.some((each) => each.place === PLACE && each.page !== file.id) ? "other_page" : null;
  }
}
