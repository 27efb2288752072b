// @ts-check
// The phone's side of a room: its seat, its copy of each round's game, and keeping those in step.
//
// A move goes into the copy at once, so the phone plays on without the host. One change at a time
// is sent, again and again until it is answered. The host takes it only if it was made from the
// latest version, so a request that comes twice or late does nothing. hosting/table.py is that side.

/**
 * @typedef {object} Copy
 * @property {number} round
 * @property {string[]} names those at the table, or none until the host has answered
 * @property {string} version the host's, as last heard
 * @property {string} base the state at that version
 * @property {?{id: string, state: string}} sent the change that awaits its answer
 * @property {string} mine the state with all of this phone's moves
 * @property {string[]} written the boxes whose entries are this phone's
 * @property {boolean} takesTurns
 *
 * What hosting/phone_page.py says of the page, and what hosting/app.py answers.
 * @typedef {{round: number, page: string, takesTurns: boolean, words: Object<string, string>}} RoomData
 * @typedef {{names: string[], version: string, state: ?string, taken: ?string, isRefused: boolean}} HostsGame
 * @typedef {(route: string, secret: string, body?: object) => Promise<any>} Send
 */

const ROOM_KEYS = "rollsheet:room:";
const UNREADABLE = [400, 413]; // the statuses of a request that is faulty or too large

class Link {
  /** @param {RoomData} room @param {PageStorage} storage @param {Send} send */
  constructor(room, storage, send) {
    this.room = room;
    this.storage = storage;
    this.send = send;
    this.seatKey = `${ROOM_KEYS}${PLACE}:seat`;
    // The phone makes up its own secret, so that it has its seat even if the host's answer is lost.
    if (!parsed(storage.read(this.seatKey))?.secret) {
      const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
      const secret = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
      storage.write(this.seatKey, JSON.stringify({ secret, name: null }));
    }
    /** @type {{secret: string, name: ?string}} */
    this.seat = parsed(storage.read(this.seatKey));
    this.forgetOldCopies();
  }

  get name() {
    return this.seat.name ?? "";
  }

  /** @param {?string} name */
  sitAs(name) {
    this.seat.name = name;
    this.storage.write(this.seatKey, JSON.stringify(this.seat));
  }

  /** A game of one's own stays, in case this phone takes the seat again. A table may be another then. */
  loseSeat() {
    for (const copy of this.copies().filter((each) => each.names.length > 1)) this.storage.remove(this.keyOf(copy.round));
    this.sitAs(null);
  }

  async lobby() {
    const answer = await this.send("lobby", this.seat.secret);
    if (answer.name) this.sitAs(answer.name);
    return answer;
  }

  /** @param {string} name */
  async join(name) {
    this.sitAs((await this.send("join", this.seat.secret, { name })).name);
  }

  /** @param {number} round */
  keyOf(round) {
    return `${ROOM_KEYS}${PLACE}:${round}:${this.name}`;
  }

  /** All tabs share the copy, so it is read anew each time. @returns {Copy} */
  copy(round = this.room.round) {
    const blank = { round, names: [], version: "", base: "", sent: null, mine: "", written: [], takesTurns: this.room.takesTurns };
    return parsed(this.storage.read(this.keyOf(round))) ?? blank;
  }

  copies() {
    return Array.from({ length: this.room.round }, (_, index) => this.copy(index + 1));
  }

  /** @param {Copy} copy */
  keep(copy) {
    const key = this.keyOf(copy.round), text = JSON.stringify(copy);
    if (this.storage.read(key) !== text) this.storage.write(key, text);
  }

  /** @param {Copy} copy */
  hasNews(copy) {
    return Boolean(copy.sent) || copy.mine !== copy.base;
  }

  get hasUnsentMoves() {
    return this.copies().some((copy) => this.hasNews(copy));
  }

  /** The host has these games, and a term of them would fill the browser's storage. */
  forgetOldCopies() {
    for (const key of this.storage.keys().filter((each) => each.startsWith(ROOM_KEYS))) {
      const copy = parsed(this.storage.read(key));
      if (copy?.round && key !== this.keyOf(this.room.round) && !this.hasNews(copy)) this.storage.remove(key);
    }
  }

  /**
   * Send the earliest moves that the host lacks, or else ask for news.
   * @param {string} results the id of those that the phone shows
   * @returns {Promise<{page: string, results: any, round: number, losses: Loss[]}>}
   */
  async exchange(results) {
    const asked = this.copies().find((copy) => this.hasNews(copy)) ?? this.copy(), { round, version } = asked, { name } = this;
    if (this.hasNews(asked)) {
      asked.sent ??= { id: randomId(), state: asked.mine };
      this.keep(asked);
    }
    const { game, ...answer } = await this.sync(asked, results);
    const copy = this.copy(round);
    // If another tab has had an answer meanwhile, this one may be the older.
    const isCurrent = name === this.name && copy.version === version && copy.sent?.id === asked.sent?.id;
    if (!isCurrent) return { ...answer, round, losses: [] };
    return { ...answer, round, losses: game ? this.settle(copy, game) : this.giveUp(copy) };
  }

  /**
   * A change that the host can't read counts as refused. Sending it again would hold up all later ones.
   * @param {Copy} copy @param {string} results
   */
  async sync({ round, names, version, sent }, results) {
    try {
      return await this.send("sync", this.seat.secret, { round, version, change: sent, results });
    } catch (error) {
      if (!sent || !UNREADABLE.includes(/** @type {{status: number}} */ (error).status)) throw error;
      return { game: { names, version, state: null, taken: null, isRefused: true }, page: this.room.page, results: null };
    }
  }

  /** This seat has no board in that round. @param {Copy} copy @returns {Loss[]} */
  giveUp(copy) {
    this.storage.remove(this.keyOf(copy.round));
    return this.hasNews(copy) ? [{ why: "move_refused" }] : [];
  }

  /** Take over the host's game, with those of this phone's moves that still fit. @param {Copy} copy @param {HostsGame} game */
  settle(copy, game) {
    const theirs = game.state ?? copy.base, isPad = game.names.length > 1 && !copy.takesTurns;
    const base = copy.sent && copy.sent.id === game.taken ? copy.sent.state : copy.base;
    const { state, losses } = this.merged({ base, mine: copy.mine, theirs }, game, isPad);
    let written = isPad ? [...new Set([...copy.written, ...changedBoxes(stateIn(copy.base), stateIn(base))])] : [];
    if (isPad && game.version && theirs !== base) {
      const before = stateIn(base), changed = changedBoxes(before, stateIn(theirs));
      for (const box of written.filter((each) => changed.includes(each) && before.entries[each])) {
        losses.push({ why: "entry_changed", box, text: before.entries[box] });
      }
      written = written.filter((box) => !changed.includes(box));
    }
    this.keep({ ...copy, names: game.names, version: game.version, base: theirs, sent: null, mine: state, written });
    return losses;
  }

  /**
   * @param {{base: string, mine: string, theirs: string}} states @param {HostsGame} game @param {boolean} isPad
   * @returns {{state: string, losses: Loss[]}}
   */
  merged(states, game, isPad) {
    const { base, mine, theirs } = states, /** @type {Loss[]} */ refused = [{ why: "move_refused" }];
    if (game.isRefused) return { state: theirs, losses: refused };
    // A host with no version has lost the game's file, and gets this copy.
    if (theirs === base || !game.version) return { state: mine, losses: [] };
    if (mine === base || mine === theirs) return { state: theirs, losses: [] };
    return isPad ? mergedPad(states, this.name) : { state: theirs, losses: refused };
  }
}
