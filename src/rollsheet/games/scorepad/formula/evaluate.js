// Working out a formula's tree, as evaluate.py does. A result that is too large is NaN.
//
// On the way, a value is a fraction in lowest terms, { top, bottom }, or null if it is too large.

Rollsheet.evaluate = (function () {
  var MOST_RESULT = 999999999, MOST_ON_THE_WAY = 1e15;

  var ROUNDINGS = {
    floor: function (a) { return Math.floor(a.top / a.bottom); },
    ceil: function (a) { return Math.ceil(a.top / a.bottom); },
    round: function (a) { return (a.top < 0 ? -1 : 1) * Math.floor((2 * Math.abs(a.top) + a.bottom) / (2 * a.bottom)); }
  };

  // These get two fractions' tops, over a common bottom.
  var OVER_ONE_BOTTOM = {
    "+": function (a, b) { return a + b; },
    "-": function (a, b) { return a - b; },
    "sum": function (a, b) { return a + b; },
    "min": Math.min,
    "max": Math.max
  };
  var TESTS = {
    "=": function (a, b) { return a === b; },
    "<>": function (a, b) { return a !== b; },
    "<": function (a, b) { return a < b; },
    "<=": function (a, b) { return a <= b; },
    ">": function (a, b) { return a > b; },
    ">=": function (a, b) { return a >= b; },
    "and": function (a, b) { return Boolean(a && b); },
    "or": function (a, b) { return Boolean(a || b); }
  };

  function fits(number) {
    return Math.abs(number) <= MOST_ON_THE_WAY;
  }

  function whole(number) {
    return fits(number) ? { top: Number(number), bottom: 1 } : null;
  }

  function fraction(top, bottom) {
    if (!fits(top)) return null;
    var divisor = Math.abs(top), rest = Math.abs(bottom);
    while (rest) {
      var next = divisor % rest;
      divisor = rest;
      rest = next;
    }
    return { top: (bottom < 0 ? -top : top) / divisor, bottom: Math.abs(bottom) / divisor };
  }

  function step(name, a, b) {
    var left = a.top * b.bottom, right = b.top * a.bottom, bottom = a.bottom * b.bottom;
    if (!fits(left) || !fits(right) || !fits(bottom)) return null;
    if (name === "*") return fraction(a.top * b.top, bottom);
    if (name === "/") return right ? fraction(left, right) : whole(0);
    if (name in TESTS) return whole(TESTS[name](left, right));
    return fraction(OVER_ONE_BOTTOM[name](left, right), bottom);
  }

  function isRows(tree) {
    return tree.start !== undefined;
  }

  // The cells that some operands stand for.
  function spread(operands, above) {
    return operands.reduce(function (cells, each) {
      return cells.concat(above.slice(each.start, each.end));
    }, []);
  }

  function valuesOf(operands, above, isExact) {
    return operands.reduce(function (values, each) {
      if (!isRows(each)) return values.concat([valueOf(each, above, isExact)]);
      return values.concat(spread([each], above).map(function (cell) { return whole(cell.value); }));
    }, []);
  }

  function valueOf(tree, above, isExact) {
    if (typeof tree === "number") return whole(tree);
    if (isRows(tree)) return whole(above[tree.start].value);
    if (tree.name === "if") {
      var test = valueOf(tree.operands[0], above, isExact);
      return test && valueOf(tree.operands[test.top ? 1 : 2], above, isExact);
    }
    if (tree.name === "count") return whole(spread(tree.operands, above).filter(function (cell) { return cell.isUsed; }).length);
    if (tree.name in ROUNDINGS) {
      var inside = valueOf(tree.operands[0], above, true);
      return inside && whole(ROUNDINGS[tree.name](inside));
    }
    var values = valuesOf(tree.operands, above, isExact), result = values[0];
    if (result && (tree.name === "and" || tree.name === "or")) result = whole(result.top !== 0);
    for (var index = 1; index < values.length && result; index++) {
      result = values[index] && step(tree.name || tree.operators[index - 1], result, values[index]);
      if (result && !isExact) result = whole(ROUNDINGS.floor(result));
    }
    return result;
  }

  // `above` has { value, isUsed } for each row above the formula's.
  return function (tree, above) {
    var result = valueOf(tree, above, false);
    return result && Math.abs(result.top) <= MOST_RESULT ? result.top + 0 : NaN; // or a negative zero could print as -0
  };
})();
