// The game that one board shows, kept as the values that a PDF's fields would have.

const STATUS_LETTERS = 125;

class Game {
  // `damaged` is called if what is stored, or what the file has, can't be used.
  constructor(file, index, { script, title }, storage, damaged) {
    const { kind, values } = file.boards[index];
    Object.assign(this, { index, title, storage, damaged, page: file.id, kind: file.kinds[kind], inFile: values });
    this.table = { ...script.table, statusWidth: STATUS_LETTERS };
    this.words = script.words;
    this.rules = Rollsheet.games[script.game];
    this.nameFields = this.table.names.length ? this.table.names : ["name"];
    this.identity = identityOf(this.kind);
    // A page that is built again goes on with its game, unless it is for someone else. A saved copy starts as saved.
    const ownerOf = (board) => ("shown" in file ? file.id : this.playersIn(board.values ?? {})), owner = ownerOf({ values });
    const alike = file.boards.slice(0, index).filter((each) => ownerOf(each) === owner && identityOf(file.kinds[each.kind]) === this.identity);
    this.pointer = `rollsheet:board:${JSON.stringify([PLACE, owner, this.identity, alike.length])}`;
    this.load();
  }

  get board() {
    return this.moves.board;
  }

  get players() {
    return this.playersIn(this.texts);
  }

  playersIn(texts) {
    return this.nameFields.map((name) => String(texts[name] ?? "").trim()).filter(Boolean).join(", ");
  }

  load() {
    this.key = this.storage.read(this.pointer);
    this.stored = this.key && this.storage.read(this.key);
    const record = recordIn(this.stored);
    if (record && identityOf(record.kind) === this.identity && this.open(record)) return;
    const oldKey = `rollsheet:${this.page}:${PLACE}:b${this.index + 1}`, old = this.key ? null : this.storage.read(oldKey);
    if (old !== null && this.start(parsed(old))) {
      if (this.keep()) this.storage.remove(oldKey);
      return;
    }
    const isDamaged = this.stored !== null || old !== null, isFileSound = this.start(this.inFile);
    if (!isFileSound) this.start({});
    if (!isDamaged && isFileSound) return;
    // What was damaged stays where it is, as this game gets another key.
    this.keep();
    this.damaged();
  }

  // The moves and the free texts that these values hold, or null if they make no game on this board.
  read(values) {
    try {
      const state = JSON.parse(values.state || '{"entries":{},"memory":{},"history":[]}');
      const board = new PageBoard(this.table, this.words, values.state, this.rules), names = new Set(board.entryNames());
      // A pad is the same board with dice or without.
      const isKnown = (name) => names.has(name) || /^die\d+$/.test(name);
      const isStep = (step) => isTexts(step.entries) && isTable(step.memory) && Object.keys(step.entries).every(isKnown);
      const isShown = (space) => (values[space] ?? "") === board.text(space);
      if (!isTexts(values) || ![state, ...state.history].every(isStep) || !this.table.spaces.every(isShown)) return null;
      const worked = new Set([...names, ...this.table.results, "state"]);
      const texts = Object.fromEntries(Object.entries(values).filter(([name]) => !worked.has(name)));
      const moves = new Rollsheet.Moves(board, this.rules);
      if (moves.brokenAt()) return null;
      board.names = { ...texts };
      moves.announce("");
      return { moves, texts };
    } catch {
      return null;
    }
  }

  // Whether the record makes a game.
  open({ values, knownTo, keyBefore }) {
    const game = this.read(values);
    if (game) Object.assign(this, game, { knownTo, keyBefore });
    return Boolean(game);
  }

  // The same for values that are not stored yet. They are once they change.
  start(values) {
    if (!this.open({ values, knownTo: [] })) return false;
    Object.assign(this, { key: null, stored: null });
    if (this.board.memory.restarted) this.knownTo = [nameKey(this.players)];
    return true;
  }

  // The game so far stays stored, and Undo leads back to it.
  startAnother(isSamePlayer) {
    if (!this.key) this.keep();
    const { key, knownTo, texts } = this, player = nameKey(this.players), isBegun = !this.board.isBlank();
    const keyBefore = isBegun ? key : this.keyBefore ?? key;
    this.start(isSamePlayer ? texts : { date: texts.date ?? "" });
    // "" stands for the same player without a name, whatever is typed later.
    const known = isBegun ? [...new Set([...knownTo, player])] : knownTo;
    Object.assign(this, { keyBefore, knownTo: isSamePlayer ? known : known.filter(Boolean) });
    this.keep();
  }

