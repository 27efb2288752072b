// @ts-check
// How a custom sheet stands. One event asks many times, and a move changes little, so this keeps it.

/** @typedef {CupBoard & {table: CustomTable, names: Object<string, string>, results: Object<string, string>}} CustomBoard */

/** @param {CustomTable} table */
function customSheet(table) {
  var design = CustomPositions.designOf(table);
  /** @type {CustomPosition} */
  var position = { design: design, entries: design.spaces.map(function (space) { return space.given; }), turns: 0 };
  var supply = CustomPositions.supply.bind(null, position), columns = padColumns(table.pad, supply);
  var texts = design.spaces.map(function () { return ""; });
  /** @type {CustomSpace[]} those whose text is no entry */
  var unreadable = [];
  /** @type {{breach?: ?CustomBreach, tally?: ReturnType<typeof padTally>, hasMove?: boolean}} */
  var known = {};
  var movesMade = 0;

  /** @param {CustomSpace} space @param {string} text */
  function take(space, text) {
    var entry = text ? CustomEntries.read(table, space, text) : null;
    if (!space.area.isFree) movesMade += Number(entry !== null) - Number(position.entries[space.index] !== null);
    texts[space.index] = text;
    position.entries[space.index] = entry;
    unreadable = unreadable.filter(function (other) { return other !== space; });
    if (entry === null && !CustomEntries.isBlank(table, space, text)) unreadable.push(space);
    known = {};
    columns.outdateSupplied();
  }

  /** @param {CustomBoard} board */
  function readSpaces(board) {
    for (var index = 0; index < design.openSpaces.length; index++) {
      var space = design.openSpaces[index], text = board.entries[space.field] || "";
      if (text !== texts[space.index]) take(space, text);
    }
  }

  /**
   * Write an entry that the rules allow. A sheet that was sound stays so, and needs no new check.
   * @param {CustomBoard} board @param {CustomMove} move
   */
  function write(board, move) {
    var wasSound = known.breach === null;
    board.set(move.space.field, CustomEntries.textOf(table, move.space.area, move.value));
    take(move.space, board.text(move.space.field));
    if (wasSound) known.breach = null;
  }

  /** Find an entry that breaks a rule. Its rule is "" if the space never takes that text. */
  function breach() {
    if (unreadable.length) return { space: unreadable.slice().sort(function (a, b) { return a.index - b.index; })[0], rule: "" };
    if (known.breach === undefined) known.breach = CustomOrder.firstBreach(position) || null;
    return known.breach;
  }

  /** @param {number} turns */
  function setTurns(turns) {
    if (turns === position.turns) return;
    position.turns = turns;
    delete known.tally;
    columns.outdateSupplied();
  }

  /** @param {CustomBoard} board */
  function tally(board) {
    if (columns.update(board.entries, {}) || !known.tally) known.tally = padTally(table.pad, columns);
    return known.tally;
  }

  /** @param {CustomBoard} board */
  function isOver(board) {
    tally(board);
    var ends = table.pad.ends === null ? null : columns.workedOut(table.pad.ends, 1).number;
    if (ends && ends.top) return true;
    if (known.hasMove === undefined) {
      known.hasMove = design.openSpaces.some(function (space) {
        return !space.area.isFree && CustomRules.hasMoveAt(position, space, null);
      });
    }
    return !known.hasMove;
  }

  /**
   * List what the roll that waits offers in an area. Give null if any entry will do.
   * @param {CustomBoard} board @param {CustomArea} area
   */
  function offersIn(board, area) {
    return area.takes && DiceCup.faces(board) ? Takes.offers(board, area.takes, supply) : null;
  }

  return {
    design: design,
    position: position,
    readSpaces: readSpaces,
    setTurns: setTurns,
    write: write,
    breach: breach,
    tally: tally,
    isOver: isOver,
    offersIn: offersIn,
    movesMade: function () { return movesMade; }
  };
}
