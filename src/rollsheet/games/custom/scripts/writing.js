// @ts-check
// Making, correcting and refusing the entries of a custom game.

/** @typedef {{refused?: string, news?: string}} CustomOutcome */

var CustomWriting = (function () {
  var typed = /** @type {TypedNumbers} */ (/** @type {unknown} */ (Rollsheet));
  var sheetOf = CustomSheets.of, spaceAt = CustomSheets.spaceAt;

  /** @param {CustomBoard} board @param {CustomSpace} space @param {string} sentence */
  function refused(board, space, sentence) {
    return { refused: CustomStatus.refusal(board, space.area, sentence) };
  }

  /**
   * Say why nothing can be written in an area now, if that is so.
   * @param {CustomBoard} board @param {CustomArea} area @returns {?CustomOutcome}
   */
  function whyShut(board, area) {
    if (area.isFree) return null;
    if (sheetOf(board).isOver(board)) return { refused: "" };
    return DiceCup.needsRoll(board) ? { refused: board.say("roll_first") } : null;
  }

  /** @param {CustomBoard} board @param {CupGame<CustomBoard>} game @param {CustomMove} move */
  function make(board, game, move) {
    var before = sheetOf(board).total(board);
    sheetOf(board).write(board, move);
    if (!move.space.area.isFree) DiceCup.afterMove(board, game, move.taken);
    var after = sheetOf(board).total(board), gain = before && after ? after.number - before.number : 0;
    return { news: gain > 0 && gain % 1 === 0 ? board.say("scored", { count: gain }) : "" };
  }

  /**
   * @param {CustomBoard} board @param {CupGame<CustomBoard>} game @param {CustomSpace} space @param {number} value
   * @returns {CustomOutcome}
   */
  function write(board, game, space, value) {
    var shut = whyShut(board, space.area), sheet = sheetOf(board);
    if (shut) return shut;
    var move = CustomRules.wanted(space, sheet.offersIn(board, space.area)).filter(function (each) { return each.value === value; })[0];
    if (!move) return refused(board, space, board.say("not_the_roll"));
    var rule = CustomRules.brokenRule(sheet.position, space, value);
    return rule ? refused(board, space, space.area.refusals[rule]) : make(board, game, move);
  }

  /**
   * An entry can be changed where no roll was spent on it, unless others have come to depend on it.
   * @param {CustomBoard} board @param {CustomSpace} space @param {string} text @returns {CustomOutcome}
   */
  function correct(board, space, text) {
    var old = board.text(space.field), wasBroken = Boolean(sheetOf(board).breach());
    if (!wasBroken && !space.area.isFree && !board.table.cup.isLoose) return { refused: board.say("written") };
    board.set(space.field, text);
    if (wasBroken) catchUp(board);
    var breach = wasBroken ? null : sheetOf(board).breach();
    if (!breach) return {};
    board.set(space.field, old);
    return refused(board, breach.space, breach.space.area.refusals[breach.rule]);
  }

  /**
   * @param {CustomBoard} board @param {CupGame<CustomBoard>} game @param {string} field @param {string} text
   * @returns {CustomOutcome}
   */
  function enter(board, game, field, text) {
    var table = board.table, space = spaceAt(table, field);
    if (!space) return PadBoxes.enter(board, table.pad, sheetOf(board).tally(board).closedFields, field, text);
    var value = CustomEntries.read(table, space, text);
    if (value === null && !CustomEntries.isBlank(table, space, text)) return refused(board, space, space.area.taken);
    var spelling = value === null ? "" : CustomEntries.textOf(table, space.area, value);
    if (spelling === board.text(field)) return { refused: "" };
    if (value === null || board.has(field) || sheetOf(board).breach()) return correct(board, space, spelling);
    return write(board, game, space, value);
  }

  /**
   * List the texts that can be written in an empty space now.
   * @param {CustomBoard} board @param {string} field @returns {string[]}
   */
  function choices(board, field) {
    var space = spaceAt(board.table, field), sheet = sheetOf(board);
    if (!space || whyShut(board, space.area)) return [];
    return CustomRules.movesAt(sheet.position, space, sheet.offersIn(board, space.area)).map(function (move) {
      return CustomEntries.textOf(board.table, move.space.area, move.value);
    });
  }

  /**
   * A click writes the roll if only one entry fits. Otherwise it says which do, or why none does.
   * @param {CustomBoard} board @param {CupGame<CustomBoard>} game @param {string} field @returns {CustomOutcome}
   */
  function place(board, game, field) {
    var space = spaceAt(board.table, field), sheet = sheetOf(board);
    if (!space || board.has(field)) return { refused: "" };
    var texts = choices(board, field), offered = sheet.offersIn(board, space.area);
    if (texts.length === 1 && offered) return enter(board, game, field, texts[0]);
    if (texts.length) return { refused: CustomStatus.choice(board, texts) };
    var wanted = CustomRules.wanted(space, offered)[0];
    return wanted ? write(board, game, space, wanted.value) : refused(board, space, board.say("not_the_roll"));
  }

  /**
   * Those who play with real dice may count the turns themselves, but not fewer than the entries took.
   * @param {CustomBoard} board @param {string} field @param {string} text @returns {CustomOutcome}
   */
  function typeTurns(board, field, text) {
    if (board.memory.hasRolled || "series" in board.table) return { refused: board.say("worked_out") };
    var cup = board.table.cup, count = !text || typed.isDash(text) ? 0 : typed.numberIn(text);
    var earlier = cup.isLoose ? 0 : sheetOf(board).movesMade() - DiceCup.turnOf(board).made;
    var range = { least: Math.ceil(earlier / cup.moves), most: board.table.mostTurns };
    if (count === null || count < range.least || count > range.most) return { refused: board.say("bad_turns", range) };
    if (count === (board.number(field) || 0)) return { refused: "" };
    board.set(field, count || "");
    return {};
  }

  /**
   * Tidy what was filled in where no script ran.
   * @param {CustomBoard} board
   */
  function adopt(board) {
    board.table.spaces.filter(board.has, board).forEach(function (field) {
      board.set(field, CustomTyping.spelled(board.table, field, board.text(field)));
    });
    if (board.memory.thrown) return;
    // The sheet has lost track of any throws. So no die is held, and a series rolls anew.
    if ("series" in board.table) board.clearDice();
    (DiceCup.faces(board) || []).forEach(function (face, place) { board.set(board.table.dice[place], face[0]); });
  }

  /**
   * Count the turns of entries that the sheet didn't see made. Any that are left over have begun a turn.
   * @param {CustomBoard} board
   */
  function catchUp(board) {
    delete board.memory.roll;
    var sheet = sheetOf(board), turns = sheet.position.turns, made = sheet.movesMade() - turns * board.table.cup.moves;
    board.table.marks.forEach(function (field) { board.set(field, turns || ""); });
    if (made > 0 && !board.table.cup.isLoose) board.memory.roll = { throws: 0, made: made, spent: [0] };
  }

  return { enter: enter, choices: choices, place: place, typeTurns: typeTurns, adopt: adopt, catchUp: catchUp };
})();
