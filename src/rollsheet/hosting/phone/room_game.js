// @ts-check
// The game on a phone in a room. It is kept by the link, and its names come from the host.

/** @typedef {{name: string, number: number, takesTurns: boolean, words: Object<string, string>}} Sitter */

/** The engine's moves at a shared board, for one of its players. */
class TableMoves extends /** @type {any} */ (Rollsheet).Moves {
  /** @param {object} board @param {object} rules @param {Sitter} sitter */
  constructor(board, rules, sitter) {
    super(board, rules);
    this.sitter = sitter;
  }

  get isUp() {
    const { board, game, sitter } = this;
    return !sitter.takesTurns || game.turns(board) % board.table.players === sitter.number - 1;
  }

  /** Undo must not take back someone else's entry, or a move after which the next player has rolled. */
  get mayUndo() {
    const { board } = this, last = board.history.at(-1);
    if (!last || board.memory.typed) return this.isUp;
    return last.by === this.sitter.name && (this.isUp || !board.table.dice.some(board.has, board));
  }

  /** @param {string} name */
  click(name) {
    if (name !== "undo") return this.inTurn(() => super.click(name));
    return this.mayUndo ? super.click(name) : this.announce(this.sitter.words.not_your_move);
  }

  /** @param {string} name @param {string} text */
  type(name, text) {
    this.inTurn(() => super.type(name, text));
  }

  /** @param {() => void} move */
  inTurn(move) {
    if (!this.isUp) return this.announce(this.isStopped() ? "" : this.sitter.words.not_your_turn);
    move();
    for (const step of this.board.history) step.by ??= this.sitter.name;
  }

  /** Those who wait are told whose turn it is, but not what to do. @param {number} [room] */
  situation(room) {
    const sentences = super.situation(room);
    return this.isUp || this.isStopped() ? sentences : sentences.slice(0, 1);
  }
}

/** Its `storage` is the link. */
class RoomGame extends /** @type {any} */ (Game) {
  isClosed = false; // until the host ends the evening

  load() {
    const /** @type {Link} */ link = this.storage, { names, mine } = link.copy(), { entries } = stateIn(mine);
    const nameValues = Object.fromEntries(names.map((name, place) => [this.nameFields[place], name]));
    this.isReadable = this.start({ ...entries, ...nameValues, state: mine });
    if (!this.isReadable) {
      this.start(nameValues);
      this.damaged();
    }
    this.shown = JSON.stringify([names, mine]);
    this.key = link.keyOf(link.room.round);
    // There are no names once a tab with a later round has cleared the copy away. Then nobody is up.
    if (names.length < 2 && !link.room.takesTurns) return;
    const { takesTurns, words } = link.room, sitter = { name: link.name, number: names.indexOf(link.name) + 1, takesTurns, words };
    this.moves = new TableMoves(this.board, this.rules, sitter);
    this.moves.announce("");
  }

  /** @returns {boolean} whether the game had gone on elsewhere */
  catchUp() {
    const { names, mine } = this.storage.copy();
    if (this.shown === JSON.stringify([names, mine])) return false;
    this.load();
    return true;
  }

  /** @param {(moves: object) => void} move @param {boolean} byKeys */
  act(move, byKeys) {
    if (this.isClosed) this.board.status = this.storage.room.words.over;
    else super.act(move, byKeys);
  }

  keep() {
    if (!this.isReadable) return false; // the blank board on show must not replace the game
    const copy = { ...this.storage.copy(), mine: this.board.stored() };
    this.storage.keep(copy);
    this.shown = JSON.stringify([copy.names, copy.mine]);
    this.afterMove?.();
    return true;
  }

  /** A game can't be started over here, so nobody has seen its rolls. */
  learnWhoKnows() {}

  get isUp() {
    return this.moves?.isUp ?? true;
  }

  fitting() {
    return this.isUp && !this.isClosed ? super.fitting() : [];
  }
}
