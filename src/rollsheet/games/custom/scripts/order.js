// @ts-check
// Finding an entry that breaks a rule, in whatever order a sheet was filled in. order.py explains it.

/** @typedef {{space: CustomSpace, rule: string}} CustomBreach */

var CustomOrder = (function () {
  var without = CustomPositions.without;

  /** @param {CustomSpace} space */
  function indexOf(space) {
    return space.index;
  }

  /** @param {CustomPosition} position @param {CustomSpace[]} spaces */
  function writtenAmong(position, spaces) {
    return spaces.filter(function (space) { return space.given === null && position.entries[space.index] !== null; });
  }

  /** @param {CustomArea} area */
  function isInReadingOrder(area) {
    return area.rules.indexOf("in-order") >= 0 || area.rules.indexOf("no-skipping") >= 0;
  }

  /** @param {CustomPosition} final @param {CustomArea} area @returns {CustomBreach[]} */
  function replay(final, area) {
    var spaces = area.rules.length ? writtenAmong(final, area.spaces) : [], position = without(final, spaces.map(indexOf));
    var isOrdered = isInReadingOrder(area);
    var breaches = spaces.map(function (space) {
      var value = Number(final.entries[space.index]);
      var rule = (isOrdered && CustomRules.againstPlace(position, space)) || CustomRules.againstValue(position, space, value);
      position.entries[space.index] = value;
      return { space: space, rule: rule };
    }).filter(function (breach) { return breach.rule; });
    if (!breaches.length && !isOrdered) breaches = outOfReach(final, spaces);
    var causes = breaches.filter(function (breach) { return !isASequel(final, breach); });
    return causes.length ? causes : breaches;
  }

  /** @param {CustomPosition} final @param {CustomBreach} breach */
  function isASequel(final, breach) {
    if (breach.rule === "no-skipping") return final.entries[breach.space.index - 1] !== null;
    return breach.rule === "stacked" && final.entries[Number(breach.space.below)] !== null;
  }

  /** @param {CustomPosition} final @param {CustomSpace[]} spaces */
  function outOfReach(final, spaces) {
    var fewest = /** @type {?CustomBreach[]} */ (null), isReached = /** @type {boolean[]} */ ([]);
    spaces.forEach(function (first) {
      if (isReached[first.index] || (fewest && !fewest.length)) return;
      var position = without(final, spaces.map(indexOf)), waiting = spaces.map(indexOf).reverse().concat(first.index);
      if (fewest && CustomRules.againstPlace(position, first)) return;
      while (waiting.length) {
        var space = final.design.spaces[Number(waiting.pop())];
        if (position.entries[space.index] === final.entries[space.index] || CustomRules.againstPlace(position, space)) continue;
        position.entries[space.index] = final.entries[space.index];
        isReached[space.index] = true;
        waiting.push.apply(waiting, space.around.neighbors);
      }
      var left = spaces.filter(function (each) { return position.entries[each.index] === null; }).map(function (each) {
        return { space: each, rule: CustomRules.againstPlace(position, each) };
      });
      if (!fewest || left.length < fewest.length) fewest = left;
    });
    return fewest || [];
  }

  /** @typedef {{name?: string, operands?: Formula[]}} FormulaStep */

  /** @param {Formula} formula */
  function nameOf(formula) {
    return /** @type {FormulaStep} */ (formula).name;
  }

  /** @param {Formula} formula */
  function operandsOf(formula) {
    return /** @type {FormulaStep} */ (formula).operands || [];
  }

  /** @param {string} name @param {Formula[]} operands */
  function call(name, operands) {
    return /** @type {Formula} */ ({ name: name, operands: operands });
  }

  /** @param {Formula} formula @returns {boolean} */
  function isAboutTheEntry(formula) {
    return typeof formula === "string" ? CustomRules.OF_THE_ENTRY.indexOf(formula) >= 0 : operandsOf(formula).every(isAboutTheEntry);
  }

  /**
   * Try a test in place of the area's `allow`, with these spaces emptied.
   * @param {Formula} test @param {CustomPosition} final @param {CustomSpace} space @param {number[]} missing
   */
  function holds(test, final, space, missing) {
    var standIn = Object.create(space);
    standIn.area = { allow: test };
    return CustomRules.isAllowed(missing.length ? without(final, missing) : final, standIn, Number(final.entries[space.index]));
  }

  /**
   * List the tests that must all hold for an entry, each with the entries that it sees. conditions.py explains it.
   * @param {CustomPosition} final @param {CustomSpace} space
   */
  function conditionsFor(final, space) {
    var conditions = /** @type {{test: Formula, seen: number[], failedWith: number}[]} */ ([]);
    /** @param {Formula} formula @returns {string[]} */
    function namesRead(formula) {
      var operands = operandsOf(formula);
      if (typeof formula === "string") return formula === "it" || isAboutTheEntry(formula) ? [] : [formula];
      if (nameOf(formula) === "if" && isAboutTheEntry(operands[0])) return namesRead(operands[holds(operands[0], final, space, []) ? 1 : 2]);
      return Array.prototype.concat.apply([], operands.map(namesRead));
    }
    /** @param {Formula} formula */
    function add(formula) {
      if (nameOf(formula) === "and") return operandsOf(formula).forEach(add);
      var own = nameOf(formula) === "or" ? operandsOf(formula).filter(isAboutTheEntry) : [];
      if (own.length && holds(call("or", own), final, space, [])) return;
      conditions.push({ test: call("and", [formula]), seen: seenFrom(final, space, namesRead(formula)), failedWith: -1 });
    }
    add(/** @type {Formula} */ (space.area.allow));
    return conditions;
  }

  /**
   * List the other entries that these names stand for, without those that are given.
   * @param {CustomPosition} final @param {CustomSpace} space @param {string[]} names
   */
  function seenFrom(final, space, names) {
    var design = final.design, isSeen = /** @type {boolean[]} */ ([]);
    names.forEach(function (name) {
      var source = design.table.sources[name], lists = [space.around[name] || []];
      if (source) lists = /groups|runs/.test(source.kind) ? [design.areas[source.area].spaces.map(indexOf)] : source.lists;
      lists.forEach(function (list) { list.forEach(function (index) { isSeen[index] = index !== space.index; }); });
    });
    var seen = /** @type {CustomSpace[]} */ ([]);
    isSeen.forEach(function (is, index) { if (is) seen.push(design.spaces[index]); });
    return writtenAmong(final, seen).map(indexOf);
  }

  /**
   * Give each entry's queue and its place in that, by its index.
   * @param {CustomPosition} final
   */
  function placesInQueues(final) {
    var places = /** @type {{queue: number, place: number}[]} */ ([]);
    final.design.areas.forEach(function (area) {
      var isOrdered = isInReadingOrder(area), isStacked = area.rules.indexOf("stacked") >= 0;
      writtenAmong(final, area.spaces).reverse().forEach(function (space) {
        var under = isStacked && space.below !== null && places[space.below];
        if (isOrdered) places[space.index] = { queue: area.spaces[0].index, place: space.index };
        else places[space.index] = under ? { queue: under.queue, place: under.place + 1 } : { queue: space.index, place: 0 };
      });
    });
    return places;
  }

  /** @param {Formula} test @param {CustomPosition} final @param {CustomSpace} space @param {number[]} absent @param {number[]} optional */
  function holdsInSomeMix(test, final, space, absent, optional) {
    var spaces = final.design.spaces, lots = /** @type {number[][]} */ ([]);
    optional.forEach(function (index, n) {
      if (!n || !space.area.goesOneWay || spaces[index].area !== spaces[optional[n - 1]].area) lots.push([]);
      lots[lots.length - 1].push(index);
    });
    if (lots.length > final.design.table.mostOptional) return true;
    /** @param {number} mix has a bit for each lot that is missing */
    function isAllowedWithout(mix) {
      var missing = absent.concat.apply(absent, lots.filter(function (lot, bit) { return mix & (1 << bit); }));
      return holds(test, final, space, missing);
    }
    if (isAllowedWithout(0)) return true;
    for (var mix = (1 << lots.length) - 1; mix > 0; mix--) if (isAllowedWithout(mix)) return true;
    return false;
  }

  /** @param {CustomPosition} final @param {boolean} fromTheEnd @returns {CustomBreach[]} */
  function peeled(final, fromTheEnd) {
    var left = writtenAmong(final, final.design.spaces).filter(function (space) { return space.area.allow !== null; });
    var places = left.length ? placesInQueues(final) : [];
    var isLeft = /** @type {boolean[]} */ ([]), conditions = /** @type {ReturnType<typeof conditionsFor>[]} */ ([]);
    left.forEach(function (space) {
      isLeft[space.index] = true;
      conditions[space.index] = conditionsFor(final, space);
    });
    /** @param {CustomSpace} space */
    function stays(space) {
      isLeft[space.index] = conditions[space.index].some(function (condition) {
        var own = places[space.index], absent = [space.index], optional = /** @type {number[]} */ ([]);
        condition.seen.forEach(function (index) {
          var isInItsQueue = places[index].queue === own.queue;
          if (!isInItsQueue && !isLeft[index]) optional.push(index);
          else if (isInItsQueue ? places[index].place > own.place : !fromTheEnd) absent.push(index);
        });
        if (condition.failedWith !== optional.length && holdsInSomeMix(condition.test, final, space, absent, optional)) return false;
        condition.failedWith = optional.length;
        return true;
      });
      return isLeft[space.index];
    }
    for (var count = -1; count !== left.length;) {
      count = left.length;
      left = left.filter(stays).reverse();
    }
    return left.sort(function (a, b) { return a.index - b.index; }).map(function (space) { return { space: space, rule: "allow" }; });
  }

  /** @param {CustomPosition} position @returns {CustomBreach | undefined} */
  function firstBreach(position) {
    var named = position.design.areas.map(function (area) { return replay(position, area)[0]; }).filter(Boolean);
    return named[0] || peeled(position, true)[0] || peeled(position, false)[0];
  }

  return { firstBreach: firstBreach };
})();
