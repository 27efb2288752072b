// Playing DiColumns on screen. Its data comes from draw.py, and its tests hold it to rules.py.

Rollsheet.games.dicolumns = (function () {
  function scoringLines(board) {
    var found = [];
    board.table.lines.forEach(function (line) {
      var length = 0;
      line.forEach(function (space, index) {
        var number = board.number(space), next = line[index + 1];
        length += 1;
        if (next && board.number(next) === number) return;
        if (number !== null && board.table.scoresAs[length]) found.push(line.slice(index + 1 - length, index + 1));
        length = 0;
      });
    });
    return found;
  }

  // How many lines go into each row of the scoring table.
  function counts(board) {
    var found = {};
    scoringLines(board).forEach(function (line) {
      var row = board.table.scoresAs[line.length];
      found[row] = (found[row] || 0) + 1;
    });
    return found;
  }

  function score(board) {
    var found = counts(board);
    return Object.keys(found).reduce(function (sum, length) {
      return sum + found[length] * board.table.points[length];
    }, 0);
  }

  // Where a number aimed at this space would land: nowhere, if it is a full column or a used box.
  function landing(board, space) {
    var column = board.table.columns.filter(function (spaces) {
      return spaces.indexOf(space) >= 0;
    })[0];
    return (column || [space]).filter(board.lacks, board)[0];
  }

  function put(board, space, number) {
    var before = score(board);
    board.set(space, number);
    var total = score(board);
    return { news: total > before ? board.say("scored", { count: total - before }) : "" };
  }

  function isFull(board) {
    return board.table.columns.every(function (column) {
      return column.every(board.has, board);
    });
  }

  function roll(board) {
    var die = board.number("die1");
    return die >= 1 && die <= board.table.sides ? [die] : null;
  }

  return {
    roll: roll,
    isComplete: isFull,
    scoringLines: scoringLines,
    buttons: {},
    adopt: function () {},

    turns: function (board) {
      return board.table.spaces.filter(board.has, board).length;
    },

    afterRoll: function () {
      return "";
    },

    brokenAt: function (board) {
      return board.table.columns.map(function (column) {
        return column.filter(function (space, height) {
          return height && board.has(space) && board.lacks(column[height - 1]);
        })[0];
      }).filter(Boolean)[0];
    },

    ending: function (board) {
      return isFull(board) ? board.say("finished", { count: score(board) }) : "";
    },

    takesRoll: function (board, space) {
      return landing(board, space) === space;
    },

    place: function (board, clicked) {
      var space = landing(board, clicked);
      if (!space) return { refused: board.say(board.table.rerolls.indexOf(clicked) < 0 ? "full" : "used") };
      var place = Rollsheet.placeOf(space), landed = place ? board.say("landed", place) : board.say("put_aside");
      return { news: (landed + " " + put(board, space, roll(board)[0]).news).trim() };
    },

    write: function (board, space, number) {
      if (landing(board, space) !== space) return { refused: board.say("floating") };
      if (roll(board) && roll(board)[0] !== number) return { refused: board.say("not_the_roll") };
      return put(board, space, number);
    },

    tally: function (board) {
      if (!board.table.spaces.some(board.has, board)) return;
      var found = counts(board);
      Object.keys(board.table.points).forEach(function (length) {
        board.showResult("count" + length, found[length] || 0);
        board.showResult("points" + length, (found[length] || 0) * board.table.points[length]);
      });
      board.showResult("total", score(board));
    },

    prompt: function (board) {
      if (board.isBlank()) return ["", board.say("goal"), board.say("roll")];
      if (!roll(board)) return [board.say("score", { total: score(board) }), board.say("roll")];
      var spent = board.table.rerolls.every(board.has, board);
      return [board.say("die", { die: roll(board)[0] }), board.say(spent ? "place" : "place_or_reroll")];
    }
  };
})();
