// @ts-check
// The routes through a maze that are worth working on, and about how many turns each still needs.
// A route is a list of dominoes, from START to a FINISH.

const MazeRoutes = (() => {
  const MOST_ROUTES = 6; // more play no better
  // The turns that a player waits for each kind of gap. A stretch is a run of empty plain dominoes.
  const WAIT = {
    double: 12,
    pinnedDouble: 45,
    openStretch: 3, // for each domino
    closedStretch: 18, // and 1 for each domino after the first
    closedByDouble: 36, // one plain domino between two equal numbers
  };

  /** A rough cost that adds up along a route, which is enough to find some. @param {MazePosition} position @param {number} domino */
  function costOf(position, domino) {
    if (position.written[domino]) return 0;
    const rolls = position.rollsThatFit(domino);
    return rolls ? 2 + 36 / rolls : Infinity;
  }

  /**
   * For each domino, the cheapest way to it from one of the ends: its cost, and its last step.
   * @param {number[]} ends @param {number[][]} neighbors @param {number[]} costs
   */
  function waysFrom(ends, neighbors, costs) {
    const spent = costs.map(() => Infinity), previous = costs.map(() => -1);
    const improved = [...ends];
    for (const domino of ends) spent[domino] = 0;
    for (const from of improved) {
      for (const domino of neighbors[from]) {
        if (spent[from] + costs[from] >= spent[domino]) continue;
        spent[domino] = spent[from] + costs[from];
        previous[domino] = from;
        improved.push(domino);
      }
    }
    return { spent, previous };
  }

  /** @param {number} domino @param {number[]} previous */
  function wayBack(domino, previous) {
    const way = [];
    for (let at = previous[domino]; at >= 0; at = previous[at]) way.push(at);
    return way;
  }

  /**
   * The cheapest few routes that differ, and every route that lacks only one domino. There are none
   * if the maze is blocked. A crowded maze has millions, so this takes only the cheapest route
   * through each empty domino.
   * @param {MazePosition} position
   */
  function find(position) {
    const { neighbors, atStart, atFinish } = position.table;
    const costs = neighbors.map((_, domino) => costOf(position, domino));
    const start = waysFrom(atStart, neighbors, costs), finish = waysFrom(atFinish, neighbors, costs);
    const through = costs.map((cost, domino) => start.spent[domino] + cost + finish.spent[domino]);
    const open = [...costs.keys()].filter((domino) => !position.written[domino] && through[domino] < Infinity);
    const routes = [], seen = new Set();
    for (const domino of open.sort((one, other) => through[one] - through[other])) {
      const isLastGap = through[domino] === costs[domino];
      if (seen.has(domino) || (routes.length >= MOST_ROUTES && !isLastGap)) continue;
      const route = [...wayBack(domino, start.previous).reverse(), domino, ...wayBack(domino, finish.previous)];
      for (const each of route) seen.add(each);
      // The way through a dead end comes back on itself.
      if (new Set(route).size === route.length) routes.push(route);
    }
    return routes;
  }

  /**
   * Each number that a stretch must meet, after the first, closes a part of it.
   * @param {number} length @param {number} numbersToMeet @param {boolean} needsDouble
   */
  function waitForStretch(length, numbersToMeet, needsDouble) {
    if (length === 0 || numbersToMeet < 2) return WAIT.openStretch * length;
    if (length === 1 && needsDouble) return WAIT.closedByDouble;
    return (WAIT.closedStretch + length - 1) * Math.sqrt(numbersToMeet - 1);
  }

  /**
   * The wait that will come when one of two empty neighbors is written and pins the other. If it
   * were not counted from the start, the player would put off writing either.
   * @param {MazePosition} position @param {number} one @param {number} other
   */
  function waitToCome(position, one, other) {
    const { doubles } = position.table;
    if (position.written[one] || position.written[other]) return 0;
    if (doubles[one] && doubles[other]) return WAIT.pinnedDouble;
    if (!position.alongside[one].includes(other)) return 0;
    return doubles[one] || doubles[other] ? WAIT.closedByDouble : WAIT.closedStretch;
  }

  /**
   * A player waits for all gaps at once, so their waits add up as squares. It is 0 for a finished
   * route, and Infinity for a blocked one.
   * @param {MazePosition} position @param {number[]} route
   */
  function turnsLeft(position, route) {
    let squares = 0, doubles = 0;
    let length = 0, numbersToMeet = 0, needsDouble = false;
    // An empty double will hold a number, which the stretches on both of its sides must meet.
    const endStretch = (/** @type {boolean} */ atDouble) => {
      squares += waitForStretch(length, numbersToMeet + Number(atDouble), needsDouble) ** 2;
      length = 0;
      numbersToMeet = Number(atDouble);
    };
    for (const domino of route) {
      const rolls = position.rollsThatFit(domino);
      if (position.written[domino]) {
        endStretch(false);
      } else if (rolls === 0) {
        return Infinity;
      } else if (position.table.doubles[domino]) {
        endStretch(true);
        if (position.pins(domino)) squares += WAIT.pinnedDouble ** 2;
        else doubles++;
      } else {
        length++;
        numbersToMeet += position.pins(domino);
        needsDouble = rolls === 1;
      }
    }
    endStretch(false);
    for (let step = 1; step < route.length; step++) squares += waitToCome(position, route[step - 1], route[step]) ** 2;
    return Math.sqrt(squares + (WAIT.double * doubles) ** 2);
  }

  return { find, turnsLeft };
})();
