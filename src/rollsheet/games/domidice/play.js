// Playing DomiDice on screen. Its data comes from draw.py. In board.memory it keeps:
//
//   runs       each player's passes in a row
//   counted    how many passes the sheet has counted itself
//   sawDice    the sheet saw the dice of the latest turn

Rollsheet.games.domidice = (function () {
  var rules = Rollsheet.domidiceRules;
  var nameOf = Rollsheet.nameOf;

  function passes(board) {
    return board.number("passes") || 0;
  }

  function setPasses(board, count) {
    board.set("passes", count || "");
  }

  function turns(board) {
    return rules.written(board) + passes(board);
  }

  // Whose turn it is, from 0.
  function turn(board) {
    return turns(board) % board.table.players;
  }

  function passesInARow(board) {
    return (board.memory.runs || {})[turn(board)] || 0;
  }

  // Before the domino or the pass is written, which hands the turn on.
  function endTurn(board, run, sawDice) {
    board.memory.runs = board.memory.runs || {};
    board.memory.runs[turn(board)] = run;
    board.memory.sawDice = sawDice;
  }

  function shown(board) {
    return board.table.dice.map(board.number, board);
  }

  function sayPair(board, key, pair) {
    return board.say(key, { first: pair[0], second: pair[1] });
  }

  // The pairs on offer for the dice in the boxes; none if there is no whole roll.
  function onOffer(board) {
    var roll = board.memory.roll || shown(board);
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
    var player = turn(board) + 1;
    endTurn(board, 0, Boolean(roll(board)));
    board.set(space, pair[0]);
    board.set(half.mate, pair[1]);
    if (board.table.players > 1) {
      board.set(ownerField(board, half.domino), player);
      if (rules.isFinished(board)) board.set("winner", player);
    }
    return { news: sayPair(board, "wrote", oriented(half, pair)), completed: [space, half.mate] };
  }

  function writeHalf(board, space, number) {
    var half = locate(board, space);
    if (!rules.matches(board, space, number)) return { refused: board.say("mismatch") };
    board.set(space, number);
    if (!rules.isImpossible(board, half.domino)) return { next: half.mate };
    board.set(space, "");
    return { refused: board.say(rules.isImpossible(board, half.domino) ? "impossible" : "mismatch") };
  }

  function playerIn(board, name) {
    var number = board.number(name);
    return number >= 1 && number <= board.table.players ? number : null;
  }

  // What each player pays; nothing is known until a finished chain has an owner on every domino.
  function tollsPaid(board) {
    var paid = [];
    function toll(domino) {
      var owner = playerIn(board, ownerField(board, domino));
      return owner ? Number(owner !== paid.length + 1) : Infinity;
    }
    while (paid.length < board.table.players) paid.push(rules.tolls(board, toll));
    return paid[0] < Infinity ? paid : [];
  }

  function sharedEnding(board) {
    var winner = playerIn(board, "winner");
    var names = rules.tollWinners(tollsPaid(board), winner).map(nameOf.bind(null, board));
    var first = winner ? board.say("completed", { player: nameOf(board, winner) }) : board.say("no_winner");
    return first + " " + board.say(names.length ? "fewest_tolls" : "no_owners", { players: names.join(", ") });
  }

  function soloEnding(board) {
    var count = turns(board), par = board.table.par;
    var news = board.say("finished", { count: count });
    if (!par) return news;
    var key = count < par ? "under_par" : count > par ? "over_par" : "on_par";
    return news + " " + board.say(key, { count: Math.abs(count - par), par: par });
  }

  // Typed straight into the spaces, a 0 is taken on trust. But each takes a pass of its own.
  function missingPasses(board) {
    var zeros = board.table.spaces.filter(function (space) {
      return board.number(space) === 0;
    }).length;
    return zeros > passes(board) ? [board.say("unearned_zeros", { least: zeros })] : [];
  }

  function nextStep(board) {
    var pair = shown(board), run = passesInARow(board);
    if (roll(board) && !rules.fitsSomewhere(board, pair)) return [sayPair(board, "try_zero", pair)];
    if (roll(board)) return [sayPair(board, "place", pair)].concat(run ? sayPair(board, "or_zero", pair) : []);
    if ((pair[0] === null) !== (pair[1] === null)) return [board.say("other_die")];
    if (rules.isHalfWritten(board)) return [board.say("other_half")];
    var offer = run ? [board.say(run > 1 ? "two_zeros" : "one_zero")] : [];
    return (board.isBlank() ? [board.say("goal")] : missingPasses(board)).concat(offer, board.say("roll"));
  }

  // Those who type straight into the spaces count their own passes.
  function typePasses(board, text) {
    var count = text === "" ? 0 : Rollsheet.numberIn(text), counted = board.memory.counted || 0;
    var wouldSkipRolls = "series" in board.table && !rules.written(board);
    if (board.memory.sawDice || roll(board) || wouldSkipRolls) return { refused: board.say("passes_counted") };
    if (count === null || count < counted) return { refused: board.say("bad_passes", { least: counted }) };
    if (count === passes(board)) return { refused: "" };
    setPasses(board, count);
    return {};
  }

  // An owner or the winner can be typed only where the sheet didn't see who it was.
  function typePlayer(board, name, text) {
    var half = name.replace("owner_", ""), number = Rollsheet.numberIn(text), most = board.table.players;
    var isDue = name === "winner" ? rules.isFinished(board) : rules.isWritten(board, locate(board, half).domino);
    if (!isDue || playerIn(board, name)) return { refused: board.say("worked_out") };
    if (!(number >= 1 && number <= most)) return { refused: board.say("bad_number", { least: 1, most: most }) };
    board.set(name, number);
    return {};
  }

  return {
    roll: roll,
    turns: turns,
    brokenAt: rules.brokenAt,
    isComplete: rules.isFinished,
    blockers: rules.blockers,
    looks: ["level", "par", "seed", "shape", "tint"],

    scoringLines: function (board) {
      return rules.finishedChain(board).map(rules.halves.bind(null, board));
    },

    ending: function (board) {
      var blocker = rules.blockers(board)[0];
      if (blocker) return board.say("blocked", Rollsheet.placeOf(blocker));
      if (!rules.isFinished(board)) return "";
      if (board.table.players > 1) return sharedEnding(board);
      return [soloEnding(board)].concat(missingPasses(board)).join(" ");
    },

    tally: function (board) {
      if (!turns(board)) return;
      board.showResult("dominoes", rules.written(board));
      board.showResult("turns", turns(board));
      // Left blank for those who count their own, or a 1 typed beside it would make 10.
      if (board.memory.sawDice) board.showResult("passes", passes(board));
      if (board.table.players === 1) return;
      tollsPaid(board).forEach(function (toll, index) {
        board.showResult("tolls" + (index + 1), toll);
      });
    },

    // As score.py reads the box: a number, tally marks, or else the turns less the dominoes.
    adopt: function (board, typed) {
      var text = board.text("passes"), rest = Rollsheet.numberIn(typed("turns")) - rules.written(board);
      var count = Rollsheet.isDash(text) ? 0 : board.number("passes");
      if (count !== null && count >= 0) return setPasses(board, count);
      setPasses(board, /^[|\/Il ]+$/.test(text) ? text.replace(/ /g, "").length : Math.max(rest, 0));
    },

    afterRoll: function (board) {
      var fell = onOffer(board)[0];
      if (!fell || roll(board)) return "";
      board.clearDice();
      endTurn(board, passesInARow(board) + 1, true);
      setPasses(board, passes(board) + 1);
      board.memory.counted = (board.memory.counted || 0) + 1;
      return sayPair(board, "pass", fell);
    },

    mark: function (board, name, text) {
      return name === "passes" ? typePasses(board, text) : typePlayer(board, name, text);
    },

    takesRoll: function (board, space) {
      var half = locate(board, space);
      return !rules.objection(board, half.domino, oriented(half, shown(board)));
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
      var whose = board.table.players > 1 && nameOf(board, turn(board) + 1);
      return [whose ? board.say("whose_turn", { player: whose }) : ""].concat(nextStep(board));
    },

    buttons: {
      zero: function (board) {
        var pairs = onOffer(board);
        if (pairs.length < 2) return board.say("no_zero");
        var next = pairs[(pairs.map(String).indexOf(String(shown(board))) + 1) % pairs.length];
        board.memory.roll = pairs[0];
        board.set("die1", next[0]);
        board.set("die2", next[1]);
        return "";
      }
    }
  };
})();
