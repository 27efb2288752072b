// @ts-check
// A maze as it stands, in a form in which moves are quick to try. Domino n has the halves 2n and
// 2n + 1, as in the board's spaces.

/**
 * @typedef {object} MazeTable what draw.py gives the page
 * @property {string[]} spaces
 * @property {Object<string, string[]>} touching
 * @property {number[]} doubles
 * @property {number[][]} neighbors
 * @property {number[]} atStart
 * @property {number[]} atFinish
 */

/** @typedef {{domino: number, numbers: number[]}} MazeMove the numbers are in the halves' order */

class MazePosition {
  static ANY = -1;
  static NONE = -2; // the half touches numbers that differ

  /** @param {MazeTable} table @param {(number | null)[]} numbers what stands in each space */
  constructor(table, numbers) {
    const halfOf = new Map(table.spaces.map((space, half) => [space, half]));
    this.table = table;
    this.touching = table.spaces.map((space) => table.touching[space].map((other) => Number(halfOf.get(other))));
    // For each domino, those that lie along its whole side, and so must hold the same pair.
    this.alongside = table.neighbors.map((others, domino) => others.filter((other) => (
      this.touching[2 * domino].includes(2 * other) && this.touching[2 * domino + 1].includes(2 * other + 1))));
    this.written = table.doubles.map((_, domino) => numbers[2 * domino] !== null && numbers[2 * domino + 1] !== null);
    // The number that each half must hold.
    this.wanted = numbers.map(() => MazePosition.ANY);
    numbers.forEach((number, half) => number !== null && this.pin(half, number));
  }

  /** @param {number} half @param {number} number */
  pin(half, number) {
    for (const each of [half, ...this.touching[half]]) {
      const agrees = this.wanted[each] === MazePosition.ANY || this.wanted[each] === number;
      this.wanted[each] = agrees ? number : MazePosition.NONE;
    }
  }

  /**
   * Make a move, look at the position, and take the move back.
   * @template Seen @param {MazeMove} move @param {() => Seen} look
   */
  after({ domino, numbers }, look) {
    const halves = [2 * domino, 2 * domino + 1];
    const changed = [...halves, ...this.touching[halves[0]], ...this.touching[halves[1]]];
    const before = changed.map((half) => this.wanted[half]);
    halves.forEach((half, side) => this.pin(half, numbers[side]));
    this.written[domino] = true;
    const seen = look();
    this.written[domino] = false;
    changed.forEach((half, index) => (this.wanted[half] = before[index]));
    return seen;
  }

  /** How many of a domino's halves must hold a certain number. @param {number} domino */
  pins(domino) {
    return Number(this.wanted[2 * domino] !== MazePosition.ANY) + Number(this.wanted[2 * domino + 1] !== MazePosition.ANY);
  }

  /** How many of the 36 rolls fit a domino. A 0 counts like any other number. @param {number} domino */
  rollsThatFit(domino) {
    const first = this.wanted[2 * domino], second = this.wanted[2 * domino + 1];
    if (this.written[domino] || first === MazePosition.NONE || second === MazePosition.NONE) return 0;
    const pins = this.pins(domino), isDouble = this.table.doubles[domino];
    if (pins === 0) return isDouble ? 6 : 36;
    if (pins === 1) return isDouble ? 1 : 11;
    if (first === second) return 1;
    return isDouble ? 0 : 2;
  }
}
