// @ts-check
// What a roll lets one write, by a `takes` formula. takes.py does the same.

/**
 * A set of dice is a number, with a bit for each die.
 * @typedef {{tree: Formula, dice: number}} TakesChoice
 * @typedef {{number: number, dice: number}} Offer
 */

var Takes = (function () {
  /**
   * List what the roll that waits offers, with the dice that are left. Only whole numbers do.
   * @param {CupBoard} board @param {TakesChoice[]} takes @param {Supply} other gives all but the dice
   */
  function offers(board, takes, other) {
    var roll = DiceCup.roll(board) || [], names = board.table.cup.names, spent = DiceCup.turnOf(board).spent;
    /** @type {Offer[]} */
    var found = [];
    /** @type {Supply} */
    function supply(name) {
      if (!Object.prototype.hasOwnProperty.call(names, name)) return other(name);
      return [names[name].map(function (place) { return roll[place]; })];
    }
    (roll.length ? takes : []).forEach(function (choice) {
      if (spent.every(function (used) { return used & choice.dice; })) return;
      Formulas.evaluateList(choice.tree, supply).forEach(function (number) {
        if (number.bottom === 1) found.push({ number: number.top || 0, dice: choice.dice });
      });
    });
    return found;
  }

  /**
   * Equal dice can serve for each other, so it stays open which of them the entries have used.
   * @param {Cup} cup @param {number[]} spent @param {Offer[]} taken
   */
  function spentAfter(cup, spent, taken) {
    if (!cup.usesUp || !taken.length) return spent;
    /** @type {number[]} */
    var after = [];
    spent.forEach(function (used) {
      taken.forEach(function (offer) {
        if (!(used & offer.dice) && after.indexOf(used | offer.dice) < 0) after.push(used | offer.dice);
      });
    });
    return after;
  }

  return { offers: offers, spentAfter: spentAfter };
})();
