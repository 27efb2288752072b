// @ts-check
// Working out a formula's tree, as evaluate.py does.

/**
 * A number is exact, as a fraction in lowest terms.
 * @typedef {{top: number, bottom: number}} Fraction
 *
 * What a box or a result holds. Its number is null if it is unknown, such as when it is too large.
 * @typedef {{number: ?Fraction, isUsed?: boolean, waits?: boolean, isFilled?: boolean}} CellValue
 *
 * A whole number, the places of some cells, the name of what the game supplies, or a step with a
 * function's name or with operators.
 * @typedef {number | number[] | string | FormulaStep} Formula
 * @typedef {{name?: string, operators?: string[], operands: Formula[]}} FormulaStep
 *
 * A game supplies lists by name, with null for an empty space. A single list or number comes as the only list.
 * @typedef {(?number)[]} Entries
 * @typedef {(name: string) => Entries[]} Supply
 * @typedef {{everyone: CellValue[][], supply: Supply}} FormulaWorld
 *
 * The column that a part of a formula sees, and the list that `each` is at.
 * @typedef {{column: CellValue[], it: Entries}} FormulaPlace
 *
 * A tree for one number, or null for an empty space.
 * @typedef {{tree: ?Formula, at: FormulaPlace, isOfEach?: boolean}} FormulaItem
 *
 * A step that is being worked out. `numbers` has the results so far of what it needs.
 * @typedef {{tree: FormulaStep, at: FormulaPlace, needs: FormulaItem[], numbers: Fraction[]}} BegunStep
 */

