// @ts-check
// Who is up on a pad with dice: whoever has had the fewest turns, from left to right.
//
// The boxes tell how many turns a player has had, so this survives Undo, corrections and reopening.
// The board's memory only adds the moves that were `missed`, as by passing.

/**
 * `takes` has the formula of each box that a roll fills, by its id.
 * @typedef {PadTable & CupBoard["table"] & {takes: Object<string, TakesChoice[]>}} RollingTable
 * @typedef {CupBoard & {
 *   table: RollingTable, words: Object<string, unknown>, memory: {missed?: Object<number, number>}
 * }} RollingBoard
 * @typedef {ReturnType<typeof padTally>} PadTally
 */

var TurnOrder = (function () {
  /** @param {RollingTable} table */
  function rolledCells(table) {
    return table.cells.filter(function (cell) { return Object.prototype.hasOwnProperty.call(table.takes, cell.id); });
  }

  /**
   * List the boxes that a player has yet to fill with a roll.
   * @param {RollingBoard} board @param {PadTally} tally @param {number} player
   */
  function openCells(board, tally, player) {
    return rolledCells(board.table).filter(function (cell) {
      var field = padField(cell, player);
      return !board.has(field) && tally.closedFields.indexOf(field) < 0;
    });
  }

  /** @param {RollingBoard} board @param {number} player */
  function turnsOf(board, player) {
    var made = rolledCells(board.table).filter(function (cell) { return board.has(padField(cell, player)); });
    return Math.floor((made.length + ((board.memory.missed || {})[player] || 0)) / board.table.cup.moves);
  }

  /**
   * List who may use the next roll. Without names, only the first round shows how many play. So
   * until it is over, both the next blank column and the first player are up.
   * @param {RollingBoard} board @param {PadTally} tally @returns {number[]}
   */
  function playersUp(board, tally) {
    var rollers = DiceCup.turnOf(board).players;
    if (rollers) return rollers;
    if (tally.isFinished && !tally.isFull) return [];
    var columns = board.table.teams.map(function (team, index) {
      return { player: index + 1, turns: turnsOf(board, index + 1), isKnown: tally.takingPart.indexOf(index + 1) >= 0 };
    });
    var round = Math.max.apply(null, columns.map(function (column) { return column.isKnown ? column.turns : 0; }));
    var newcomer = columns.filter(function (column) { return !column.isKnown && !column.turns; })[0];
    var queue = columns.filter(function (column) {
      var mayPlay = !tally.hasNames && column.turns >= round - 1 && (column.turns > 0 || column === newcomer);
      return (column.isKnown || mayPlay) && openCells(board, tally, column.player).length > 0;
    }).sort(function (one, other) { return one.turns - other.turns || one.player - other.player; });
    var firstKnown = queue.map(function (column) { return column.isKnown; }).indexOf(true);
    return queue.slice(0, firstKnown + 1 || queue.length).map(function (column) { return column.player; });
  }

  /**
   * Let the roll that waits stay with these players, whatever is written or erased meanwhile.
   * @param {RollingBoard} board @param {number[]} players
   */
  function keepFor(board, players) {
    board.memory.roll = DiceCup.turnOf(board);
    board.memory.roll.players = players;
  }

  /** @param {RollingBoard} board @param {PadTally} tally */
  function noteMissedMoves(board, tally) {
    var player = playersUp(board, tally)[0], count = board.table.cup.moves - DiceCup.turnOf(board).made;
    if (!player || count <= 0) return;
    var missed = board.memory.missed || /** @type {Object<number, number>} */ ({});
    missed[player] = (missed[player] || 0) + count;
    board.memory.missed = missed;
  }

  return { rolledCells: rolledCells, openCells: openCells, playersUp: playersUp, keepFor: keepFor, noteMissedMoves: noteMissedMoves };
})();
