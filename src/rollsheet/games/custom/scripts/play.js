// @ts-check
// Playing a custom game on screen: the handlers that runtime/moves.js and dice/cup.js list.

/** @type {{games: Object<string, object>}} */ (Rollsheet).games.custom = (function () {
  var sheetOf = CustomSheets.of;

  var game = {
    buttons: { end_turn: /** @param {CustomBoard} board @returns {string} */ function (board) { return DiceCup.pass(board, game); } },
    looks: ["arrangement"],
    refusalsComeFirst: true,
    sheetOf: sheetOf,
    roll: DiceCup.roll,
    choices: CustomWriting.choices,
    mark: CustomWriting.typeTurns,
    adopt: CustomWriting.adopt,
    afterAdopting: CustomWriting.catchUp,
    spelled: CustomTyping.spelled,
    toggled: CustomTyping.toggled,
    isTickKey: CustomTyping.isTickKey,
    takesKey: CustomTyping.takesKey,
    takesOneKey: CustomTyping.takesOneKey,
    ending: CustomStatus.ending,
    whyBroken: CustomStatus.whyBroken,
    keyHelp: CustomStatus.keyHelp,

    /** @param {CustomBoard} board @param {string} field @param {string} text @returns {CustomOutcome} */
    enter: function (board, field, text) {
      return CustomWriting.enter(board, game, field, text);
    },

    /** @param {CustomBoard} board @param {string} field @returns {CustomOutcome} */
    place: function (board, field) {
      return CustomWriting.place(board, game, field);
    },

    /** @param {CustomBoard} board @param {number} room @returns {string[]} */
    prompt: function (board, room) {
      return CustomStatus.prompt(board, game, room);
    },

    /** @param {CustomBoard} board */
    fits: function (board) {
      return sheetOf(board).fitting(board).length > 0;
    },

    /** @param {CustomBoard} board */
    fitting: function (board) {
      var sheet = sheetOf(board);
      if (board.table.cup.isLoose || !DiceCup.faces(board) || sheet.breach() || sheet.isOver(board)) return [];
      return sheet.fitting(board).map(function (space) { return space.field; });
    },

    /** @param {CustomBoard} board */
    movesMade: function (board) {
      return sheetOf(board).movesMade();
    },

    /** @param {CustomBoard} board */
    turns: function (board) {
      return board.table.dice.length ? sheetOf(board).position.turns : sheetOf(board).movesMade();
    },

    /** @param {CustomBoard} board */
    isComplete: function (board) {
      var sheet = sheetOf(board);
      return sheet.isOver(board) && sheet.tally(board).isFull && !sheet.tally(board).troubles.length;
    },

    /** @param {CustomBoard} board */
    brokenAt: function (board) {
      var breach = sheetOf(board).breach();
      return breach ? breach.space.field : null;
    },

    /** @param {CustomBoard} board */
    tally: function (board) {
      if (CustomStatus.isBegun(board)) board.results = sheetOf(board).tally(board).results;
    }
  };
  return game;
})();
