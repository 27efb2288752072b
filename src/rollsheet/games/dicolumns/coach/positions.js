// @ts-check
// A board in the middle of a game, and the moves that lead on from there, as in positions.py.

/**
 * @typedef {object} CoachData from page.py
 * @property {number} sides
 * @property {string[][]} columns each from the bottom up
 * @property {string[]} rerolls
 * @property {string[][]} lines
 * @property {number[]} stretchPoints by length
 * @property {"exact" | "ahead" | "estimate"} method
 * @property {number} sidewaysShare
 * @property {number} tie
 *
 * What a stretch waits for. Equal needs are one object, so that they can be keys.
 * @typedef {{number: number, empty: number, isUpright: boolean}} Need
 *
 * @typedef {object} CoachPosition
 * @property {number} points
 * @property {string[]} rerolls the empty boxes
 * @property {number[]} room
 * @property {number[]} tops
 * @property {(?Need)[]} needs
 * @property {Map<Need, number>} atStake
 *
 * @typedef {{field: string, after: CoachPosition}} CoachMove
 */

const NO_NUMBER = 0;

class DiColumnsPositions {
  /** @param {CoachData} data */
  constructor({ columns, rerolls, lines, stretchPoints, sides }) {
    this.columns = columns;
    /** @type {Need[][][]} by number, by empty spaces, and then sideways and upright */
    this.allNeeds = Array.from({ length: sides + 1 }, (_, number) =>
      stretchPoints.map((_, empty) => [false, true].map((isUpright) => ({ number, empty, isUpright }))));
    /** @type {Object<string, {index: number, points: number}[]>} the stretches through each space */
    this.through = Object.fromEntries(columns.flat().map((space) => [space, []]));
    const room = columns.map((column) => column.length);
    /** @type {CoachPosition} */
    this.start = { points: 0, rerolls, room, tops: room.map(() => NO_NUMBER), needs: [], atStake: new Map() };
    for (const line of lines) {
      const isUpright = columns.some((column) => column.includes(line[0]) && column.includes(line[1]));
      stretchPoints.forEach((points, length) => {
        for (let at = 0; points && at + length <= line.length; at++) this.addStretch(line.slice(at, at + length), isUpright, points);
      });
    }
  }

  /** @param {string[]} spaces @param {boolean} isUpright @param {number} points */
  addStretch(spaces, isUpright, points) {
    const { needs, atStake } = this.start, need = this.need(NO_NUMBER, spaces.length, isUpright);
    for (const space of spaces) this.through[space].push({ index: needs.length, points });
    needs.push(need);
    addStake(atStake, need, points);
  }

  /** @param {number} number @param {number} empty @param {boolean} isUpright */
  need(number, empty, isUpright) {
    return this.allNeeds[number][empty][Number(isUpright)];
  }

  /** @param {(field: string) => ?number} numberIn @returns {CoachPosition} */
  withNumbers(numberIn) {
    let position = this.start;
    this.columns.forEach((spaces, column) => {
      for (const number of spaces.map(numberIn)) if (number) position = this.drop(position, column, number).after;
    });
    return { ...position, rerolls: position.rerolls.filter((box) => !numberIn(box)) };
  }

  /** @param {CoachPosition} position @param {number} roll @returns {CoachMove[]} none on a full board */
  moves(position, roll) {
    const moves = [], { room, rerolls } = position;
    for (let column = 0; column < room.length; column++) if (room[column]) moves.push(this.drop(position, column, roll));
    if (moves.length && rerolls.length) moves.push({ field: rerolls[0], after: { ...position, rerolls: rerolls.slice(1) } });
    return moves;
  }

  /** @param {CoachPosition} position @param {number} column @param {number} roll @returns {CoachMove} */
  drop(position, column, roll) {
    const spaces = this.columns[column], field = spaces[spaces.length - position.room[column]];
    const room = position.room.slice(), tops = position.tops.slice(), needs = position.needs.slice(), atStake = new Map(position.atStake);
    let score = position.points;
    room[column]--;
    tops[column] = room[column] ? roll : NO_NUMBER;
    for (const { index, points } of this.through[field]) {
      const need = needs[index];
      if (!need) continue;
      needs[index] = null;
      addStake(atStake, need, -points);
      if (need.number !== roll && need.number !== NO_NUMBER) continue;
      if (need.empty === 1) score += points;
      else addStake(atStake, (needs[index] = this.need(roll, need.empty - 1, need.isUpright)), points);
    }
    return { field, after: { points: score, rerolls: position.rerolls, room, tops, needs, atStake } };
  }
}

/** @param {Map<Need, number>} atStake @param {Need} need @param {number} points */
function addStake(atStake, need, points) {
  const sum = (atStake.get(need) ?? 0) + points;
  if (sum) atStake.set(need, sum);
  else atStake.delete(need);
}