var Formulas = (function () {
  var MOST_RESULT = 999999999, MOST_ON_THE_WAY = 1e15, HIGHEST_POWER = 64;
  var ZERO = whole(0), ONE = whole(1);
  var EMPTY = whole(0); // an empty space counts as 0, unless a function passes over it
  var UNKNOWN = new RangeError("A step is too large, or needs a cell that is unknown.");

  /** @param {number | boolean} number @returns {Fraction} */
  function whole(number) {
    return { top: Number(number), bottom: 1 };
  }

  /** @param {number} number */
  function fitting(number) {
    if (Math.abs(number) > MOST_ON_THE_WAY) throw UNKNOWN;
    return number;
  }

  /** @param {number} top @param {number} bottom @returns {Fraction} */
  function fraction(top, bottom) {
    if (bottom === 1) return whole(fitting(top));
    var divisor = Math.abs(fitting(top)), rest = Math.abs(bottom);
    while (rest) {
      var next = divisor % rest;
      divisor = rest;
      rest = next;
    }
    return { top: (bottom < 0 ? -top : top) / divisor, bottom: Math.abs(bottom) / divisor };
  }

  /** @param {string} name @param {Fraction} a @param {Fraction} b @returns {Fraction} */
  function step(name, a, b) {
    var left = fitting(a.top * b.bottom), right = fitting(b.top * a.bottom);
    var bottom = fitting(a.bottom * b.bottom);
    switch (name) {
      case "+": return fraction(left + right, bottom);
      case "-": return fraction(left - right, bottom);
      case "*": return fraction(a.top * b.top, bottom);
      case "/": return right ? fraction(left, right) : ZERO;
      case "//": return floor(step("/", a, b));
      case "^": return power(a, b.top);
      case "^^": return floor(power(a, b.top));
      case "min": return left < right ? a : b;
      case "max": return left > right ? a : b;
      case "=": return whole(left === right);
      case "<>": return whole(left !== right);
      case "<": return whole(left < right);
      case "<=": return whole(left <= right);
      case ">": return whole(left > right);
      default: return whole(left >= right);
    }
  }

  /** @param {Fraction} number */
  function floor(number) {
    return whole(Math.floor(number.top / number.bottom));
  }

  /** @param {Fraction} base @param {number} exponent */
  function power(base, exponent) {
    var times = Math.abs(exponent), result = ONE;
    if (times > HIGHEST_POWER) times = HIGHEST_POWER + (times % 2);
    for (; times > 0; times--) result = step("*", result, base);
    return exponent < 0 ? step("/", ONE, result) : result;
  }

  /**
   * Halves go away from 0, as in a spreadsheet.
   * @param {Fraction} number @param {number} decimals
   */
  function rounded(number, decimals) {
    var scale = power(whole(10), decimals), scaled = step("*", number, scale);
    var size = Math.floor((2 * Math.abs(scaled.top) + scaled.bottom) / (2 * scaled.bottom));
    return step("/", whole(scaled.top < 0 ? -size : size), scale);
  }

  /** @param {string} name @param {Fraction[]} numbers */
  function folded(name, numbers) {
    if (numbers.length < 2) return numbers[0] || ZERO; // MuPDF can't reduce a list of one
    return numbers.reduce(function (result, number) { return step(name, result, number); });
  }

  /** @param {string[]} operators @param {Fraction[]} numbers one more than the operators */
  function chained(operators, numbers) {
    return numbers.reduce(function (result, number, index) { return step(operators[index - 1], result, number); });
  }

  /** @param {Fraction} number */
  function isTrue(number) {
    return number.top !== 0;
  }

  /** @param {string} name @param {Fraction[]} numbers @returns {Fraction} */
  function applied(name, numbers) {
    var a = numbers[0], b = numbers[1];
    switch (name) {
      case "sum": return folded("+", numbers);
      case "and": return whole(numbers.every(isTrue));
      case "or": return whole(numbers.some(isTrue));
      case "not": return whole(!isTrue(a));
      case "abs": return { top: Math.abs(a.top), bottom: a.bottom };
      case "mod": return isTrue(b) ? step("-", a, step("*", b, step("//", a, b))) : ZERO;
      case "floor": return floor(a);
      case "ceil": return whole(Math.ceil(a.top / a.bottom));
      case "round": return rounded(a, b ? b.top : 0);
      default: return folded(name, numbers);
    }
  }

  /** @param {Fraction} number @param {number} [plus] equal numbers get equal keys */
  function keyOf(number, plus) {
    var top = number.top + (plus || 0) * number.bottom;
    return number.bottom === 1 ? top : top + "/" + number.bottom;
  }

  /** @param {string} name @param {Fraction[]} entries none is blank @param {Fraction} asked */
  function ofEntries(name, entries, asked) {
    /** @type {Object<string, number>} */
    var counts = {};
    entries.forEach(function (entry) {
      var key = keyOf(entry);
      counts[key] = (counts[key] || 0) + 1;
    });
    var sizes = Object.keys(counts).map(function (key) { return counts[key]; });
    if (name === "distinct") return sizes.length;
    if (name === "countif") return counts[keyOf(asked)] || 0;
    if (name === "alike") return (asked.bottom === 1 && sizes.sort(function (a, b) { return b - a; })[asked.top - 1]) || 0;
    var longest = 0;
    entries.forEach(function (entry) {
      var length = 1;
      while (counts[keyOf(entry, length)]) length++;
      longest = Math.max(longest, length);
    });
    return longest;
  }

  /**
   * Take lists apart, into single cells, entries and other trees.
   * @param {Formula[]} operands @param {FormulaPlace} at @param {FormulaWorld} world
   */
  function itemsIn(operands, at, world) {
    /** @type {FormulaItem[]} */
    var items = [];
    addItems(items, operands, at, world);
    return items;
  }

  /**
   * A large sheet comes here thousands of times in a move, so this loops and makes no functions.
   * @param {FormulaItem[]} items @param {(?Formula)[]} trees @param {FormulaPlace} at @param {FormulaWorld} world
   */
  function addItems(items, trees, at, world) {
    for (var index = 0; index < trees.length; index++) {
      var tree = trees[index], n;
      if (tree === null || typeof tree === "number") {
        items.push({ tree: tree, at: at });
      } else if (typeof tree === "string") {
        addItems(items, entriesOf(tree, at, world), at, world);
      } else if (Array.isArray(tree)) {
        for (n = 0; n < tree.length; n++) items.push({ tree: [tree[n]], at: at });
      } else if (tree.name === "list") {
        addItems(items, tree.operands, at, world);
      } else if (tree.name === "everyone") {
        for (n = 0; n < world.everyone.length; n++) addItems(items, tree.operands, { column: world.everyone[n], it: at.it }, world);
      } else if (tree.name === "each" || tree.name === "each_one") {
        var lists = listsFor(tree, at, world);
        for (n = 0; n < lists.length; n++) items.push({ tree: tree.operands[1], at: { column: at.column, it: lists[n] }, isOfEach: true });
      } else {
        items.push({ tree: tree, at: at });
      }
    }
  }

  /** @param {string} name @param {FormulaPlace} at @param {FormulaWorld} world */
  function entriesOf(name, at, world) {
    return name === "it" ? at.it : world.supply(name)[0];
  }

  /** @param {FormulaStep} each @param {FormulaPlace} at @param {FormulaWorld} world @returns {Entries[]} */
  function listsFor(each, at, world) {
    var source = each.operands[0];
    if (each.name === "each") return world.supply(String(source));
    var entries = typeof source === "string" ? entriesOf(source, at, world) : /** @type {{operands: number[]}} */ (source).operands;
    return entries.filter(function (entry) { return entry !== null; }).map(function (entry) { return [entry]; });
  }

  /**
   * Begin a step, with the list of what it needs in any case.
   * @param {FormulaStep} tree @param {FormulaPlace} at @param {FormulaWorld} world
   * @returns {BegunStep}
   */
  function begun(tree, at, world) {
    var operands = tree.operands, name = tree.name;
    if (name === "count" || name === "size" || name === "full") operands = [];
    if (name === "last") operands = lastFilled(itemsIn(operands, at, world));
    if (name === "if") operands = operands.slice(0, 1);
    if (name === "lookup") operands = operands.slice(0, 2);
    if (name === "alike" && operands.length === 1) operands = [operands[0], 1];
    if (name === "rank" || name === "ties") operands = [operands[0], { name: "everyone", operands: operands }];
    return { tree: tree, at: at, needs: itemsIn(operands, at, world), numbers: [] };
  }

  /**
   * Give what a step needs next, if anything. Of several values, only the chosen one is worked out.
   * @param {BegunStep} current @returns {FormulaItem | undefined}
   */
  function nextNeeded(current) {
    var tree = current.tree, numbers = current.numbers;
    if (numbers.length !== current.needs.length) return current.needs[numbers.length];
    if (tree.name === "if") return { tree: tree.operands[isTrue(numbers[0]) ? 1 : 2], at: current.at };
    if (tree.name !== "lookup") return undefined;
    var reached = howMany(numbers.slice(1), "<=", numbers[0]);
    var values = /** @type {FormulaStep} */ (tree.operands[2]).operands;
    return { tree: reached ? values[reached - 1] : 0, at: current.at };
  }

  /** @param {BegunStep} current which has all that it needs @param {FormulaWorld} world */
  function resultOf(current, world) {
    var tree = current.tree, numbers = current.numbers, name = String(tree.name);
    if (tree.operators) return chained(tree.operators, numbers);
    switch (name) {
      case "nothing": return ZERO;
      case "players": return whole(Math.max(world.everyone.length, 1));
      case "count": return whole(usedIn(current, world).filter(Boolean).length);
      case "size": return whole(itemsIn(tree.operands, current.at, world).length);
      case "full": return whole(usedIn(current, world).every(Boolean));
      case "if":
      case "last":
      case "lookup": return numbers[numbers.length - 1];
      case "rank": return whole(1 + howMany(numbers.slice(1), ">", numbers[0]));
      case "ties": return whole(howMany(numbers.slice(1), "=", numbers[0]));
      case "min":
      case "max": return folded(name, numbers.filter(isEntry));
      case "distinct":
      case "straight": return whole(ofEntries(name, entriesAmong(current, numbers), ONE));
      case "countif":
      case "alike": return whole(ofEntries(name, entriesAmong(current, numbers.slice(0, -1)), numbers[numbers.length - 1]));
      default: return applied(name, numbers);
    }
  }

  /** @param {Fraction} number */
  function isEntry(number) {
    return number !== EMPTY;
  }

  /** @param {BegunStep} current @param {Fraction[]} numbers its first ones, less blank cells and empty spaces */
  function entriesAmong(current, numbers) {
    return numbers.filter(function (number, index) {
      var item = current.needs[index];
      return Array.isArray(item.tree) && !item.isOfEach ? item.at.column[item.tree[0]].isFilled || isTrue(number) : isEntry(number);
    });
  }

  /** @param {BegunStep} current @param {FormulaWorld} world */
  function usedIn(current, world) {
    return itemsIn(current.tree.operands, current.at, world).map(function (item) {
      if (item.isOfEach) return true;
      return Array.isArray(item.tree) ? item.at.column[item.tree[0]].isUsed : typeof item.tree === "number";
    });
  }

  /** @param {FormulaItem[]} items @returns {Formula[]} the last cell or entry that is not blank, or else 0 */
  function lastFilled(items) {
    var filled = items.filter(function (item) {
      return Array.isArray(item.tree) ? item.at.column[item.tree[0]].isFilled : item.tree !== null;
    });
    return [(filled.length && filled[filled.length - 1].tree) || 0];
  }

  /**
   * Steps wait in a list, and not in calls within calls, for which MuPDF has too little room.
   * @param {Formula} formula @param {CellValue[]} column @param {FormulaWorld} world
   * @param {(value: CellValue) => Fraction} read
   */
  function numbersOf(formula, column, world, read) {
    var outermost = begun({ name: "list", operands: [formula] }, { column: column, it: [] }, world), steps = [outermost];
    while (outermost.numbers.length < outermost.needs.length) {
      var current = steps[steps.length - 1], item = nextNeeded(current);
      if (!item) {
        var result = resultOf(current, world);
        steps.pop();
        steps[steps.length - 1].numbers.push(result === EMPTY ? ZERO : result);
      } else if (item.tree === null) {
        current.numbers.push(EMPTY);
      } else if (typeof item.tree === "number") {
        current.numbers.push(whole(item.tree));
      } else if (typeof item.tree === "string") {
        current.numbers.push(whole(entriesOf(item.tree, item.at, world)[0] || 0));
      } else if (Array.isArray(item.tree)) {
        current.numbers.push(read(item.at.column[item.tree[0]]));
      } else {
        steps.push(begun(item.tree, item.at, world));
      }
    }
    return outermost.numbers;
  }

  /** @type {Supply} */
  function noSupply(name) {
    throw new RangeError(name);
  }

  /**
   * Work out a formula for one player. `everyone` has the columns of all who take part.
   * A result that is to be shown is rounded to its decimals, and has a lower limit on its size.
   * @param {Formula} formula @param {CellValue[]} column @param {CellValue[][]} everyone
   * @param {number} [decimals] @param {Supply} [supply]
   * @returns {CellValue}
   */
  function evaluate(formula, column, everyone, decimals, supply) {
    var waits = false;

    /** @param {CellValue} value */
    function read(value) {
      if (value.waits) waits = true;
      if (!value.number) throw UNKNOWN;
      return value.number;
    }

    try {
      var number = numbersOf(formula, column, { everyone: everyone, supply: supply || noSupply }, read)[0];
      if (decimals === undefined) return { number: number, waits: waits };
      number = rounded(number, decimals);
      var isTooLarge = Math.abs(number.top / number.bottom) > MOST_RESULT;
      return { number: isTooLarge ? null : number, waits: waits };
    } catch (error) {
      if (error !== UNKNOWN) throw error;
      return { number: null, waits: waits };
    }
  }

  /**
   * Work out a list that names no row. It is empty if a step is too large.
   * @param {Formula} formula @param {Supply} supply
   */
  function evaluateList(formula, supply) {
    try {
      return numbersOf(formula, [], { everyone: [], supply: supply }, function () { return ZERO; }).filter(isEntry);
    } catch (error) {
      if (error !== UNKNOWN) throw error;
      return [];
    }
  }

  /** @param {Fraction[]} numbers @param {string} comparison @param {Fraction} other */
  function howMany(numbers, comparison, other) {
    return numbers.filter(function (number) { return isTrue(step(comparison, number, other)); }).length;
  }

  /**
   * Tell which of two numbers is higher, even if they are too large for a step. The result is
   * above 0 if it is the first, and 0 if they are equal.
   * @param {Fraction} a @param {Fraction} b @returns {number}
   */
  function compare(a, b) {
    for (;;) {
      var wholeA = floor(a).top, wholeB = floor(b).top;
      var restA = a.top - wholeA * a.bottom, restB = b.top - wholeB * b.bottom;
      if (wholeA !== wholeB) return wholeA - wholeB;
      if (!restA || !restB) return restA - restB;
      // The higher rest has the lower reciprocal.
      var reciprocalOfA = { top: a.bottom, bottom: restA };
      a = { top: b.bottom, bottom: restB };
      b = reciprocalOfA;
    }
  }

  return { evaluate: evaluate, evaluateList: evaluateList, fraction: fraction, compare: compare, ZERO: ZERO };
})();
