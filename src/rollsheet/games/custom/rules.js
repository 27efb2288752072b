// @ts-check
// Which entries a position allows. rules.py does the same.

/**
 * `taken` has each offer by which the move can be made.
 * @typedef {{space: CustomSpace, value: number, taken: Offer[]}} CustomMove
 */

var CustomRules = (function () {
  /**
   * These depend only on which spaces are used.
   * @type {Object<string, (entries: Entries, space: CustomSpace) => boolean>}
   */
  var OF_PLACES = {
    "in-order": function (entries, space) {
      return !space.area.spaces.some(function (other) {
        return other.index > space.index && other.given === null && entries[other.index] !== null;
      });
    },
    "no-skipping": function (entries, space) {
      return entries.indexOf(null, space.area.spaces[0].index) >= space.index;
    },
    touching: function (entries, space) {
      return space.around.neighbors.some(function (index) { return entries[index] !== null; }) ||
        space.area.spaces.every(function (other) { return entries[other.index] === null; });
    },
    stacked: function (entries, space) {
      return space.below === null || entries[space.below] !== null;
    }
  };

  /** @param {string} rule @param {Entries} entries @param {CustomSpace} space @param {number} value */
  function keeps(rule, entries, space, value) {
    var differentIn = rule.split("different-in-")[1], sign = rule === "ascending" ? 1 : -1;
    return space.around[differentIn || "row"].every(function (index) {
      var entry = entries[index];
      return entry === null || (differentIn ? entry !== value : sign * (entry - value) * (index - space.index) > 0);
    });
  }

  /**
   * Name the first rule by which nothing can go in this empty space now.
   * @param {CustomPosition} position @param {CustomSpace} space
   */
  function againstPlace(position, space) {
    return space.area.rules.filter(function (rule) { return rule in OF_PLACES && !OF_PLACES[rule](position.entries, space); })[0];
  }

  /**
   * Name the first rule that this value breaks here, in whatever order the entries are made.
   * @param {CustomPosition} position @param {CustomSpace} space @param {number} value
   */
  function againstValue(position, space, value) {
    return space.area.rules.filter(function (rule) { return !(rule in OF_PLACES) && !keeps(rule, position.entries, space, value); })[0];
  }

  /**
   * Say whether the area's own `allow` holds. It sees the sheet as it is before the entry.
   * @param {CustomPosition} position @param {CustomSpace} space @param {number} value
   */
  function isAllowed(position, space, value) {
    if (space.area.allow === null) return true;
    var result = Formulas.evaluateList(space.area.allow, function (name) {
      if (Object.prototype.hasOwnProperty.call(space.around, name)) return [CustomPositions.at(position, space.around[name])];
      if (name === "value" || name === "number") return [[name === "value" ? value : space.wanted]];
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

  /** @param {CustomPosition} position @param {CustomMove} move */
  function suits(position, move) {
    return !againstValue(position, move.space, move.value) && isAllowed(position, move.space, move.value);
  }

  /** @param {CustomPosition} position @param {CustomSpace} space */
  function isOpen(position, space) {
    return position.entries[space.index] === null && !againstPlace(position, space);
  }

  /** @param {CustomPosition} position @param {CustomSpace} space @param {?Offer[]} offered */
  function movesAt(position, space, offered) {
    return isOpen(position, space) ? wanted(space, offered).filter(suits.bind(null, position)) : [];
  }

  /** @param {CustomPosition} position @param {CustomSpace} space @param {?Offer[]} offered */
  function hasMoveAt(position, space, offered) {
    return isOpen(position, space) && wanted(space, offered).some(suits.bind(null, position));
  }

  return {
    againstPlace: againstPlace,
    againstValue: againstValue,
    isAllowed: isAllowed,
    brokenRule: brokenRule,
    wanted: wanted,
    movesAt: movesAt,
    hasMoveAt: hasMoveAt
  };
})();
