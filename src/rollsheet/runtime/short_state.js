// @ts-check
// The state of a pad or a custom game as its PDF keeps it: without the entries, which stand in the boxes anyway.
//
// A reader lays out even a hidden field's text, so a long one would slow down each entry. A
// checksum takes the entries' place, and shows whether a box has changed where no script ran.

var ShortState = (function () {
  var PRIME = 4294967291, ONLY_RESTARTED = JSON.stringify({ memory: { restarted: true } });

  /** @typedef {{spaces: string[], dice: string[], marks: string[]}} Boxes */

  /** @param {Boxes} table */
  function namesIn(table) {
    return table.spaces.concat(table.dice, table.marks);
  }

  /** @param {Boxes} table @param {Object<string, string>} entries */
  function checksum(table, entries) {
    var text = namesIn(table).map(function (name) { return entries[name] || ""; }).join("|"), sum = 0;
    for (var index = 0; index < text.length; index++) sum = (sum * 257 + text.charCodeAt(index)) % PRIME;
    return sum;
  }

  /** @param {string} whole @param {Boxes} table */
  function shortened(whole, table) {
    if (!whole) return "";
    var state = JSON.parse(whole);
    state.checksum = checksum(table, state.entries);
    delete state.entries;
    return JSON.stringify(state);
  }

  /**
   * Put the entries back. If the boxes no longer hold them, keep only that a series was restarted.
   * @param {string} short @param {Boxes} table @param {(name: string) => string} textIn
   */
  function restored(short, table, textIn) {
    if (!short) return "";
    /** @type {{entries: Object<string, string>, checksum?: number, memory?: {restarted?: boolean}}} */
    var state;
    try {
      state = JSON.parse(short) || {};
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      return "";
    }
    state.entries = {};
    namesIn(table).forEach(function (name) {
      var text = textIn(name);
      if (text) state.entries[name] = text;
    });
    if (state.checksum === checksum(table, state.entries)) return JSON.stringify(state);
    return state.memory && state.memory.restarted ? ONLY_RESTARTED : "";
  }

  /** @param {string} state is what `restored` gave */
  function hasLostEntries(state) {
    return !state || state === ONLY_RESTARTED;
  }

  return { shortened: shortened, restored: restored, hasLostEntries: hasLostEntries };
})();
