// @ts-check
// How the coach chooses a move. It is player.py again, which explains it.

/** @typedef {CoachMove & {worth: number}} CoachOption */

class DiColumnsCoach {
  /** @param {CoachData} data */
  constructor(data) {
    this.data = data;
    this.positions = new DiColumnsPositions(data);
    /** @type {Map<string, number>} */
    this.stillToCome = new Map();
  }

  /** @param {(field: string) => ?number} numberIn */
  position(numberIn) {
    return this.positions.withNumbers(numberIn);
  }

  /**
   * Every move, the coach's own first. A worth ranks moves well, but only an exact one is a true score.
   * @param {CoachPosition} position @param {number} roll @returns {CoachOption[]}
   */
  options(position, roll, method = this.data.method) {
    const options = this.positions.moves(position, roll).map(({ field, after }) => ({ field, after, worth: this[method](after) }));
    const enough = Math.max(...options.map((option) => option.worth)) - this.data.tie;
    return [...options.filter((option) => option.worth >= enough), ...options.filter((option) => option.worth < enough)];
  }

  /** @param {CoachPosition} position @returns {number} */
  estimate({ points: score, rerolls, room, tops, atStake }) {
    const inColumns = room.reduce((sum, empty) => sum + 2 * empty / (empty + 1), 0);
    const spare = Math.max(inColumns - 1, 0) + rerolls.length;
    const upright = this.chance(1 + spare), sideways = this.chance(1 + this.data.sidewaysShare * spare);
    let worth = score;
    atStake.forEach((points, { number, empty, isUpright }) => {
      const chance = isUpright ? upright : sideways;
      if (number === NO_NUMBER) worth += points * chance ** (empty - 1);
      else if (isUpright) worth += points * chance ** empty / tops.filter((top) => top === number).length;
      else worth += points * chance ** empty;
    });
    return worth;
  }

  /** @param {number} tries */
  chance(tries) {
    return tries / (tries + this.data.sides - 1);
  }

  /** @param {CoachPosition} position @returns {number} */
  ahead(position) {
    return this.averageOverNextRoll(position, "estimate");
  }

  /** @param {CoachPosition} position @returns {number} */
  exact(position) {
    const key = this.likeness(position);
    const toCome = this.stillToCome.get(key) ?? this.averageOverNextRoll(position, "exact") - position.points;
    this.stillToCome.set(key, toCome);
    return position.points + toCome;
  }

  /** @param {CoachPosition} position @param {"estimate" | "exact"} method @returns {number} */
  averageOverNextRoll(position, method) {
    if (!position.needs.some(Boolean)) return position.points;
    const { sides } = this.data, needed = new Set(position.needs.map((need) => need?.number));
    const rolls = Array.from({ length: sides }, (_, index) => index + 1), others = rolls.filter((roll) => !needed.has(roll));
    let total = 0;
    for (const roll of rolls.filter((each) => needed.has(each) || each === others[0])) {
      const worths = this.positions.moves(position, roll).map(({ after }) => this[method](after));
      total += (needed.has(roll) ? 1 : others.length) * Math.max(...worths);
    }
    return total / sides;
  }

  /** @param {CoachPosition} position */
  likeness({ rerolls, room, needs }) {
    const numbers = [...new Set([NO_NUMBER, ...needs.map((need) => need?.number ?? NO_NUMBER)])];
    return String([rerolls.length, room, needs.map((need) => need && numbers.indexOf(need.number))]);
  }
}
