// Working out a formula's tree, as evaluate.py does. A result that is too large is NaN.

Rollsheet.evaluate = (function () {
  var MOST_RESULT = 999999999, MOST_ON_THE_WAY = 1e15;

  var STEPS = {
    "+": function (a, b) { return a + b; },
    "-": function (a, b) { return a - b; },
    "*": function (a, b) { return a * b; },
    "/": function (a, b) { return b ? Math.floor(a / b) : 0; },
    "=": function (a, b) { return a === b; },
    "<>": function (a, b) { return a !== b; },
    "<": function (a, b) { return a < b; },
    "<=": function (a, b) { return a <= b; },
    ">": function (a, b) { return a > b; },
    ">=": function (a, b) { return a >= b; },
    "sum": function (a, b) { return a + b; },
    "min": Math.min,
    "max": Math.max,
    "and": function (a, b) { return Boolean(a && b); },
    "or": function (a, b) { return Boolean(a || b); }
  };

  function within(limit, value) {
    return Math.abs(value) > limit ? NaN : Number(value);
  }

  function isRows(tree) {
    return tree.start !== undefined;
  }

  // The cells that some operands stand for.
  function spread(operands, above) {
    return operands.reduce(function (cells, each) {
      return cells.concat(isRows(each) ? above.slice(each.start, each.end) : { value: valueOf(each, above) });
    }, []);
  }

  function valueOf(tree, above) {
    if (typeof tree === "number") return tree;
    if (isRows(tree)) return above[tree.start].value;
    if (tree.name === "if") {
      var test = valueOf(tree.operands[0], above);
      return isNaN(test) ? NaN : valueOf(tree.operands[test ? 1 : 2], above);
    }
    var cells = spread(tree.operands, above), result = cells[0].value;
    if (tree.name === "count") return cells.filter(function (cell) { return cell.isUsed; }).length;
    if (result && (tree.name === "and" || tree.name === "or")) result = 1;
    for (var index = 1; index < cells.length && !isNaN(result); index++) {
      var step = STEPS[tree.name || tree.operators[index - 1]], value = cells[index].value;
      result = isNaN(value) ? NaN : within(MOST_ON_THE_WAY, step(result, value));
    }
    return result;
  }

  // `above` has { value, isUsed } for each row above the formula's.
  return function (tree, above) {
    return within(MOST_RESULT, valueOf(tree, above)) + 0; // or a negative zero could print as -0
  };
})();
