// The rolls of --dice N, as in dice_series.py. They never change.

(function () {
  var SPAN = 0x100000000, GOLDEN_RATIO = 0x9e3779b9;

  // By halves, as ES5 has no Math.imul and a whole product would lose its low bits.
  function times(a, b) {
    return (((a >>> 16) * b % 0x10000) * 0x10000 + (a & 0xffff) * b) % SPAN;
  }

  function mixed(number) {
    number = times(number ^ (number >>> 16), 0x85ebca6b);
    number = times(number ^ (number >>> 13), 0xc2b2ae35);
    return (number ^ (number >>> 16)) >>> 0;
  }

  // The dice of a turn, counted from 0.
  Rollsheet.rollOfSeries = function (table, turn) {
    var start = mixed((table.series + GOLDEN_RATIO) % SPAN);
    return table.dice.map(function (name, index) {
      var hash = mixed((start + mixed(turn * table.dice.length + index + 1)) % SPAN);
      var sides = table.cup ? table.cup.dice[index].faces.length : table.sides;
      return 1 + Math.floor(hash * sides / SPAN);
    });
  };
})();
