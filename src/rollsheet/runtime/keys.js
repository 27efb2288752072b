// Playing without a mouse. Scripts hear of letters typed in text fields, but not of arrow keys.

Rollsheet.keys = (function () {
  var BUTTONS = { r: "roll", u: "undo", n: "new" };
  var OWN_BUTTON = "z"; // the key for a game's own button, if it has one
  var DIRECTIONS = { w: [0, 1], a: [-1, 0], s: [0, -1], d: [1, 0] };
  // What the same keys type on a Russian or Ukrainian keyboard.
  var CYRILLIC = {
    "\u043a": "r", "\u0433": "u", "\u0442": "n", "\u044f": "z",
    "\u0446": "w", "\u0444": "a", "\u044b": "s", "\u0456": "s", "\u0432": "d"
  };
  var SIDEWAYS_COST = 3; // keeps to a row or column while it has boxes

  function keyOf(typed) {
    var letter = String(typed).toLowerCase();
    return letter.length === 1 && CYRILLIC[letter] || letter;
  }

  // The box that lies nearest in a direction, or in any if there is none. centerOf gives [x, y].
  function nearest(board, from, centerOf, direction) {
    var here = centerOf(from), best = null, least = Infinity;
    board.table.dice.concat(board.table.spaces).forEach(function (name) {
      var there = centerOf(name), x = there[0] - here[0], y = there[1] - here[1];
      if (board.table.isTurned) {
        x = there[1] - here[1];
        y = here[0] - there[0];
      }
      var ahead = direction ? x * direction[0] + y * direction[1] : Math.abs(x) + Math.abs(y);
      var aside = direction ? Math.abs(x * direction[1] - y * direction[0]) : 0;
      if (ahead > 5 && ahead + SIDEWAYS_COST * aside < least) {
        least = ahead + SIDEWAYS_COST * aside;
        best = name;
      }
    });
    return best;
  }

  return {
    nearest: nearest,
    keyOf: keyOf,

    isKey: function (typed) {
      return /^[runzwasd? ]$/.test(keyOf(typed));
    },

    // A key was pressed in the field with this name.
    press: function (moves, name, typed, centerOf) {
      var board = moves.board, key = keyOf(typed);
      var button = key === OWN_BUTTON ? Object.keys(moves.game.buttons)[0] : BUTTONS[key];
      board.byKeys = true;
      moves.next = null;
      if (DIRECTIONS[key]) moves.next = nearest(board, name, centerOf, DIRECTIONS[key]);
      else if (key === " " && board.table.cup && DiceCup.hold(board, name)) moves.announce("");
      else if (key === " " && board.table.spaces.indexOf(name) >= 0 && moves.game.roll(board)) moves.click(name);
      else if (key === " ") moves.announce("");
      else if (board.table.buttons.indexOf(button) >= 0) moves.click(button);
      else {
        moves.announce("");
        moves.listKeys(name);
      }
    }
  };
})();
