// Plays steps on a custom game's board, as a host does, and tells how it stands after each.

Rollsheet.drive = function (table, words, steps) {
  var game = Rollsheet.games.custom, stored = "", faces = [];
  Math.random = function () { return faces.shift(); };

  var verbs = {
    look: function () {},
    click: function (moves, name) { moves.click(name); },
    type: function (moves, name, text) { moves.type(name, text); },
    roll: function (moves, chances, held) {
      table.dice.forEach(function (die, place) {
        if (DiceCup.isHeld(moves.board, die) !== held[place]) moves.click(die);
      });
      faces = chances.filter(function (chance, place) { return !held[place]; });
      moves.click("roll");
    },
    open: function (moves, values) {
      moves.adopt(function (name) { return values[name] || ""; });
    }
  };

  return steps.map(function (step) {
    var board = new Rollsheet.Board(table, words, step[0] === "open" ? "" : stored);
    var moves = new Rollsheet.Moves(board, game), choices = step[0] === "type" ? game.choices(board, step[1]) : [];
    verbs[step[0]](moves, step[1], step[2]);
    moves.tally();
    stored = board.stored();
    var broken = game.brokenAt(board);
    return {
      entries: board.entries,
      results: board.results,
      refusal: moves.refusal || "",
      choices: choices,
      fitting: game.fitting(board),
      broken: broken,
      isOver: !broken && game.ending(board) !== ""
    };
  });
};
