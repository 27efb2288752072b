// @ts-check
// A layout's own dice through a turn: throwing, holding, typing and passing.
//
// runtime/moves.js hands the dice over to this file if a board's table has a "cup". The box of a
// die shows its face, in square brackets while it is held. The game has more handlers:
//
//   fits(board)        whether the roll that waits can be written anywhere
//   movesMade(board)   if it counts turns: how many of its entries have each taken a move
//
// A game that has several players and never stops, as a pad, also has these:
//
//   hasTurnsLeft(board)     whether anybody is still to roll
//   beforeTurnEnds(board)   the turn's dice are about to be cleared

/**
 * The dice, as script.py writes them. `names` has the places of the dice that formulas name.
 * @typedef {{
 *   dice: {faces: Face[], name: string}[], names: Object<string, number[]>,
 *   throws: number, moves: number, mayPass: boolean, usesUp: boolean, isLoose: boolean
 * }} Cup
 *
 * The turn so far. Each number in `spent` is a set of dice that its entries may have used up.
 * A pad notes the `players` whose roll it is.
 * @typedef {{throws: number, made: number, spent: number[], players?: number[]}} CupTurn
 *
 * What runtime/board.js makes. `hasRolled` says that this game is played with the sheet's dice.
 * @typedef {{
 *   table: {cup: Cup, dice: string[], marks: string[], series?: number},
 *   entries: Object<string, string>, history: object[],
 *   memory: {roll?: CupTurn, thrown?: boolean, typed?: boolean, hasRolled?: boolean, turns?: number},
 *   text: (name: string) => string, number: (name: string) => ?number, has: (name: string) => boolean,
 *   set: (name: string, value: string | number) => void, say: (key: string, values?: object) => string,
 *   clearDice: () => void, snapshot: () => object, remember: (before: object) => object
 * }} CupBoard
 */

/**
 * @template {CupBoard} B
 * @typedef {{
 *   fits: (board: B) => boolean, ending: (board: B) => string, movesMade?: (board: B) => number,
 *   hasTurnsLeft?: (board: B) => boolean, beforeTurnEnds?: (board: B) => void
 * }} CupGame
 */

