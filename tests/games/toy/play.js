// The toy game's rules, for the engine in runtime/moves.js.

Rollsheet.games.toy = {
  buttons: {},
  adopt: function () {},
  brokenAt: function () {},
  roll: function () {
    return null;
  },
  write: function (board, space, number) {
    board.set(space, number);
    return {};
  },
  tally: function (board) {
    var sum = 0;
    board.table.spaces.forEach(function (space) {
      sum += board.number(space) * board.table.weights[space];
    });
    if (!board.isBlank()) board.showResult("sum", sum);
  },
  ending: function (board) {
    return board.table.spaces.every(board.has, board) ? board.say("finished", board.results) : "";
  },
  prompt: function (board) {
    return [board.say("prompt")];
  }
};
