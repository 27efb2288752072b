// @ts-check
// How a custom sheet stands. One event asks many times, and a move changes little, so this keeps it.

/**
 * @typedef {CupBoard & {
 *   table: CustomTable, words: Object<string, unknown>, results: Object<string, string>, changes: number
 * }} CustomBoard
 */

/** @param {CustomTable} table */
function customSheet(table) {
  var design = CustomPositions.designOf(table);
  /** @type {CustomPosition} */
  var position = { design: design, entries: design.spaces.map(function (space) { return space.given; }), turns: 0 };
  var supply = CustomPositions.supply.bind(null, position), columns = padColumns(table.pad, supply);
  var forMoves = design.areas.filter(function (area) { return !area.isFree; });
  var texts = design.spaces.map(function () { return ""; });
  /** @type {CustomSpace[]} those whose text is no entry */
  var unreadable = [];
  /** @type {{breach?: ?CustomBreach, tally?: ReturnType<typeof padTally>, hasMove?: boolean, roll?: string, fitting?: CustomSpace[]}} */
  var known = {};
  var movesMade = 0;
  /** @type {{entries?: object, changes?: number}} */
  var lastRead = {};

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
    if (lastRead.entries === board.entries && lastRead.changes === board.changes) return;
    lastRead = { entries: board.entries, changes: board.changes };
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
    if (!table.marks.length) return; // no formula counts them
    known = { breach: known.breach };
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
      known.hasMove = forMoves.some(function (area) { return area.spaces.some(CustomRules.testForMoves(position, area, null)); });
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

  /**
   * List the spaces where the roll that waits can be written.
   * @param {CustomBoard} board
   */
  function fitting(board) {
    var roll = JSON.stringify([DiceCup.roll(board), DiceCup.turnOf(board).spent]);
    if (known.fitting && known.roll === roll) return known.fitting;
    known.roll = roll;
    known.fitting = forMoves.reduce(function (found, area) {
      return found.concat(area.spaces.filter(CustomRules.testForMoves(position, area, offersIn(board, area))));
    }, /** @type {CustomSpace[]} */ ([]));
    return known.fitting;
  }

  /** @param {CustomBoard} board @returns {?{number: number, text: string}} */
  function total(board) {
    var pad = table.pad, number = tally(board).totalOf(1);
    return number && { number: number.top / number.bottom, text: PadEntries.written(number, pad.cells[Number(pad.total)], pad) };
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
    total: total,
    offersIn: offersIn,
    fitting: fitting,
    forMoves: forMoves,
    movesMade: function () { return movesMade; }
  };
}

var CustomSheets = (function () {
  var latest = /** @type {?ReturnType<typeof customSheet>} */ (null);

  /** @param {CustomTable} table */
  function sheetFor(table) {
    if (!latest || latest.design.table.places !== table.places) latest = customSheet(table);
    return latest;
  }

  /**
   * Give the sheet as this board stands now.
   * @param {CustomBoard} board
   */
  function of(board) {
    var sheet = sheetFor(board.table);
    sheet.readSpaces(board);
    sheet.setTurns(DiceCup.turns(board, { movesMade: sheet.movesMade }));
    return sheet;
  }

  /** @param {CustomTable} table @param {string} field @returns {CustomSpace | undefined} */
  function spaceAt(table, field) {
    return sheetFor(table).design.byField[field];
  }

  return { of: of, spaceAt: spaceAt };
})();
