// @ts-check
// How a pad stands: what it shows, what is wrong, and who leads. With columns.js, it does what
// tally.py does.

/**
 * A box or a result. Its range and its values are in hundredths.
 * @typedef {{
 *   id: string, line: number, label?: string, formula?: Formula, onlyIf?: Formula, rule?: number,
 *   carries?: number,
 *   range?: number[], values?: number[], symbols?: [string, Formula][], decimals?: number,
 *   isTick?: boolean, isShared?: boolean, isInRound?: boolean, isLeftOut?: boolean,
 *   isPrinted?: boolean, mayStayBlank?: boolean, isOptional?: boolean
 * }} PadCell
 *
 * A check is about the fields at its `places`. Of those, its test names the ones in `named`.
 * @typedef {{
 *   test: Formula, rule: number, line: number, places: number[], named: number[],
 *   isForAll: boolean, waitsForItsLine: boolean
 * }} PadCheck
 *
 * The pad, as script.py writes it. `spaces` has the boxes in the order of play, and `teams` has the
 * fields for the names over each column.
 * @typedef {{
 *   spaces: string[], teams: string[][], lines: {name: string, source: number}[],
 *   cells: PadCell[], rules: string[], order: number[], isAllOptional: boolean, standsAlone: boolean,
 *   checks: PadCheck[], total: ?number, lowestWins: boolean, ends: ?Formula, tiebreaks: Formula[],
 *   ticks: string[], point: string, tooLarge: string
 * }} PadTable
 *
 * An entry that must be corrected before anybody can win. Its player is 0 if it concerns them all.
 * @typedef {{kind: string, player: number, places: number[], check?: PadCheck}} PadTrouble
 */

/**
 * Tell how a pad stands, from columns that are up to date. Players are counted from 1.
 * @param {PadTable} table @param {ReturnType<typeof padColumns>} pad
 */