var DiceCup = (function () {
  var HELD = /^\[(.*)\]$/, TURNS = "turns";
  var series = /** @type {{rollOfSeries: (table: object, place: number) => number[]}} */ (/** @type {unknown} */ (Rollsheet));

  /** @param {CupBoard} board @returns {CupTurn} */
  function turnOf(board) {
    return board.memory.roll || { throws: 0, made: 0, spent: [0] };
  }

  /** @param {CupBoard} board @param {string} die */
  function isHeld(board, die) {
    return HELD.test(board.text(die));
  }

  /** @param {CupBoard} board @param {string} die */
  function textOn(board, die) {
    return board.text(die).replace(HELD, "$1");
  }

  /** @param {CupBoard} board @param {string} die @param {string} text */
  function faceIn(board, die, text) {
    return faceMeantBy(text.replace(HELD, "$1"), board.table.cup.dice[board.table.dice.indexOf(die)].faces);
  }

  /**
   * Give the faces of the roll that waits, or null while a die shows none.
   * @param {CupBoard} board @returns {?Face[]}
   */
  function faces(board) {
    if (!board.table.dice.length || !board.table.dice.every(board.has, board)) return null;
    var shown = board.table.dice.map(function (die) { return faceIn(board, die, board.text(die)); });
    return shown.indexOf(null) < 0 ? /** @type {Face[]} */ (shown) : null;
  }

  /** @param {CupBoard} board */
  function roll(board) {
    var shown = faces(board);
    return shown && shown.map(function (face) { return face[1]; });
  }

  /**
   * With real dice, players may write without typing what those show. With the sheet's, they can't.
   * @param {CupBoard} board
   */
  function needsRoll(board) {
    var usesSheetsDice = "series" in board.table || Boolean(board.memory.hasRolled);
    return usesSheetsDice && !board.table.cup.isLoose && !faces(board);
  }

  /** @param {CupBoard} board */
  function throwsLeft(board) {
    var turn = turnOf(board);
    return board.memory.thrown && !turn.made ? board.table.cup.throws - turn.throws : 0;
  }

  /**
   * Count the turns that are over. The entries tell the least, even if no script saw them made.
   * @template {CupBoard} B @param {B} board @param {{movesMade?: (board: B) => number}} game
   */
  function turns(board, game) {
    var cup = board.table.cup, made = game.movesMade && !cup.isLoose ? game.movesMade(board) - turnOf(board).made : 0;
    return Math.max(board.number(TURNS) || board.memory.turns || 0, Math.floor(made / cup.moves));
  }

  /** @template {CupBoard} B @param {B} board @param {CupGame<B>} game */
  function mayEndTurn(board, game) {
    return board.table.cup.isLoose || board.table.cup.mayPass || !faces(board) || !game.fits(board);
  }

  /** @template {CupBoard} B @param {B} board @param {CupGame<B>} game */
  function endTurn(board, game) {
    var count = turns(board, game) + 1;
    if (game.beforeTurnEnds) game.beforeTurnEnds(board);
    if (board.table.marks.indexOf(TURNS) >= 0) board.set(TURNS, count);
    else board.memory.turns = count;
    board.clearDice();
  }

  /** @template {CupBoard} B @param {B} board @param {CupGame<B>} game */
  function throwUnheld(board, game) {
    var cup = board.table.cup, turn = turnOf(board);
    var due = "series" in board.table && series.rollOfSeries(board.table, turns(board, game) * cup.throws + turn.throws);
    turn.throws++;
    board.table.dice.forEach(function (die, place) {
      var own = cup.dice[place].faces;
      if (!isHeld(board, die)) board.set(die, own[due ? due[place] - 1 : Math.floor(Math.random() * own.length)][0]);
    });
    board.memory.roll = turn;
    board.memory.thrown = board.memory.hasRolled = true;
    if (!throwsLeft(board)) release(board);
    // Going back past this roll would give a fresh one or, in a series, a look ahead.
    board.history = [];
  }

  /** @param {CupBoard} board */
  function release(board) {
    board.table.dice.forEach(function (die) { board.set(die, textOn(board, die)); });
  }

  /** @template {CupBoard} B @param {B} board @param {CupGame<B>} game */
  function isOver(board, game) {
    return Boolean(game.ending(board)) || Boolean(game.hasTurnsLeft && !game.hasTurnsLeft(board));
  }

  /** @param {CupBoard} board */
  function areAllHeld(board) {
    return board.table.dice.every(isHeld.bind(null, board));
  }

  /**
   * Say whether Roll would do anything now.
   * @template {CupBoard} B @param {B} board @param {CupGame<B>} game
   */
  function canThrow(board, game) {
    return !isOver(board, game) && (throwsLeft(board) ? !areAllHeld(board) : mayEndTurn(board, game));
  }

  /**
   * Roll was clicked. It throws again while it can, and then starts the next turn if it may.
   * @template {CupBoard} B @param {B} board @param {CupGame<B>} game
   */
  function throwDice(board, game) {
    if (isOver(board, game)) return "";
    if (throwsLeft(board)) {
      if (areAllHeld(board)) return board.say("all_held");
    } else if (!mayEndTurn(board, game)) {
      return board.say("waiting");
    } else if (faces(board) || turnOf(board).made) {
      var before = board.snapshot();
      endTurn(board, game);
      if (isOver(board, game)) {
        board.remember(before);
        return "";
      }
    } else {
      board.clearDice();
    }
    throwUnheld(board, game);
    return "";
  }

  /**
   * Hold a die, or let it go. Say whether that could be done.
   * @param {CupBoard} board @param {string} die
   */
  function hold(board, die) {
    var text = textOn(board, die), canBeHeld = board.table.dice.indexOf(die) >= 0 && throwsLeft(board) > 0;
    if (canBeHeld) board.set(die, isHeld(board, die) ? text : "[" + text + "]");
    return canBeHeld;
  }

  /**
   * A roll that fits nowhere takes a turn too, which matters if the sheet counts them.
   * @template {CupBoard} B @param {B} board @param {CupGame<B>} game
   */
  function isLostTurn(board, game) {
    return board.table.marks.indexOf(TURNS) >= 0 && faces(board) !== null && !game.fits(board);
  }

  /**
   * A player typed what a real die shows. Once the dice have served an entry, or fit nowhere, that begins a turn.
   * @template {CupBoard} B @param {B} board @param {CupGame<B>} game @param {string} die @param {string} text
   */
  function typeDie(board, game, die, text) {
    var face = faceIn(board, die, text), own = board.table.cup.dice[board.table.dice.indexOf(die)].faces;
    if ("series" in board.table) return board.say("not_in_series");
    if (board.memory.thrown) return board.say("rolled");
    if (isOver(board, game)) return "";
    if (text && !face) {
      var texts = own.map(function (each) { return each[0]; });
      return board.say("bad_face", { faces: texts.filter(function (each, n) { return texts.indexOf(each) === n; }).join(", ") });
    }
    if (turnOf(board).made || isLostTurn(board, game)) {
      if (!mayEndTurn(board, game)) return board.say("waiting");
      var before = board.snapshot();
      endTurn(board, game);
      board.remember(before);
      if (isOver(board, game)) return "";
    }
    board.set(die, face ? face[0] : "");
    board.memory.typed = board.table.dice.some(board.has, board);
    return "";
  }

  /**
   * An entry has taken a move. `taken` has each offer by which it can have been made.
   * @template {CupBoard} B @param {B} board @param {CupGame<B>} game @param {Offer[]} taken
   */
  function afterMove(board, game, taken) {
    var cup = board.table.cup, turn = turnOf(board);
    if (!cup.dice.length) return;
    turn.made++;
    turn.spent = Takes.spentAfter(cup, turn.spent, taken);
    board.memory.roll = turn;
    delete board.memory.typed;
    release(board);
    var isUsedUp = !cup.isLoose && (turn.made >= cup.moves || (faces(board) !== null && !game.fits(board)));
    if (isUsedUp || game.ending(board)) endTurn(board, game);
  }

  /** @template {CupBoard} B @param {B} board @param {CupGame<B>} game */
  function pass(board, game) {
    if (game.ending(board) || needsRoll(board)) return "";
    if (!mayEndTurn(board, game)) return board.say("waiting");
    var before = board.snapshot();
    endTurn(board, game);
    board.remember(before);
    return board.say("passed");
  }

  /**
   * List the faces, kind by kind. Colors may not show, so dice that have a name are given it.
   * @param {Cup} cup @param {Face[]} shown
   */
  function listed(cup, shown) {
    return shown.map(function (face, place) {
      var name = cup.dice[place].name, isFirst = !place || name !== cup.dice[place - 1].name;
      if (!isFirst) return ", " + face[0];
      return (place ? "; " : "") + (name ? name + " " : "") + face[0];
    }).join("");
  }

  /**
   * Say how the turn stands. `placing` tells how to write the roll.
   * @template {CupBoard} B @param {B} board @param {CupGame<B>} game @param {string} placing
   */
  function prompt(board, game, placing) {
    var cup = board.table.cup, shown = faces(board), made = turnOf(board).made, left = throwsLeft(board);
    if (!shown) return [board.say("roll")];
    var rolled = board.say("die", { die: listed(cup, shown) });
    var holding = left ? [board.say("throws_left", { count: left })] : [];
    if (cup.isLoose) return [rolled].concat(holding, placing);
    if (!game.fits(board)) return [rolled, board.say("no_fit")].concat(left ? holding : board.say("roll"));
    return [rolled].concat(holding, made ? [board.say("moves_left", { count: cup.moves - made })] : [], placing);
  }

  return {
    faces: faces,
    roll: roll,
    turnOf: turnOf,
    isHeld: isHeld,
    textOn: textOn,
    needsRoll: needsRoll,
    throwsLeft: throwsLeft,
    turns: turns,
    mayEndTurn: mayEndTurn,
    canThrow: canThrow,
    throwDice: throwDice,
    hold: hold,
    typeDie: typeDie,
    afterMove: afterMove,
    pass: pass,
    prompt: prompt
  };
})();
