// Tabs that run a room's scripts with no screen. They do what room_page.js does with a link and a
// game, but wait for nothing: bad_network.py says when each asks, hears an answer or is tapped.

Object.assign(globalThis, { pages: {}, storages: {}, tabs: {} });
var chance = seededChance(given.seed);

// Math.random takes no seed. This is the generator that is known as MINSTD.
function seededChance(seed) {
  let state = seed * 7919 + 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

function oneOf(choices) {
  return choices[Math.floor(chance() * choices.length)];
}

// Run a page's script with stand-ins for the little of a browser that it needs.
function scriptsOf(code, stored = {}) {
  const storageMethods = {
    getItem: (key) => stored[key] ?? null,
    setItem: (key, text) => (stored[key] = text),
    removeItem: (key) => delete stored[key],
  };
  const browser = {
    location: { protocol: "http:", pathname: "/room/" },
    localStorage: Object.setPrototypeOf(stored, storageMethods),
    crypto: { getRandomValues: (numbers) => numbers.map(() => chance() * 2 ** 32) },
    Math: Object.create(Math, { random: { value: chance } }),
  };
  return new Function(...Object.keys(browser), `return ${code}`)(...Object.values(browser));
}

globalThis.Tab = class {
  constructor(phone, pageId) {
    const page = (this.page = pages[pageId]);
    this.scripts = scriptsOf(page.code, (storages[phone] ??= {}));
    this.phone = phone;
    this.link = new this.scripts.Link(page.room, new this.scripts.PageStorage(), (...request) => this.send(...request));
    this.news = [];
  }

  send(route, secret, body) {
    this.news.push({ kind: "request", route, secret, body });
    return new Promise((resolve, reject) => (this.waiting = { resolve, reject }));
  }

  async ask() {
    try {
      if (this.link.name) await this.exchange();
      else if (!(await this.link.lobby()).name) await this.link.join(this.phone);
      this.show();
    } catch (error) {
      if (error !== "no answer") this.news.push({ kind: "crash", stack: error.stack });
    }
  }

  hear(answer) {
    if (answer) this.waiting.resolve(answer);
    else this.waiting.reject("no answer");
  }

  async exchange() {
    const { page, round, losses } = await this.link.exchange("");
    this.news.push(...losses.map((loss) => ({ kind: "loss", round, ...loss })));
    this.isLeaving = page !== this.page.room.page;
    if (this.isLeaving) this.news.push({ kind: "leaving" });
  }

  show() {
    this.isSeated = Boolean(this.link.name) && this.link.copy().names.length > 0;
    if (this.isLeaving || !this.isSeated) return;
    const { script } = this.page.boards, table = script.tables[script.boards[0]];
    const board = { script: { ...table, words: script.words[table.words] }, title: "" };
    const damaged = () => this.news.push({ kind: "damaged", page: this.page.room.page });
    this.game ??= new this.scripts.RoomGame(this.page.file, 0, board, this.link, damaged);
    this.game.catchUp();
  }

  // As in input.js, a tap on what another tab has since changed is dropped, but typing is not.
  tap(hand, number) {
    const { game } = this;
    if (!this.isSeated || !game) return;
    const { move, isTyping } = hands[hand](game, number);
    if (game.catchUp() && !isTyping) return;
    const before = game.board.snapshot().entries, stored = game.board.stored(), roll = this.waitingRoll();
    game.act(move, false);
    const rollId = this.waitingRoll() ? null : roll; // of a roll that this move has used up
    if (game.isReadable && game.board.stored() !== stored) this.news.push({ kind: "move", before, rollId, ...this.seen() });
  }

  waitingRoll() {
    const { board, table, isRollWaiting } = this.game;
    return isRollWaiting ? JSON.stringify([table.dice.map(board.text, board), board.memory]) : null;
  }

  seen() {
    const { board } = this.game, { entries } = board.snapshot();
    return { round: this.page.room.round, state: board.stored(), entries, results: { ...board.results } };
  }
};

function clicking(name) {
  return { move: (moves) => moves.click(name) };
}

function typing(name, text) {
  return { move: (moves) => moves.type(name, String(text)), isTyping: true };
}

function placingOrRolling(game) {
  const space = oneOf(game.fitting());
  if (!space) return clicking(game.isRollWaiting && game.rules.buttons.zero ? "zero" : "roll");
  const choices = game.rules.choices?.(game.board, space);
  return choices?.length ? typing(space, oneOf(choices)) : clicking(space);
}

// Each gives a player's next move. `number` is one that nobody has typed yet.
var hands = {
  playing(game) {
    if (chance() < 0.15) return clicking("undo");
    return chance() < 0.1 ? clicking("roll") : placingOrRolling(game);
  },

  // On a maze, dice that were called out can be typed in, and Undo then goes further back.
  calling(game) {
    if (chance() < 0.3) return clicking("undo");
    if (chance() < 0.5 || game.isRollWaiting) return placingOrRolling(game);
    const { dice } = game.table, roll = game.moves.dueRoll() ?? dice.map(() => oneOf([1, 2, 3, 4, 5, 6]));
    if (chance() < 0.5) roll.reverse();
    return {
      move(moves) {
        dice.forEach((die) => moves.type(die, ""));
        dice.forEach((die, index) => moves.type(die, String(roll[index])));
      },
    };
  },

  // Few boxes are used, so that two players often want the same.
  writing(game, number) {
    if (chance() < 0.15) return clicking("undo");
    const boxes = game.table.spaces.filter((box) => /^p\d_\D+[12]$/.test(box));
    return typing(oneOf(boxes), chance() < 0.1 ? "" : number);
  },

  // On a pad with dice, points can also be typed in while no roll waits.
  rollingOrWriting(game) {
    return chance() < 0.1 ? typing(oneOf(game.table.spaces), oneOf(["", 0])) : hands.playing(game);
  },
};
