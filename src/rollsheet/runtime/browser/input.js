// From taps and keys to the engine's moves, on the board that is shown.

const FINGER = 18, REACH = 26; // in pixels: how far a tap may be off, and how far it is taken
const ARROWS = { ArrowUp: [0, 1], ArrowLeft: [-1, 0], ArrowDown: [0, -1], ArrowRight: [1, 0] };

// What all boards share. A subclass adds its `view`, and takes the taps and keys on it.
class Player {
  // `showAfresh` is called when the board has another game.
  constructor(kind, game, words, showAfresh) {
    Object.assign(this, { game, words, showAfresh, newCaption: kind.buttons.new });
    this.dock = new (kind.dice ? CupDock : Dock)(kind, game, words);
  }

  show(isEntered = false) {
    this.view.show(isEntered);
    this.hint?.show();
    this.review?.show();
    this.dock.show();
  }

  catchUp() {
    if (!this.game.catchUp()) return false;
    this.game.moves.announce(this.words.other_tab);
    this.show();
    return true;
  }

  // A tap that was meant for what another tab has since changed is dropped. Typing never is.
  act(move, { byKeys = false, isTyping = false } = {}) {
    if (this.catchUp() && !isTyping) return;
    const { game } = this, wasWaiting = game.isRollWaiting, wasThrown = game.board.memory.thrown, { history } = game.board;
    game.act(move, byKeys);
    this.show(true);
    // Each throw starts a new history.
    const isThrown = game.board.memory.thrown && (!wasThrown || (game.board.history !== history && !game.board.history.length));
    if (isThrown) this.dock.tumble();
    if (game.isRollWaiting && (isThrown || !wasWaiting)) this.afterRoll();
    if (wasWaiting && !game.isRollWaiting) this.afterPlacing();
  }

  button(name, byKeys) {
    const { game } = this, isDie = game.table.dice.includes(name);
    this.finishTyping();
    if ($("#question").open) return;
    if (name === "new") return this.newCaption && this.askForNewGame();
    if (name === "undo" && this.undoNewGame()) return;
    if (isDie && !game.moves.hasSeries() && !game.board.memory.thrown && !game.moves.isStopped()) {
      return this.dock.askForRoll((roll) => this.act((moves) => {
        game.table.dice.forEach((die) => moves.type(die, ""));
        game.table.dice.forEach((die, index) => moves.type(die, roll[index]));
      }, { byKeys }));
    }
    this.act((moves) => moves.click(isDie && !(game.table.cup && game.isRollWaiting) ? "roll" : name), { byKeys });
    // While dice can be held, the focus stays near them.
    if (byKeys && name === "roll" && !(game.table.cup && DiceCup.throwsLeft(game.board))) this.focus(this.view.fitting[0]);
  }

  askForNewGame() {
    const { game, words } = this, hasSeries = game.moves.hasSeries();
    const answers = { [words.play_again]: () => this.startAnother(true) };
    if (game.players || hasSeries) answers[this.newPlayerCaption] = () => this.startAnother(false);
    const kept = game.storage.unkept.size ? words.not_stored : words.stays;
    ask(this.newCaption, game.board.isBlank() ? "" : `${kept} ${hasSeries ? words.same_rolls : ""}`, answers);
  }

  // `names` are those of the next players that are known already.
  startAnother(isSamePlayer, names = {}) {
    const { game } = this;
    game.catchUp();
    game.startAnother(isSamePlayer);
    game.act(() => Object.assign(game.texts, names));
    this.showAfresh();
    $(game.players || isSamePlayer ? "#buttons > :last-child" : `input[data-name=${game.nameFields[0]}]`).focus();
  }

  // Whether there was a game to go back to.
  undoNewGame() {
    const { game } = this, key = game.keyBefore, record = key && recordIn(game.storage.read(key));
    if (!record || !game.board.isBlank() || game.board.history.length || !game.reopen({ ...record, key })) return false;
    game.moves.announce(game.board.say("restored"));
    this.showAfresh();
    return true;
  }

  // Whoever is handed the phone may type their own name over that of the last player.
  askAboutName(name, value) {
    const { game, words } = this;
    const correct = (moves) => {
      moves.board.names[name] = game.texts[name] = value;
      if (moves.board.memory.restarted) game.knownTo = [...game.knownTo, nameKey(game.players)];
      moves.announce("");
    };
    this.show(true);
    ask(value || words.no_name, Rollsheet.say(words.whose, { name: game.players }), {
      [this.newPlayerCaption]: () => this.startAnother(false, { [name]: value }),
      [words.rename]: () => this.act(correct, { isTyping: true }),
    });
  }

  get newPlayerCaption() {
    return this.game.nameFields.length > 1 ? this.words.new_players : this.words.new_player;
  }

  // Names are kept with each letter.
  typed({ dataset: { name }, value }, isFinished) {
    const { game } = this;
    if (this.isReplaced || value === game.text(name)) return;
    if (name === this.takenName && nameKey(value) !== nameKey(game.text(name))) return isFinished && this.askAboutName(name, value);
    this.act((moves) => {
      moves.board.names[name] = game.texts[name] = value;
      moves.announce("");
    }, { isTyping: true });
  }

