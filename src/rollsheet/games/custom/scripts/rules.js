// @ts-check
// Which entries a position allows. rules.py does the same.

/**
 * `taken` has each offer by which the move can be made.
 * @typedef {{space: CustomSpace, value: number, taken: Offer[]}} CustomMove
 *
 * What the rules have found out about a whole area. Its spaces share that, as there may be hundreds.
 * @typedef {{lastWritten?: number, isBlank?: boolean}} AreaUse
 */

var CustomRules = (function () {
  var OF_THE_ENTRY = ["value", "number", "row_number", "column_number"];

  /**
   * These depend only on which spaces are used.
   * @type {Object<string, (entries: Entries, space: CustomSpace, use: AreaUse) => boolean>}
   */
  var OF_PLACES = {
    "in-order": function (entries, space, use) {
      if (use.lastWritten === undefined) use.lastWritten = lastWritten(entries, space.area);
      return use.lastWritten < space.index;
    },
    "no-skipping": function (entries, space) {
      return entries.indexOf(null, space.area.spaces[0].index) >= space.index;
    },
    touching: function (entries, space, use) {
      if (space.around.neighbors.some(function (index) { return entries[index] !== null; })) return true;
      if (use.isBlank === undefined) use.isBlank = space.area.spaces.every(function (other) { return entries[other.index] === null; });
      return use.isBlank;
    },
    stacked: function (entries, space) {
      return space.below === null || entries[space.below] !== null;
    }
  };

  /** @type {Object<string, (entries: Entries, space: CustomSpace, value: number) => boolean>} */
  var OF_VALUES = {
    ascending: keepsRow.bind(null, 1),
    descending: keepsRow.bind(null, -1),
    "different-in-row": differsIn.bind(null, "row"),
    "different-in-column": differsIn.bind(null, "column"),
    "different-in-region": differsIn.bind(null, "region")
  };

  /** @param {Entries} entries @param {CustomArea} area */
  function lastWritten(entries, area) {
    for (var place = area.spaces.length - 1; place >= 0; place--) {
      var space = area.spaces[place];
      if (space.given === null && entries[space.index] !== null) return space.index;
    }
    return -1;
  }

  /** @param {number} sign is 1 if it must rise @param {Entries} entries @param {CustomSpace} space @param {number} value */
  function keepsRow(sign, entries, space, value) {
    return space.around.row.every(function (index) {
      var entry = entries[index];
      return entry === null || sign * (entry - value) * (index - space.index) > 0;
    });
  }

  /** @param {string} list @param {Entries} entries @param {CustomSpace} space @param {number} value */
  function differsIn(list, entries, space, value) {
    return space.around[list].every(function (index) { return entries[index] !== value; });
  }

  /**
   * Name the first rule by which nothing can go in this empty space now.
   * @param {CustomPosition} position @param {CustomSpace} space @param {AreaUse} [use]
   */
  function againstPlace(position, space, use) {
    return space.area.rules.filter(function (rule) { return rule in OF_PLACES && !OF_PLACES[rule](position.entries, space, use || {}); })[0];
  }

  /**
   * Name the first rule that this value breaks here, in whatever order the entries are made.
   * @param {CustomPosition} position @param {CustomSpace} space @param {number} value
   */
  function againstValue(position, space, value) {
    return space.area.rules.filter(function (rule) { return rule in OF_VALUES && !OF_VALUES[rule](position.entries, space, value); })[0];
  }

  /**
   * Say whether the area's own `allow` holds. It sees the sheet as it is before the entry.
   * @param {CustomPosition} position @param {CustomSpace} space @param {number} value
   */
  function isAllowed(position, space, value) {
    if (space.area.allow === null) return true;
    var result = Formulas.evaluateList(space.area.allow, function (name) {
      if (Object.prototype.hasOwnProperty.call(space.around, name)) return [CustomPositions.at(position, space.around[name])];
      var fact = OF_THE_ENTRY.indexOf(name);
      if (fact >= 0) return [[[value, space.wanted, space.row + 1, space.column + 1][fact]]];
      return CustomPositions.supply(position, name);
    })[0];
    return Boolean(result && result.top);
  }

  /**
   * Name the first rule that refuses this entry in an empty space.
   * @param {CustomPosition} position @param {CustomSpace} space @param {number} value
   */
  function brokenRule(position, space, value) {
    return againstPlace(position, space) || againstValue(position, space, value) || (isAllowed(position, space, value) ? "" : "allow");
  }

  /**
   * List what these offers would put in a space, whatever the rules. Without offers, any roll will do.
   * @param {CustomSpace} space @param {?Offer[]} offered @returns {CustomMove[]}
   */
  function wanted(space, offered) {
    var isTick = space.area.entry === "tick", moves = /** @type {CustomMove[]} */ ([]);
    (isTick ? [space.worth] : space.area.values).forEach(function (value) {
      var taken = (offered || []).filter(function (offer) {
        // A plain space takes any offer but 0, which is what a test gives when it fails.
        if (isTick) return space.wanted === null ? offer.number !== 0 : offer.number === space.wanted;
        return offer.number === value;
      });
      if (taken.length || !offered) moves.push({ space: space, value: value, taken: taken });
    });
    return moves;
  }

  /** @param {CustomPosition} position @param {CustomSpace} space @param {{value: number}} move */
  function suits(position, space, move) {
    return !againstValue(position, space, move.value) && isAllowed(position, space, move.value);
  }

  /** @param {CustomPosition} position @param {CustomSpace} space @param {AreaUse} use */
  function isOpen(position, space, use) {
    return position.entries[space.index] === null && !againstPlace(position, space, use);
  }

  /** @param {CustomPosition} position @param {CustomSpace} space @param {?Offer[]} offered */
  function movesAt(position, space, offered) {
    return isOpen(position, space, {}) ? wanted(space, offered).filter(suits.bind(null, position, space)) : [];
  }

  /**
   * Make a test of whether a space of this area has a move. It holds until the position changes.
   * @param {CustomPosition} position @param {CustomArea} area @param {?Offer[]} offered
   * @returns {(space: CustomSpace) => boolean}
   */
  function testForMoves(position, area, offered) {
    var use = {}, inEverySpace = area.entry === "tick" ? null : wanted(area.spaces[0], offered);
    return function (space) {
      return isOpen(position, space, use) && (inEverySpace || wanted(space, offered)).some(suits.bind(null, position, space));
    };
  }

  return {
    againstPlace: againstPlace,
    againstValue: againstValue,
    OF_THE_ENTRY: OF_THE_ENTRY,
    isAllowed: isAllowed,
    brokenRule: brokenRule,
    wanted: wanted,
    movesAt: movesAt,
    testForMoves: testForMoves
  };
})();