function padTally(table, pad) {
  var cells = table.cells, players = pad.players, takingPart = pad.takingPart, writers = pad.writers;
  var isBlank = table.standsAlone && !pad.boxes.some(pad.isWrittenIn);
  /** @type {boolean[]} by line */
  var isUnfinished = [];
  pad.boxes.filter(isStillNeeded).forEach(function (place) { isUnfinished[cells[place].line] = true; });
  var isFull = writers.length > 0 && !isUnfinished.length;
  var troubles = wrongEntries().concat(failedChecks());
  var spoiled = troubles.filter(function (trouble) { return trouble.kind === "bad-value"; })
    .map(function (trouble) { return trouble.player; });
  var isFinished = !troubles.length && writers.length > 0 && (isFull || hasEnded());
  // A player with only a name must not lead with 0.
  var scoring = isFinished || (table.isAllOptional && writers.length) ? takingPart : writers;
  var bestTotals = troubles.length ? [] : best(scoring, totalOf, table.lowestWins);

  /** @type {Object<string, string>} the text of each result that is shown, by field */
  var results = {};
  /** @type {string[]} the fields whose only_if doesn't hold */
  var closedFields = [];
  /** @type {{place: number, player: number}[]} */
  var tooLarge = [];
  players.forEach(function (player) {
    cells.forEach(function (cell, place) {
      var value = valueAt(place, player), field = pad.fields[player - 1][place];
      if (cell.isShared && player > 1) return;
      if (value.isClosed) closedFields.push(field);
      if (!isShown(place, player)) return;
      value.written = value.written || PadEntries.written(value.number, cell, table);
      results[field] = value.written;
      if (!value.number) tooLarge.push({ place: place, player: player });
    });
  });

  /** @param {number} place @param {number} player */
  function valueAt(place, player) {
    return pad.values[player - 1][place];
  }

  /** @param {number} place of a box */
  function isStillNeeded(place) {
    return !cells[place].isOptional && takingPart.some(function (player) { return isBlankFor(place, player); });
  }

  /** @param {number} place of a box @param {number} player */
  function isBlankFor(place, player) {
    var value = valueAt(place, player);
    return value.waits && !value.isUsed && !value.isClosed;
  }

  /** Find the first box that was left blank in an earlier round, and that its results wait for. */
  function firstSkipped() {
    /** @type {number[]} by a row's index, the last of its lines that is begun */
    var latest = [];
    pad.begunLines.forEach(function (line) { latest[table.lines[line].source] = line; });
    var place = pad.boxes.filter(function (box) {
      var line = cells[box].line;
      return isUnfinished[line] && line < latest[table.lines[line].source] && isStillNeeded(box) && hasResult(line);
    })[0];
    return place === undefined ? null : { place: place, player: takingPart.filter(isBlankFor.bind(null, place))[0] };
  }

  /** @param {number} line */
  function hasResult(line) {
    return cells.some(function (cell) { return cell.line === line && cell.formula !== undefined && !cell.isLeftOut; });
  }

  /**
   * List the blank columns, if the names or a line above this one have shown who plays.
   * @param {number} line
   */
  function absentAt(line) {
    var earlier = pad.begunLines.filter(function (begun) { return begun < line; });
    var isKnown = pad.hasNames || pad.boxes.some(function (place) {
      return !cells[place].isShared && !cells[place].mayStayBlank && earlier.indexOf(cells[place].line) >= 0;
    });
    return isKnown ? players.filter(function (player) { return takingPart.indexOf(player) < 0; }) : [];
  }

  /** @param {number} line */
  function isComplete(line) {
    return !isUnfinished[line];
  }

  function hasEnded() {
    return pad.begunLines.every(isComplete) && takingPart.some(function (player) {
      var number = table.ends === null ? null : pad.workedOut(table.ends, player).number;
      return number !== null && number.top !== 0;
    });
  }

  function wrongEntries() {
    /** @type {PadTrouble[]} */
    var found = [];
    pad.boxes.forEach(function (place) {
      var isShared = cells[place].isShared;
      (isShared ? [1] : players).forEach(function (player) {
        var fault = valueAt(place, player).fault;
        if (fault) found.push({ kind: fault, player: isShared ? 0 : player, places: [place] });
      });
    });
    return found;
  }

  function failedChecks() {
    /** @type {PadTrouble[]} */
    var found = [];
    table.checks.forEach(function (check, index) {
      var failing = takingPart.filter(function (player) {
        var result = valueAt(cells.length + index, player);
        if (!result.number || result.number.top !== 0 || result.waits) return false;
        return check.places.some(function (place) { return !valueAt(place, player).isClosed; });
      });
      if (!failing.length || !isDue(check)) return;
      var places = check.named.length ? check.named : check.places;
      (check.isForAll ? [0] : failing).forEach(function (player) {
        found.push({ kind: "failed-check", player: player, places: places, check: check });
      });
    });
    return found;
  }

  /** @param {PadCheck} check */
  function isDue(check) {
    if (check.waitsForItsLine && !isComplete(check.line)) return false;
    var boxes = check.places.filter(function (place) { return cells[place].formula === undefined; });
    if (!boxes.length) return !isBlank;
    return boxes.some(pad.isWrittenIn) || (isFull && boxes.every(function (place) { return cells[place].mayStayBlank; }));
  }

  /**
   * Say whether a result is shown. If so and it has no number, it is too large.
   * @param {number} place @param {number} player
   */
  function isShown(place, player) {
    var cell = cells[place], value = valueAt(place, player);
    if (cell.formula === undefined || cell.isLeftOut || cell.isPrinted || value.isClosed) return false;
    if ((value.waits && cell.isInRound) || (!value.number && spoiled.length)) return false;
    return cell.isShared ? !isBlank : scoring.indexOf(player) >= 0 && spoiled.indexOf(player) < 0;
  }

  /** @param {number} player */
  function totalOf(player) {
    return table.total !== null && isShown(table.total, player) ? valueAt(table.total, player).number : null;
  }

  /**
   * List the players with the best number. Nobody has it while one is unknown.
   * @param {number[]} among @param {(player: number) => ?Fraction} numberOf @param {boolean} [isLowest]
   */
  function best(among, numberOf, isLowest) {
    var numbers = among.map(numberOf), known = numbers.filter(function (number) { return number !== null; });
    if (known.length < numbers.length) return [];
    return among.filter(function (player, index) {
      return known.every(function (other) {
        var lead = Formulas.compare(known[index], other);
        return isLowest ? lead <= 0 : lead >= 0;
      });
    });
  }

  return {
    takingPart: takingPart,
    hasNames: pad.hasNames,
    absentAt: absentAt,
    results: results,
    closedFields: closedFields,
    tooLarge: tooLarge,
    troubles: troubles,
    // In the first line of a pad without names, a blank column may yet join in.
    mayLackPlayers: !pad.hasNames && pad.begunLines.length === 1 && takingPart.length < players.length,
    skipped: firstSkipped(),
    isFull: isFull,
    isFinished: isFinished,
    totalOf: totalOf,
    bestTotals: bestTotals,
    leaders: table.tiebreaks.reduce(function (/** @type {number[]} */ tied, tiebreak) {
      return tied.length < 2 ? tied : best(tied, function (player) { return pad.workedOut(tiebreak, player).number; });
    }, bestTotals)
  };
}
