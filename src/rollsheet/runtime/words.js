// Sentences in the board's language. Python sends each as text, or as its plural forms and the
// rule that picks one: "n", a number, or a list of an operator and its operands.

(function () {
  var OPERATIONS = {
    "?": function (condition, yes, no) { return condition ? yes : no; },
    "!": function (a) { return !a; },
    "||": function (a, b) { return Boolean(a || b); },
    "&&": function (a, b) { return Boolean(a && b); },
    "==": function (a, b) { return a === b; },
    "!=": function (a, b) { return a !== b; },
    "<": function (a, b) { return a < b; },
    "<=": function (a, b) { return a <= b; },
    ">": function (a, b) { return a > b; },
    ">=": function (a, b) { return a >= b; },
    "%": function (a, b) { return a % b; }
  };

  function valueOf(rule, count) {
    if (typeof rule !== "object") return rule === "n" ? count : rule;
    return Number(OPERATIONS[rule[0]].apply(null, rule.slice(1).map(function (operand) {
      return valueOf(operand, count);
    })));
  }

  Rollsheet.say = function (words, values) {
    if (words.forms) words = words.forms[Math.min(valueOf(words.rule, values.count), words.forms.length - 1)];
    return words.replace(/\{(\w+)\}/g, function (placeholder, name) {
      return values[name];
    });
  };

  // About how many ordinary letters would take as much room.
  Rollsheet.widthOf = function (text) {
    var wide = text.replace(/[^A-Zmw\u0370-\u042f\u0436\u043c\u0444\u0448\u0449\u044b\u044e\u0460-\uffff]/g, "");
    return text.length + wide.length / 2;
  };
})();
