// One board's game, kept as the values that a PDF's fields would have.

const isTable = (value) => Boolean(value) && typeof value === "object" && !Array.isArray(value);
const isTexts = (value) => isTable(value) && Object.values(value).every((each) => typeof each === "string");
const STATUS_LETTERS = 125;

class Game {
  // `inFile` are its values as the file has them, and `damaged` is called if they can't be used.
  constructor(key, script, inFile, storage, damaged) {
    Object.assign(this, { key, inFile, storage, damaged });
    this.table = { ...JSON.parse(script.json), statusWidth: STATUS_LETTERS };
    this.words = script.words;
    this.rules = Rollsheet.games[script.game];
    this.load();
  }

  get board() {
    return this.moves.board;
  }

  load() {
    this.stored = this.storage.read(this.key);
    if (this.stored !== null && this.open(this.stored)) return;
    const inFile = JSON.stringify(this.inFile ?? null), isFileSound = this.open(inFile);
    if (!isFileSound) this.open("{}");
    if (this.stored !== null || !isFileSound) this.setAside(this.stored ?? inFile);
  }

  // Whether these values make a game.
  open(text) {
    try {
      const values = JSON.parse(text), state = JSON.parse(values.state || '{"entries":{},"memory":{},"history":[]}');
      const board = new Rollsheet.Board(this.table, this.words, values.state), names = new Set(board.entryNames());
      const isStep = (step) => isTexts(step.entries) && isTable(step.memory) && Object.keys(step.entries).every((name) => names.has(name));
      const isShown = (space) => (values[space] ?? "") === board.text(space);
      if (!isTexts(values) || ![state, ...state.history].every(isStep) || !this.table.spaces.every(isShown)) return false;
      const worked = new Set([...names, ...this.table.results, "state"]);
      this.texts = Object.fromEntries(Object.entries(values).filter(([name]) => !worked.has(name)));
      this.moves = new Rollsheet.Moves(board, this.rules);
      board.names = { ...this.texts };
      this.moves.announce("");
      return true;
    } catch {
      return false;
    }
  }

  // Only once it is safe elsewhere may a damaged game be written over.
  setAside(text) {
    this.isGuarded = !this.storage.write(`${this.key}:damaged:${Date.now()}`, text);
    this.keep();
    this.damaged();
  }

  // Whether another tab had moved on.
  catchUp() {
    const stored = this.storage.read(this.key);
    if (stored === this.stored) return false;
    // Storage that was cleared takes nothing from a tab that is still open.
    if (stored === null) this.keep();
    else this.load();
    return stored !== null;
  }

  act(move, byKeys) {
    Object.assign(this.board, { names: { ...this.texts }, byKeys });
    this.moves.next = null;
    move(this.moves);
    this.keep();
  }

  keep() {
    const text = JSON.stringify(this.values());
    if (this.isGuarded) this.storage.holdBack(this.key, text);
    else this.storage.write(this.key, text);
    this.stored = text;
  }

  values() {
    return { ...this.texts, ...this.board.results, ...this.board.entries, state: this.board.stored() };
  }

  text(name) {
    return this.texts[name] ?? this.board.text(name);
  }

  get isRollWaiting() {
    return Boolean(this.rules.roll(this.board));
  }

  // The spaces where the roll that waits can go.
  fitting() {
    return this.isRollWaiting ? this.table.spaces.filter((space) => this.rules.takesRoll(this.board, space)) : [];
  }
}