  finishTyping() {
    if (document.activeElement?.matches("input")) this.typed(document.activeElement, true);
  }

  focused(node) {
    const { game } = this, { name } = node.dataset, isTaken = game.nameFields.includes(name) && game.text(name).trim() && !game.board.isBlank();
    this.takenName = isTaken ? name : null; // its box had a name in it, and the game had begun
  }
}

class PicturePlayer extends Player {
  constructor(number, kind, game, words, showAfresh, ViewOfKind = View) {
    super(kind, game, words, showAfresh);
    this.view = new ViewOfKind(number, kind, game, words);
    this.show();
    this.zoom = new Zoom(this.view);
    this.pressed = null;
  }

  fit() {
    this.zoom.fit();
  }

  reveal() {
    this.zoom.reveal();
  }

  afterRoll() {
    this.zoom.reveal();
  }

  afterPlacing() {
    if (this.zoom.isForOneMove) this.zoom.set(false);
    this.view.revealMarks();
  }

  // A finger between two places that fit gets a closer look, and one near only one gets that.
  tap(event) {
    const { view, zoom, game } = this, byKeys = !event.detail && !this.pressed;
    const { point, isTouch } = this.pressed ?? {};
    let name = event.target.closest("[data-name]")?.dataset.name;
    this.pressed = null;
    if (isTouch && game.isRollWaiting) {
      const [x, y] = zoom.onBoard(point), away = ({ center }) => Math.hypot(center[0] - x, center[1] - y) * zoom.scale;
      const near = view.fitting.filter((space) => away(space) < REACH).sort((a, b) => away(a) - away(b));
      if (near[1] && away(near[1]) < FINGER && !zoom.isIn) return zoom.forOneMove(point);
      name = near[0] && (!name || away(near[0]) < FINGER) ? near[0].name : name;
    }
    if (view.fields.get(game.table.standsFor[name] ?? name)?.isSpace) this.choose(name, byKeys, isTouch ? point : null);
  }

  choose(name, byKeys, finger) {
    this.act((moves) => (this.game.isRollWaiting ? moves.click(name) : moves.announce("")), { byKeys });
  }

  focus(field) {
    field?.node.focus();
    if (field?.isTyped) field.node.select();
  }

  focused(node) {
    const field = this.view.fields.get(node.dataset.name);
    if (field?.isSpace) this.view.setCurrent(field);
    super.focused(node);
  }

  // On to the next line of text.
  enter(field) {
    const lines = [...this.view.fields.values()].filter((each) => each.isTyped), next = lines[lines.indexOf(field) + 1];
    this.finishTyping();
    if ($("#question").open) return;
    if (next) this.focus(next);
    else field.node.blur();
  }

  // As keys.js takes them: upward, and in units far smaller than a space.
  centerOf(name) {
    const [x, y] = this.view.fields.get(name)?.center ?? [NaN, NaN];
    return [10 * x, -10 * y];
  }

  // A key that is held down may type and move, but presses no button twice.
  mayRepeat({ key, target }) {
    if (target.matches("input")) return key !== "Enter";
    return /^(Arrow|Page|Tab$)/.test(key) || /^[wasd]$/.test(Rollsheet.keys.keyOf(key));
  }

  // Whether the key was ours.
  key({ key, target }) {
    const { view, game } = this, field = view.fields.get(target.dataset?.name), centerOf = this.centerOf.bind(this);
    if (field?.isSpace && key in ARROWS) {
      this.focus(view.fields.get(Rollsheet.keys.nearest(game.board, field.name, centerOf, ARROWS[key])));
    } else if (field?.isTyped && key === "Enter") {
      this.enter(field);
    } else if (target.matches("input, select")) {
      return false;
    } else if (key === "PageDown" || key === "PageUp") {
      const after = view.spaces.indexOf(view.current) + 1;
      const round = [...view.spaces.slice(after), ...view.spaces.slice(0, after - 1)];
      if (key === "PageUp") round.reverse();
      this.focus(round.find((space) => space.fits || !view.fitting.length) ?? view.current);
    } else if (/^\d$/.test(key) && game.table.sides < 10) {
      const die = game.table.dice.find((each) => game.board.lacks(each));
      this.act((moves) => (die ? moves.type(die, key) : moves.click("roll")), { byKeys: true });
      this.focus(view.current);
    } else if (key === "Backspace" || Rollsheet.keys.keyOf(key) === "u") {
      this.button("undo", true);
    } else if (Rollsheet.keys.keyOf(key) === "n") {
      this.button("new", true);
    } else if (this.hint?.isKey(key)) {
      this.hint.give(true);
    } else if (key === "?") {
      $("#rules").showModal();
      $("#keys").scrollIntoView();
    } else if (key !== " " && Rollsheet.keys.isKey(key)) {
      this.act((moves) => Rollsheet.keys.press(moves, view.current.name, key, centerOf), { byKeys: true });
      this.focus(view.fields.get(game.moves.next) ?? view.current);
    } else {
      return false;
    }
    return true;
  }
}
