// @ts-check
// What a custom game's status line says.

var CustomStatus = (function () {
  var runtime = /** @type {{widthOf: (text: string) => number, keys: {isKey: (key: string) => boolean}}} */ (/** @type {unknown} */ (Rollsheet));
  var MOST_LISTED = 12, LISTED_BEFORE_A_GAP = 4;
  var sheetOf = CustomSheets.of;

  /** @param {CustomBoard} board @param {CustomSpace} space */
  function placeOf(board, space) {
    var area = space.area;
    return board.say(area.height > 1 ? "place" : "place_on_track", { area: area.name, row: space.row + 1, column: space.column + 1 });
  }

  /**
   * Name the rule by which an area refuses an entry. If there is no room for both, the rule matters.
   * @param {CustomBoard} board @param {CustomArea} area @param {string} rule is a sentence
   */
  function refusal(board, area, rule) {
    var named = board.say("refused", { row: area.name, rule: rule });
    return runtime.widthOf(named) <= board.table.statusWidth ? named : rule;
  }

  /** @param {CustomBoard} board @param {string[]} texts are those that a space takes now */
  function choice(board, texts) {
    var listed = texts.length <= MOST_LISTED ? texts.join(", ") : texts.slice(0, LISTED_BEFORE_A_GAP).join(", ") + " ... " + texts[texts.length - 1];
    return board.say("choose", { values: listed });
  }

  /** @param {CustomBoard} board */
  function whyBroken(board) {
    var breach = /** @type {CustomBreach} */ (sheetOf(board).breach()), area = breach.space.area;
    var where = board.say("broken_entry", { place: placeOf(board, breach.space) });
    var rule = area.refusals[breach.rule] || area.taken, advice = board.say("correct_it");
    var isShort = runtime.widthOf([where, rule, advice].join(" ")) <= board.table.statusWidth;
    return [[where].concat(isShort ? [rule] : [], advice).join(" ")];
  }

  /**
   * Say what must be corrected in the rows, or give "".
   * @param {CustomBoard} board @param {number} room
   */
  function troubleWithRows(board, room) {
    var trouble = sheetOf(board).tally(board).troubles[0];
    return trouble ? PadTroubles.fitted(PadTroubles.whatIsWrong(board, board.table.pad, trouble), [board.say("correct_it")], room) : "";
  }

  /** @param {CustomBoard} board @returns {string} */
  function ending(board) {
    var sheet = sheetOf(board);
    if (!sheet.isOver(board)) return "";
    var over = board.say("over"), total = sheet.total(board);
    var trouble = troubleWithRows(board, board.table.statusWidth - runtime.widthOf(over + " "));
    if (trouble || !sheet.tally(board).isFull) return over + " " + (trouble || board.say("fill_in"));
    if (total && total.number % 1 === 0) return board.say("finished", { count: total.number });
    return total ? over + " " + board.say("score", { total: total.text }) : over;
  }

  /**
   * Name the one space or the areas where the roll fits. Not every reader, or player, sees lights.
   * @param {CustomBoard} board
   */
  function whereItFits(board) {
    var sheet = sheetOf(board), spaces = board.words.fits_in && !board.table.cup.isLoose ? sheet.fitting(board) : [];
    if (spaces.length === 1) return [board.say("fits_in", { places: placeOf(board, spaces[0]) })];
    var areas = sheet.forMoves.filter(function (area) { return spaces.some(function (space) { return space.area === area; }); });
    if (!areas.length || areas.length === sheet.forMoves.length) return [];
    return [board.say("fits_in", { places: areas.map(function (area) { return area.name; }).join(", ") })];
  }

  /** @param {CustomBoard} board */
  function isBegun(board) {
    return board.table.spaces.some(board.has, board) || sheetOf(board).position.turns > 0;
  }

  /** @param {CustomBoard} board @param {CupGame<CustomBoard>} game @param {number} room @returns {string[]} */
  function prompt(board, game, room) {
    var trouble = troubleWithRows(board, room), total = !trouble && isBegun(board) && sheetOf(board).total(board);
    var score = total ? [board.say("score", { total: total.text })] : [], placing = board.say("placing");
    var hints = board.table.dice.length ? DiceCup.prompt(board, game, placing) : [placing];
    return [trouble].concat(DiceCup.faces(board) ? hints.concat(whereItFits(board), score) : score.concat(hints));
  }

  /** @param {CustomBoard} board @param {string} field */
  function keyHelp(board, field) {
    var letters = CustomTyping.initials(board.table, field).filter(runtime.keys.isKey);
    return [board.say("keys")].concat(
      letters.length ? [board.say("keys_of_symbols", { letters: letters.join(", ").toUpperCase() })] : [],
      board.table.buttons.indexOf("end_turn") >= 0 ? [board.say("key_to_end_turn")] : []
    );
  }

  return { refusal: refusal, choice: choice, whyBroken: whyBroken, ending: ending, isBegun: isBegun, prompt: prompt, keyHelp: keyHelp };
})();
