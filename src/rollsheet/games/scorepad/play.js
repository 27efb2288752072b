// Keeping score on screen. Its data comes from draw.py, and its tests hold it to rules.py.

Rollsheet.games.scorepad = (function () {
  // { value, isUsed, text }, with the text at its plainest; or null if the row doesn't allow it.
  function cellOf(text, line) {
    if (!text) return { value: 0, isUsed: false, text: "" };
    var mark = Rollsheet.isDash(text) ? "-" : Rollsheet.isCross(text) ? "x" : "";
    var value = mark ? 0 : Rollsheet.numberIn(text);
    if (value === null) return null;
    var isAllowed = line.values ? line.values.indexOf(value) >= 0 : value >= line.least && value <= line.most;
    return isAllowed ? { value: value, isUsed: true, text: mark || String(value) } : null;
  }

  function isABox(line) {
    return line.formula === undefined;
  }

  function fieldOf(player, line) {
    return "p" + player + "_" + line.id;
  }

  function lineOf(board, space) {
    return board.table.lines.filter(function (line) {
      return line.id === space.slice(space.indexOf("_") + 1);
    })[0];
  }

  // A column that holds what a row doesn't allow, typed where no script ran, is "broken" there.
  function columnOf(board, nameField, index) {
    var name = (board.names[nameField] || "").replace(/\s+/g, " ").trim();
    var column = { player: index + 1, name: name, cells: [], used: 0, blank: 0 };
    board.table.lines.forEach(function (line) {
      if (!isABox(line)) return column.cells.push({ value: Rollsheet.evaluate(line.formula, column.cells) });
      var space = fieldOf(column.player, line), cell = cellOf(board.text(space), line);
      column[board.has(space) ? "used" : "blank"] += 1;
      column.broken = column.broken || (!cell && line);
      column.cells.push(cell || { value: NaN });
    });
    return column;
  }

  function columnsOf(board) {
    return board.table.names.map(columnOf.bind(null, board));
  }

  // The sentence with the players' names or, if those are too long for the line, their numbers.
  function about(board, key, columns, values) {
    function said(nameOf) {
      values.player = values.players = columns.map(nameOf).join(", ");
      return board.say(key, values);
    }
    var named = said(function (column) {
      return Rollsheet.nameOf(board, column.player);
    });
    if (Rollsheet.widthOf(named) <= board.table.statusWidth) return named;
    return said(function (column) { return column.player; });
  }

  function trouble(board, column) {
    if (column.broken) return [board.say("refused", column.broken), about(board, "correct", [column], {})];
    var line = board.table.lines.filter(function (line, index) {
      return isNaN(column.cells[index].value);
    })[0];
    return line ? [about(board, "too_large", [column], { row: line.row })] : [];
  }

  function standing(board, playing, isFinished) {
    function totalOf(column) {
      return column.cells[board.table.total].value;
    }
    if (board.table.total === null) return [board.say(isFinished ? "full" : "go_on")];
    var begun = playing.filter(function (column) { return column.used; });
    var best = Math[board.table.lowestWins ? "min" : "max"].apply(null, begun.map(totalOf));
    var leaders = begun.filter(function (column) { return totalOf(column) === best; });
    if (!leaders.length) return [];
    if (playing.length === 1) return [board.say("alone", { total: best })].concat(isFinished ? board.say("full") : []);
    var keys = isFinished ? ["wins", "share"] : ["leads", "tied"];
    return [about(board, keys[leaders.length > 1 ? 1 : 0], leaders, { total: best })];
  }

  function playingColumns(board) {
    return columnsOf(board).filter(function (column) { return column.name || column.used; });
  }

  function isComplete(board) {
    return !board.isBlank() && playingColumns(board).every(function (column) { return !column.blank; });
  }

  function nothing() {
    return null;
  }

  return {
    buttons: {},
    adopt: nothing,
    roll: nothing,
    // Nothing ever stops a pad from taking a correction.
    brokenAt: nothing,
    ending: nothing,
    isComplete: isComplete,

    enter: function (board, space, text) {
      var line = lineOf(board, space), cell = cellOf(text, line);
      if (!cell) return { refused: board.say("refused", line) };
      var order = board.table.spaces, place = order.indexOf(space);
      if (cell.text === board.text(space)) return { refused: "" };
      board.set(space, cell.text);
      return { next: cell.isUsed ? order[place + 1] : null, back: place ? order[place - 1] : board.table.names.slice(-1)[0] };
    },

    tally: function (board) {
      columnsOf(board).forEach(function (column) {
        board.table.lines.forEach(function (line, index) {
          var value = column.cells[index].value;
          if (isABox(line) || !column.used || column.broken) return;
          board.showResult(fieldOf(column.player, line), isNaN(value) ? board.table.tooLarge : value);
        });
      });
    },

    // Why an entry was refused matters more than any of this, so nothing here is a must.
    prompt: function (board) {
      if (board.isBlank()) return ["", board.say("begin")];
      var playing = playingColumns(board);
      var isBroken = playing.some(function (column) { return column.broken; });
      var troubles = playing.map(trouble.bind(null, board)).filter(function (some) { return some.length; });
      return [""].concat(troubles[0] || [], isBroken ? [] : standing(board, playing, isComplete(board)));
    }
  };
})();
