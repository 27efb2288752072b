// @ts-check
// What a move cost. Unless the board is solved, the coach's worths are too rough to quote. So it
// plays on many times from its own move and from the player's, with the same made-up dice for both.

// A large board gets fewer trials, so that its answer comes about as soon as a small one's.
const TRIALS = { beforeGivingUp: 40, least: 80, most: 600, movesInAll: 160000, rolls: 30 };
// A cost counts only if it is this many standard errors above nothing.
const SURE_ENOUGH = 2.5;

/**
 * The points that a move loses on average, or 0 if the trials leave that in doubt. It yields often.
 * It also gives 0, and soon, once they show that the move loses no more than `least`.
 * @param {DiColumnsCoach} coach @param {CoachOption} best @param {CoachOption} made @param {number} least
 * @returns {Generator<void, number>}
 */
function* diColumnsCost(coach, best, made, least) {
  if (coach.data.method === "exact") return best.worth - made.worth;
  const movesInOne = 2 * TRIALS.rolls * (coach.data.columns.length + 1);
  const trials = Math.max(TRIALS.least, Math.min(TRIALS.most, Math.floor(TRIALS.movesInAll / movesInOne)));
  let sum = 0, squares = 0;
  for (let done = 1; ; done++) {
    const loss = playedOn(coach, best.after, done) - playedOn(coach, made.after, done);
    sum += loss;
    squares += loss ** 2;
    const mean = sum / done, doubt = SURE_ENOUGH * Math.sqrt(Math.max(squares / done - mean ** 2, 0) / done);
    if (done >= TRIALS.beforeGivingUp && mean + doubt <= least) return 0;
    if (done === trials) return mean > doubt ? mean : 0;
    yield;
  }
}

/**
 * The score after playing on, which is an estimate if the board is still not full.
 * @param {DiColumnsCoach} coach @param {CoachPosition} position @param {number} series @returns {number}
 */
function playedOn(coach, position, series) {
  const dice = { series, dice: ["die1"], sides: coach.data.sides };
  for (let turn = 0; turn < TRIALS.rolls && position.room.some(Boolean); turn++) {
    const [roll] = /** @type {any} */ (Rollsheet).rollOfSeries(dice, turn);
    position = coach.options(position, roll, "estimate")[0].after;
  }
  return coach.estimate(position);
}