  // Go on with a game from the list. Whether that could be done.
  reopen(record) {
    if (!(record.key ? this.open(record) : this.start(record.values))) return false;
    if (record.key) {
      Object.assign(this, { key: record.key, stored: this.storage.read(record.key) });
      this.storage.write(this.pointer, this.key);
    } else {
      this.keep();
    }
    return true;
  }

  // Whoever has come further on this board, in another game, knows rolls that are still to come.
  learnWhoKnows() {
    if (!this.moves.hasSeries() || this.isOver) return;
    const rollsSeen = this.rules.turns(this.board) + Number(this.isRollWaiting);
    const further = begunGames(this.storage).filter((each) => each.turns > rollsSeen && identityOf(each.kind) === this.identity);
    this.knownTo = [...new Set([...this.knownTo, ...further.map((each) => nameKey(each.players)).filter(Boolean)])];
  }

  // Whether another tab had moved on.
  catchUp() {
    const key = this.storage.read(this.pointer) ?? this.key, stored = key && this.storage.read(key);
    if (stored === this.stored) return false;
    // Storage that was cleared takes nothing from a tab that is still open.
    if (stored === null) this.keep();
    else this.load();
    return stored !== null;
  }

  act(move, byKeys) {
    const written = () => this.board.stored() + JSON.stringify([this.texts, this.knownTo]);
    this.board.names = { ...this.texts };
    const before = written(), turnsAtEnd = this.isOver ? this.turnsIn(this.board) : 0, wasComplete = this.isComplete;
    this.learnWhoKnows();
    this.board.byKeys = byKeys;
    this.moves.next = null;
    move(this.moves);
    this.board.names = { ...this.texts };
    // A game that had ended stays as it was, and what follows an Undo is another one.
    if (turnsAtEnd && this.turnsIn(this.board) < turnsAtEnd) this.key = null;
    if (wasComplete && !this.isComplete && this.rules.review) this.board.isReplayed = true;
    if (written() !== before) this.keep();
  }

  turnsIn(board) {
    // A game has begun with its first entry, even if that ends no turn.
    const written = this.table.spaces.filter(board.has, board).length;
    return this.rules.turns ? this.rules.turns(board) || Math.min(written, 1) : written;
  }

  // Whether it will outlast this tab.
  keep() {
    const { memory } = this.board;
    const isKnown = this.knownTo.includes("") || this.knownTo.includes(nameKey(this.players));
    if (isKnown && this.moves.hasSeries()) memory.restarted = true;
    else delete memory.restarted;
    if (!this.board.isBlank()) this.storage.notePlace(this.page);
    this.key ??= RECORD + randomId();
    this.stored = JSON.stringify({ ...this.record(), keyBefore: this.keyBefore, place: PLACE, page: this.page, index: this.index, time: Date.now() });
    return [this.storage.write(this.key, this.stored), this.storage.write(this.pointer, this.key)].every(Boolean);
  }

  // Of this game, or of another that `read` gave.
  record({ moves, texts, knownTo = [] } = this) {
    const { board } = moves, { kind, title, rules } = this;
    const isOver = this.isOverIn(moves);
    board.names = { ...texts };
    return {
      kind,
      title,
      knownTo,
      values: { ...texts, ...board.results, ...board.entries, state: board.stored() },
      players: this.playersIn(texts),
      isOver,
      isRestarted: Boolean(board.memory.restarted),
      isHinted: board.isHinted,
      // A pad has a leader all along, and many a game ends before its last row.
      result: isOver || (rules.enter && !rules.standing) ? moves.situation().join(" ").trim() : rules.standing?.(board) ?? "",
      turns: this.turnsIn(board),
    };
  }

  text(name) {
    return this.texts[name] ?? this.board.text(name);
  }

  get isComplete() {
    return Boolean(this.rules.isComplete?.(this.board));
  }

  get isOver() {
    return this.isOverIn(this.moves);
  }

  // Where entries are typed, boxes may be left to fill in after the last move.
  isOverIn(moves) {
    return Boolean(this.rules.isComplete?.(moves.board)) || (!this.rules.enter && moves.isStopped());
  }

  get isRollWaiting() {
    return Boolean(this.rules.roll(this.board));
  }

  // The spaces where the roll that waits can go.
  fitting() {
    if (!this.isRollWaiting) return [];
    return this.rules.fitting?.(this.board) ?? this.table.spaces.filter((space) => this.rules.takesRoll(this.board, space));
  }

  // The spaces that the last move wrote in.
  latest() {
    const { board } = this, changed = board.history.at(-1)?.entries ?? {};
    return this.table.spaces.filter((space) => space in changed && board.has(space));
  }
}
