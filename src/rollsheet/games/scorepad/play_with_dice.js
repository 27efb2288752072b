// @ts-check
// A pad with dice of its own. While a roll waits, it offers its points in the boxes of whoever is up.
// At any other time the pad takes what players type, as play.js has it.

/**
 * What play.js registers.
 * @typedef {{
 *   tallyOf: (board: object) => PadTally, prompt: (board: object, room: number) => string[],
 *   enter: (board: object, field: string, text: string) => {refused?: string, next?: ?string}
 * }} PadGame
 *
 * A text that the roll gives in a box, and each way in which it does.
 * @typedef {{text: string, number: number, ways: Offer[]}} BoxOffer
 */

(function () {
  var engine = /** @type {{games: Object<string, PadGame>, nameOf: (board: object, player: number) => string}} */ (
    /** @type {unknown} */ (Rollsheet)
  );
  var pad = engine.games.scorepad, game = Object.create(pad);
  /** @type {{takes?: object, roll?: string, byId: Object<string, BoxOffer[]>}} */
  var latest = { byId: {} }; // one event asks for the same offers several times

  /** @param {RollingBoard} board */
  function playersUp(board) {
    return TurnOrder.playersUp(board, pad.tallyOf(board));
  }

  /**
   * Those who only type their points are told nothing of turns.
   * @param {RollingBoard} board
   */
  function usesDice(board) {
    return Boolean(board.memory.hasRolled || board.memory.turns) || board.table.dice.some(board.has, board);
  }

  /** @param {string} field */
  function ownerOf(field) {
    return Number(field.charAt(1));
  }

  /**
   * Give the cell of a blank box that only the roll that waits can fill, or else nothing.
   * @param {RollingBoard} board @param {string} field
   */
  function waitingCell(board, field) {
    var cell = PadBoxes.cellOf(board.table, field);
    if (!cell || !DiceCup.faces(board)) return null;
    return TurnOrder.openCells(board, pad.tallyOf(board), ownerOf(field)).indexOf(cell) < 0 ? null : cell;
  }

  /**
   * List what the roll gives in a box, less what that box doesn't take. pads/rolls.py agrees.
   * @param {RollingBoard} board @param {PadCell} cell
   */
  function offersIn(board, cell) {
    var table = board.table, roll = JSON.stringify([DiceCup.roll(board), DiceCup.turnOf(board).spent]);
    if (latest.takes !== table.takes || latest.roll !== roll) latest = { takes: table.takes, roll: roll, byId: Object.create(null) };
    if (latest.byId[cell.id]) return latest.byId[cell.id];
    var found = latest.byId[cell.id] = /** @type {BoxOffer[]} */ ([]);
    Takes.offers(board, table.takes[cell.id], function () { return []; }).forEach(function (way) {
      var number = cell.isTick ? Number(way.number !== 0) : way.number, entry = PadEntries.read(String(number), cell, table);
      if (!entry || (cell.isTick && !number)) return;
      var same = found.filter(function (offer) { return offer.number === number; })[0];
      if (same) same.ways.push(way);
      else found.push({ text: entry.text, number: number, ways: [way] });
    });
    return found.sort(function (one, other) { return one.number - other.number; });
  }

  /** @param {RollingBoard} board @param {number} player */
  function fittingCells(board, player) {
    return TurnOrder.openCells(board, pad.tallyOf(board), player).filter(function (cell) { return offersIn(board, cell).length; });
  }

  /** @param {RollingBoard} board @param {PadCell} cell */
  function textsIn(board, cell) {
    return offersIn(board, cell).map(function (offer) { return offer.text; });
  }

  /** @param {RollingBoard} board @param {number[]} players */
  function whoIsUp(board, players) {
    if (players.length === 1 && pad.tallyOf(board).takingPart.join() === players.join()) return [];
    var names = players.map(function (player) { return engine.nameOf(board, player); });
    return names.length ? [board.say(names.length > 1 ? "up_or_else" : "up", { player: names[0], other: names[names.length - 1] })] : [];
  }

  /** @param {RollingBoard} board @param {PadCell} cell @param {string} field */
  function refusal(board, cell, field) {
    if (playersUp(board).indexOf(ownerOf(field)) < 0) return { refused: board.say("not_up") };
    var texts = textsIn(board, cell), rule = texts.length ? board.say("offered", { values: texts.join(", ") }) : board.say("not_the_roll");
    return { refused: board.say("refused", { row: PadTroubles.nameOf(board.table, cell), rule: rule }) };
  }

  /** @param {RollingBoard} board @param {PadCell} cell @param {string} field @param {string} text */
  function take(board, cell, field, text) {
    var entry = PadEntries.read(text, cell, board.table), player = ownerOf(field);
    var offer = offersIn(board, cell).filter(function (each) { return entry && entry.worth === each.number; })[0];
    if (!entry || !offer || playersUp(board).indexOf(player) < 0) return refusal(board, cell, field);
    TurnOrder.keepFor(board, [player]);
    board.set(field, entry.text);
    DiceCup.afterMove(board, game, offer.ways);
    return { next: null };
  }

  /**
   * A PDF can't show the offers in their boxes, so its status line lists the highest.
   * @param {RollingBoard} board @param {number[]} players
   */
  function listedOffers(board, players) {
    /** @param {PadCell} cell */
    function best(cell) {
      return offersIn(board, cell).slice(-1)[0];
    }
    var cells = board.table.cells;
    return (board.words.offer && players.length ? fittingCells(board, players[0]) : []).sort(function (one, other) {
      return best(other).number - best(one).number || cells.indexOf(one) - cells.indexOf(other);
    }).map(function (cell) {
      return board.say("offer", { row: PadTroubles.nameOf(board.table, cell), values: textsIn(board, cell).join(", ") });
    });
  }

  game.roll = DiceCup.roll;

  /** @param {RollingBoard} board */
  game.playersShownUp = function (board) {
    return usesDice(board) ? playersUp(board) : [];
  };

  /** @param {RollingBoard} board */
  game.hasTurnsLeft = function (board) {
    return board.table.cup.isLoose || Boolean(DiceCup.faces(board)) || playersUp(board).length > 0;
  };

  /** @param {RollingBoard} board */
  game.fitting = function (board) {
    var fields = /** @type {string[]} */ ([]);
    playersUp(board).forEach(function (player) {
      fittingCells(board, player).forEach(function (cell) { fields.push(padField(cell, player)); });
    });
    return fields;
  };

  /** @param {RollingBoard} board */
  game.fits = function (board) {
    return game.fitting(board).length > 0;
  };

  /**
   * List the texts that the roll gives in a box, or give null if the box is typed in as usual.
   * @param {RollingBoard} board @param {string} field
   */
  game.choices = function (board, field) {
    var cell = waitingCell(board, field);
    return cell && (playersUp(board).indexOf(ownerOf(field)) < 0 ? [] : textsIn(board, cell));
  };

  /** @param {RollingBoard} board @param {string} field */
  game.place = function (board, field) {
    var cell = waitingCell(board, field);
    if (!cell) return { refused: "" };
    var texts = textsIn(board, cell);
    return texts.length === 1 ? take(board, cell, field, texts[0]) : refusal(board, cell, field);
  };

  /** @param {RollingBoard} board @param {string} field @param {string} text */
  game.enter = function (board, field, text) {
    var cell = waitingCell(board, field);
    if (cell) return take(board, cell, field, text);
    var isWaiting = Boolean(DiceCup.faces(board)), players = isWaiting ? playersUp(board) : [], wasBlank = !board.has(field);
    var outcome = pad.enter(board, field, text);
    if ("refused" in outcome || !isWaiting) return outcome;
    // Dice that are only rolled stay in view, but the next player gets all the throws.
    if (board.table.cup.isLoose && wasBlank) DiceCup.afterMove(board, game, []);
    else if (players.length) TurnOrder.keepFor(board, players);
    return outcome;
  };

  /** @param {RollingBoard} board */
  game.beforeTurnEnds = function (board) {
    TurnOrder.noteMissedMoves(board, pad.tallyOf(board));
  };

  /** @param {RollingTable} table @param {string} field @param {string} key */
  game.takesKey = function (table, field, key) {
    var die = table.cup.dice[table.dice.indexOf(field)];
    return die ? isPartOfAFace(key, die.faces) : PadBoxes.takesKey(table, field, key);
  };

  /** @param {RollingBoard} board @param {number} room */
  game.prompt = function (board, room) {
    var usual = pad.prompt(board, room), cup = board.table.cup;
    if (!usesDice(board) || pad.tallyOf(board).troubles.length || !game.hasTurnsLeft(board)) return usual;
    var players = playersUp(board), isBegun = board.table.spaces.some(board.has, board), standing = isBegun ? usual : [];
    var start = [""].concat(whoIsUp(board, players));
    if (!DiceCup.faces(board)) return start.concat(standing, board.say("roll"));
    if (cup.isLoose) return start.concat(DiceCup.prompt(board, game, ""), standing);
    var offers = listedOffers(board, players), mayPass = cup.mayPass && !DiceCup.throwsLeft(board) && game.fits(board);
    // With throws left, the offers need the room more than the way to take one does.
    var placing = offers.length && DiceCup.throwsLeft(board) ? "" : board.say("placing");
    return start.concat(DiceCup.prompt(board, game, placing), mayPass ? [board.say("roll_passes")] : [], offers);
  };

  engine.games.scorepad_with_dice = game;
})();
