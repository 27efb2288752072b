// @ts-check
// What the coach makes of a finished game. It yields after each move, as a large board takes long.

/**
 * @typedef {Object<string, number>} WrittenNumbers by field
 * @typedef {{numbers: WrittenNumbers, points: number, moreRolls: number[]}} CoachGame
 *
 * @typedef {object} CostlyMove
 * @property {number} turn from 0
 * @property {WrittenNumbers} before
 * @property {number} roll
 * @property {string} field where the player put it
 * @property {string} better where the coach would have
 * @property {number} cost in points, on average
 */

const MOST_COSTLY_MOVES = 3, MOST_DOUBTFUL_MOVES = 10;
// A move costs next to nothing if it costs less than this share of the cheapest line.
const SLIGHT_COST = 0.1;

class DiColumnsStudy {
  /** @param {any} board is full @param {any} coach */
  constructor(board, coach) {
    this.table = board.table;
    this.coach = coach;
    this.hasSeries = "series" in board.table;
    /** @type {WrittenNumbers} */
    this.numbers = Object.fromEntries(board.table.spaces.filter(board.has, board).map((/** @type {string} */ field) => [field, board.number(field)]));
    this.turns = Object.keys(this.numbers).length;
    /** @type {?string[]} */
    this.order = this.canHaveBeenPlayed(board.order) ? board.order : null;
  }

  /** Whether this order has every move, and keeps the rules and any series. @param {string[]} order */
  canHaveBeenPlayed(order) {
    const { columns, rerolls, series } = this.table;
    const isFromBelow = (/** @type {string[]} */ column) => String(order.filter((field) => column.includes(field))) === String(column);
    const isOfSeries = () => order.every((field, turn) => this.numbers[field] === this.rollOfSeries(series, turn));
    return order.length === this.turns && columns.every(isFromBelow) && !rerolls.includes(order.at(-1)) && (!this.hasSeries || isOfSeries());
  }

  /** @param {number} series @param {number} turn @returns {number} */
  rollOfSeries(series, turn) {
    return /** @type {any} */ (Rollsheet).rollOfSeries({ ...this.table, series }, turn)[0];
  }

  /** @returns {Generator<void, ?CoachGame>} null if the rolls are not known */
  *coachGame() {
    const { coach, table, order } = this;
    if (!order && !this.hasSeries) return null;
    const own = order?.map((field) => this.numbers[field]) ?? [];
    // Without a series, the player's rolls choose one, so that the same game always gets the same answer.
    const series = table.series ?? own.reduce((sum, roll) => (sum * 31 + roll) % 1e9, 0);
    const /** @type {WrittenNumbers} */ numbers = {}, moreRolls = [];
    let position = coach.position(() => null);
    for (let turn = 0; ; turn++) {
      const roll = own[turn] ?? this.rollOfSeries(series, turn), [best] = coach.options(position, roll);
      if (!best) return { numbers, points: position.points, moreRolls };
      if (turn >= this.turns) moreRolls.push(roll);
      numbers[best.field] = roll;
      position = best.after;
      yield;
    }
  }

  /** @returns {Generator<void, CostlyMove[]>} the dearest first */
  *costlyMoves() {
    const slight = SLIGHT_COST * Math.min(...Object.values(this.table.points).filter(Boolean));
    const /** @type {CostlyMove[]} */ moves = [];
    for (const { best, made, ...move } of yield* this.doubtfulMoves()) {
      const toBeat = moves[MOST_COSTLY_MOVES - 1]?.cost ?? slight;
      const cost = yield* diColumnsCost(this.coach, best, made, toBeat);
      if (cost >= toBeat) moves.push({ ...move, better: best.field, cost });
      moves.sort((one, other) => other.cost - one.cost);
    }
    return moves.slice(0, MOST_COSTLY_MOVES);
  }

  /** A cost takes long to work out, so only the moves that the coach likes least get one. */
  *doubtfulMoves() {
    const { coach, table, order } = this;
    const /** @type {WrittenNumbers} */ before = {}, moves = [];
    for (const [turn, field] of (order ?? []).entries()) {
      const roll = this.numbers[field];
      const /** @type {CoachOption[]} */ options = coach.options(coach.position((/** @type {string} */ name) => before[name] ?? null), roll);
      // One Re-Roll box is as good as another.
      const alike = table.rerolls.includes(field) ? table.rerolls : [field];
      const [best] = options, [made] = options.filter((option) => alike.includes(option.field));
      if (best.worth - made.worth > coach.data.tie) moves.push({ turn, before: { ...before }, roll, field, best, made });
      before[field] = roll;
      yield;
    }
    return moves.sort((one, other) => other.best.worth - other.made.worth - (one.best.worth - one.made.worth)).slice(0, MOST_DOUBTFUL_MOVES);
  }
}
