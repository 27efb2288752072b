// The DomiDice referee. Its table comes from referee.py. In board.state it keeps:
//
//   turn   whose turn it is, from 0
//   runs   each player's passes in a row
//   roll   the dice as they fell, while the boxes show a pair with a 0

Rollsheet.games.domidice = (function () {
  var rules = Rollsheet.domidiceRules;
  var LONGEST_NAME = 16;

  function turn(board) {
    return board.state.turn || 0;
  }

  function passesInARow(board) {
    return (board.state.runs || {})[turn(board)] || 0;
  }

  function endTurn(board, passes) {
    board.state.runs = board.state.runs || {};
    board.state.runs[turn(board)] = passes;
    board.state.turn = (turn(board) + 1) % board.table.players;
    delete board.state.roll;
  }

  function nameOf(board, number) {
    var name = board.text("player" + number).replace(/\s+/g, " ");
    if (name.length > LONGEST_NAME) name = name.slice(0, LONGEST_NAME).replace(/ \S*$/, "");
    return /\S/.test(name) ? name : board.say("player", { number: number });
  }

  function shown(board) {
    return board.table.dice.map(board.number, board);
  }

  function sayPair(board, key, pair) {
    return board.say(key, { first: pair[0], second: pair[1], zero: board.table.zero });
  }

  // The pairs on offer for the dice in the boxes; none if there is no whole roll.
  function onOffer(board) {
    var roll = board.state.roll || shown(board);
    var whole = shown(board).indexOf(null) < 0 && roll.every(function (die) {
      return die >= 1 && die <= board.table.sides;
    });
    return whole ? rules.offers(roll, passesInARow(board)) : [];
  }

  function roll(board) {
    var pairs = onOffer(board);
    return pairs.some(rules.fitsSomewhere.bind(null, board)) ? pairs[0] : null;
  }

  function locate(board, space) {
    var index = board.table.spaces.indexOf(space);
    return { domino: index >> 1, side: index & 1, mate: board.table.spaces[index ^ 1] };
  }

  // The pair in the domino's own order, when this half takes its first number.
  function oriented(half, pair) {
    return half.side ? [pair[1], pair[0]] : pair;
  }

  function ownerField(board, domino) {
    return "owner_" + rules.halves(board, domino)[0];
  }

  // Write the first of these pairs that fits, or refuse with the objection to the first.
  function writeDomino(board, space, pairs) {
    var half = locate(board, space);
    var objections = pairs.map(function (pair) {
      return rules.objection(board, half.domino, oriented(half, pair));
    });
    var pair = pairs[objections.indexOf("")];
    if (!pair) return { refused: board.say(objections[0] || "not_on_offer") };
    board.set(space, pair[0]);
    board.set(half.mate, pair[1]);
    if (board.table.players > 1) {
      board.set(ownerField(board, half.domino), turn(board) + 1);
      if (rules.isFinished(board)) settleTolls(board);
    }
    endTurn(board, 0);
    return { news: sayPair(board, "wrote", oriented(half, pair)), completes: half.mate };
  }

  function writeHalf(board, space, number) {
    var half = locate(board, space), old = board.text(space);
    if (!rules.matches(board, space, number)) return { refused: board.say("mismatch") };
    board.set(space, number);
    if (!rules.isImpossible(board, half.domino)) return { news: board.say("other_half") };
    board.set(space, old);
    return { refused: board.say(rules.isImpossible(board, half.domino) ? "impossible" : "mismatch") };
  }

  function tollsPaid(board) {
    var paid = [];
    function isOpponents(domino) {
      return board.number(ownerField(board, domino)) !== paid.length + 1;
    }
    while (paid.length < board.table.players) paid.push(rules.tolls(board, isOpponents));
    return paid;
  }

  function settleTolls(board) {
    board.set("winner", turn(board) + 1);
    tollsPaid(board).forEach(function (toll, index) {
      board.set("tolls" + (index + 1), toll);
    });
  }

  function sharedEnding(board) {
    var winner = board.number("winner");
    var names = rules.tollWinners(tollsPaid(board), winner).map(nameOf.bind(null, board));
    var tolls = board.say("fewest_tolls", { players: names.join(", ") });
    if (!(winner >= 1 && winner <= board.table.players)) return tolls;
    return board.say("completed", { player: nameOf(board, winner) }) + " " + tolls;
  }

  function soloEnding(board) {
    var turns = rules.written(board) + board.number("passes"), par = board.table.par;
    var news = board.say("finished", { turns: board.say(turns > 1 ? "turns" : "turn", { count: turns }) });
    if (!par) return news;
    var key = turns < par ? "under_par" : turns > par ? "over_par" : "on_par";
    return news + " " + board.say(key, { count: Math.abs(turns - par), par: par });
  }

  function tally(board) {
    var dominoes = rules.written(board), passes = board.number("passes") || 0;
    if (!dominoes && !passes) return board.clear(["dominoes", "passes", "turns"]);
    board.set("dominoes", dominoes);
    board.set("passes", passes);
    board.set("turns", dominoes + passes);
  }

  function nextStep(board) {
    var pair = shown(board), passes = passesInARow(board);
    if (roll(board) && !rules.fitsSomewhere(board, pair)) return sayPair(board, "try_zero", pair);
    if (roll(board)) {
      return sayPair(board, "place", pair) + (passes ? " " + sayPair(board, "or_zero", pair) : "");
    }
    if ((pair[0] === null) !== (pair[1] === null)) return board.say("other_die");
    return (passes ? board.say(passes > 1 ? "two_zeros" : "one_zero") + " " : "") + board.say("roll");
  }

  return {
    roll: roll,
    tally: tally,

    ending: function (board) {
      if (!rules.isFinished(board)) return rules.isBlocked(board) ? board.say("blocked") : "";
      return board.table.players > 1 ? sharedEnding(board) : soloEnding(board);
    },

    rolled: function (board) {
      delete board.state.roll;
      var fell = onOffer(board)[0];
      if (!fell || roll(board)) return "";
      board.clear(board.table.dice);
      delete board.state.thrown;
      board.set("passes", board.number("passes") + 1);
      endTurn(board, passesInARow(board) + 1);
      tally(board);
      return sayPair(board, "pass", fell);
    },

    place: function (board, space) {
      var pair = shown(board);
      return writeDomino(board, space, [pair, [pair[1], pair[0]]]);
    },

    write: function (board, space, number) {
      var mate = locate(board, space).mate;
      if (!roll(board) && !board.has(mate)) return writeHalf(board, space, number);
      if (!roll(board)) return writeDomino(board, space, [[number, board.number(mate)]]);
      var pairs = [];
      [shown(board)].concat(onOffer(board)).forEach(function (pair) {
        if (pair.indexOf(number) >= 0) pairs.push([number, pair[0] + pair[1] - number]);
      });
      return writeDomino(board, space, pairs);
    },

    prompt: function (board) {
      if (board.table.players === 1) return nextStep(board);
      return board.say("whose_turn", { player: nameOf(board, turn(board) + 1) }) + " " + nextStep(board);
    },

    buttons: {
      zero: function (board) {
        var pairs = onOffer(board);
        if (pairs.length < 2) return board.say("no_zero");
        var next = pairs[(pairs.map(String).indexOf(String(shown(board))) + 1) % pairs.length];
        board.state.roll = pairs[0];
        board.set("die1", next[0]);
        board.set("die2", next[1]);
        return "";
      }
    },

    tallies: {
      // Those who type straight into the spaces count their own passes, and each ends a turn.
      passes: function (board, text) {
        var passes = text === "" ? 0 : Rollsheet.numberIn(text), players = board.table.players;
        if (passes === null) return board.say("bad_passes");
        var more = (passes - board.number("passes")) % players;
        if (more && !roll(board)) {
          board.state.turn = (turn(board) + more + players) % players;
          delete board.state.undo;
        }
        // Undo must not put back a count that the player has since corrected.
        if (board.state.undo) delete board.state.undo.fields.passes;
        board.set("passes", passes);
        tally(board);
        return "";
      }
    }
  };
})();
