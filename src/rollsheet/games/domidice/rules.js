// The rules of DomiDice, as in rules.py. A domino is its index; a pair is two numbers.

Rollsheet.domidiceRules = (function () {
  function halves(board, domino) {
    return board.table.spaces.slice(2 * domino, 2 * domino + 2);
  }

  function dominoes(board) {
    return board.table.doubles.map(function (isDouble, domino) {
      return domino;
    });
  }

  function isWritten(board, domino) {
    return halves(board, domino).every(board.has, board);
  }

  function offers(roll, passes) {
    var pairs = [roll];
    if (passes >= 1) pairs.push([roll[0], 0]);
    if (passes >= 1 && roll[0] !== roll[1]) pairs.push([0, roll[1]]);
    if (passes >= 2) pairs.push([0, 0]);
    return pairs;
  }

  // The numbers that touch a half, or already stand on it.
  function demands(board, half) {
    return board.table.touching[half].concat(half).filter(board.has, board).map(board.number, board);
  }

  function matches(board, half, number) {
    return demands(board, half).every(function (wanted) {
      return wanted === number;
    });
  }

  // The key of the words that say why the pair may not go there this way round, or "".
  function objection(board, domino, pair) {
    var both = halves(board, domino);
    if (isWritten(board, domino)) return "taken";
    if (board.table.doubles[domino] && pair[0] !== pair[1]) return "only_doubles";
    return matches(board, both[0], pair[0]) && matches(board, both[1], pair[1]) ? "" : "mismatch";
  }

  function fits(board, pair, domino) {
    return !objection(board, domino, pair) || !objection(board, domino, [pair[1], pair[0]]);
  }

  function fitsSomewhere(board, pair) {
    return dominoes(board).some(fits.bind(null, board, pair));
  }

  function isImpossible(board, domino) {
    var both = halves(board, domino);
    var first = demands(board, both[0]), second = demands(board, both[1]);
    return (board.table.doubles[domino] ? [first.concat(second)] : [first, second]).some(
      function (numbers) {
        return numbers.some(function (number) {
          return number !== numbers[0];
        });
      }
    );
  }

  // The least total cost of reaching each domino from START. A cost of Infinity bars a domino.
  function costsFromStart(board, cost) {
    var costs = dominoes(board).map(cost);
    var best = costs.map(function () {
      return Infinity;
    });
    var improved = [];
    function reach(spent, domino) {
      if (spent + costs[domino] >= best[domino]) return;
      best[domino] = spent + costs[domino];
      improved.push(domino);
    }
    board.table.atStart.forEach(reach.bind(null, 0));
    while (improved.length) {
      var from = improved.shift();
      board.table.neighbors[from].forEach(reach.bind(null, best[from]));
    }
    return best;
  }

  function cheapestRoute(board, cost) {
    var best = costsFromStart(board, cost);
    return board.table.atFinish.reduce(function (least, domino) {
      return Math.min(least, best[domino]);
    }, Infinity);
  }

  // A shortest chain of written dominoes, from a FINISH back to START; or none.
  function finishedChain(board) {
    var steps = costsFromStart(board, function (domino) {
      return isWritten(board, domino) ? 1 : Infinity;
    });
    // MuPDF's reduce fails on a list of one, unless it is given a value to start from.
    function nearest(some) {
      return some.reduce(function (one, other) {
        return steps[other] < steps[one] ? other : one;
      }, some[0]);
    }
    var chain = [nearest(board.table.atFinish)];
    if (steps[chain[0]] === Infinity) return [];
    while (chain.length < steps[chain[0]]) chain.push(nearest(board.table.neighbors[chain[chain.length - 1]]));
    return chain;
  }

  function tolls(board, toll) {
    return cheapestRoute(board, function (domino) {
      return isWritten(board, domino) ? toll(domino) : Infinity;
    });
  }

  return {
    halves: halves,
    isWritten: isWritten,
    offers: offers,
    matches: matches,
    objection: objection,
    fitsSomewhere: fitsSomewhere,
    isImpossible: isImpossible,
    tolls: tolls,
    finishedChain: finishedChain,

    written: function (board) {
      return dominoes(board).filter(isWritten.bind(null, board)).length;
    },

    isFinished: function (board) {
      return finishedChain(board).length > 0;
    },

    isHalfWritten: function (board) {
      return dominoes(board).some(function (domino) {
        return halves(board, domino).filter(board.has, board).length === 1;
      });
    },

    // A half that differs from one that it touches, or from its mate on a double.
    brokenAt: function (board) {
      return board.table.spaces.filter(function (half, index) {
        if (board.lacks(half)) return false;
        var mate = board.table.spaces[index ^ 1], number = board.number(half);
        var isUneven = board.table.doubles[index >> 1] && board.has(mate) && board.number(mate) !== number;
        return isUneven || !matches(board, half, number);
      })[0];
    },

    // The halves of the dominoes that nothing fits, on the ways to FINISH that have fewest of them.
    blockers: function (board) {
      var impossible = dominoes(board).map(isImpossible.bind(null, board));
      function crossed(spared) {
        return cheapestRoute(board, function (domino) {
          return Number(impossible[domino] && domino !== spared);
        });
      }
      var fewest = crossed(null), found = [];
      if (fewest === 0) return found;
      dominoes(board).forEach(function (domino) {
        if (impossible[domino] && crossed(domino) < fewest) found = found.concat(halves(board, domino));
      });
      return found;
    },

    tollWinners: function (paid, finisher) {
      var fewest = [];
      paid.forEach(function (toll, index) {
        if (toll === Math.min.apply(null, paid)) fewest.push(index + 1);
      });
      return fewest.indexOf(finisher) >= 0 ? [finisher] : fewest;
    }
  };
})();
