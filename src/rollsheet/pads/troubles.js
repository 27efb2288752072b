// @ts-check
// Fitting what is wrong with a pad into its status line.

var PadTroubles = (function () {
  var words = /** @type {{widthOf: (text: string) => number}} */ (/** @type {unknown} */ (Rollsheet));
  var LEAST_KEPT = 16; // letters. With fewer, the advice would seem to be about another sentence

  /**
   * Join what is wrong to the first advice that fits beside it, or else leave the advice out. Only
   * if that is too wide as well is it cut short, and then the last advice shows that it matters.
   * @param {string} what @param {string[]} advice @param {number} room
   */
  function fitted(what, advice, room) {
    var lines = advice.map(function (sentence) { return what + " " + sentence; }).concat(what);
    var whole = lines.filter(function (line) { return words.widthOf(line) <= room; })[0];
    if (whole) return whole;
    var end = "... " + advice[advice.length - 1], start = what;
    while (start && words.widthOf(start + end) > room) start = start.slice(0, -1);
    if (start.length < LEAST_KEPT) return what;
    // Cutting may leave half of a character that takes two places.
    return start.replace(/[\s\ud800-\udbff]+$/, "") + end;
  }

  return { fitted: fitted };
})();
