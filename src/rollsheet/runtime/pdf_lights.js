// @ts-check
// Showing the bars of lights.py in the spaces where a roll fits.

var PdfLights = (function () {
  var HIDDEN = 1, ON_SCREEN_ONLY = 2; // the values of display.hidden and display.noPrint

  /** @typedef {{getField: (name: string) => ?{display: number}}} ReadersDocument */
  /** @type {Object<string, string[]>} by board, the spaces that are lit. Asking a reader is slow. */
  var lit = {};

  /** @param {ReadersDocument} doc @param {string} board @param {string} space */
  function lightOf(doc, board, space) {
    return doc.getField(board + "." + space + "_light");
  }

  /** @param {string[]} spaces @param {string[]} others */
  function without(spaces, others) {
    /** @type {Object<string, boolean>} */
    var isOther = {};
    others.forEach(function (space) { isOther[space] = true; });
    return spaces.filter(function (space) { return !isOther[space]; });
  }

  /**
   * Light these spaces of a board, and no others.
   * @param {ReadersDocument} doc @param {string} board @param {{spaces: string[]}} table @param {string[]} spaces
   */
  function show(doc, board, table, spaces) {
    /** @param {number} display @param {string} space */
    function set(display, space) {
      var light = lightOf(doc, board, space);
      if (light) light.display = display;
    }
    // At first, Firefox says of every light that it is on.
    var mayBeLit = lit[board] || table.spaces.filter(function (space) {
      var light = lightOf(doc, board, space);
      return light && light.display !== HIDDEN;
    });
    without(mayBeLit, spaces).forEach(set.bind(null, HIDDEN));
    without(spaces, lit[board] || []).forEach(set.bind(null, ON_SCREEN_ONLY));
    lit[board] = spaces;
  }

  return { show: show };
})();
