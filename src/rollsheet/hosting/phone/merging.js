// @ts-check
// Joining a phone's moves with those that reached the host first. A state is as board.js stores it.

/**
 * @typedef {{entries: Object<string, string>, memory: object, by?: string}} Step
 * @typedef {Step & {history: Step[]}} BoardState
 *
 * What a player must be told. A loss with no box is a whole move.
 * @typedef {{why: "entry_refused" | "entry_changed" | "move_refused", box?: string, text?: string}} Loss
 */

/** @param {string} text @returns {BoardState} */
function stateIn(text) {
  return text ? JSON.parse(text) : { entries: {}, memory: {}, history: [] };
}

/** @param {string} name */
function isDieField(name) {
  return /^die\d+$/.test(name);
}

/** List the boxes that differ. @param {BoardState} before @param {BoardState} after */
function changedBoxes(before, after) {
  const names = new Set([...Object.keys(before.entries), ...Object.keys(after.entries)]);
  return [...names].filter((name) => !isDieField(name) && before.entries[name] !== after.entries[name]);
}

/** @param {BoardState} state */
function diceOf(state) {
  return Object.fromEntries(Object.entries(state.entries).filter(([name]) => isDieField(name)).sort());
}

/** @param {BoardState} before @param {BoardState} after */
function hasUsedDice(before, after) {
  return JSON.stringify([diceOf(before), before.memory]) !== JSON.stringify([diceOf(after), after.memory]);
}

/**
 * Join two states of a shared pad that both came from `base`. In one box, the first to arrive counts.
 * @param {{base: string, mine: string, theirs: string}} states @param {string} player
 * @returns {{state: string, losses: Loss[]}}
 */
function mergedPad(states, player) {
  const [base, mine, theirs] = [states.base, states.mine, states.theirs].map(stateIn);
  const isMyRoll = hasUsedDice(base, mine);
  // Undo gives a roll back only if it also empties the box that the roll had filled.
  const isUndoTooLate = changedBoxes(base, theirs).some((box) => base.entries[box] && theirs.entries[box] && !mine.entries[box]);
  // One roll must not fill two boxes, and nobody gets to choose between two rolls.
  const isRollContested = isMyRoll && (hasUsedDice(base, theirs) || isUndoTooLate);
  const /** @type {Loss[]} */ losses = [], /** @type {Step} */ step = { entries: {}, memory: theirs.memory, by: player };
  for (const box of changedBoxes(base, mine).filter((name) => mine.entries[name] !== theirs.entries[name])) {
    const text = mine.entries[box];
    if (isRollContested || theirs.entries[box] !== base.entries[box]) {
      losses.push(text ? { why: "entry_refused", box, text } : { why: "move_refused" });
      continue;
    }
    step.entries[box] = theirs.entries[box] ?? "";
    if (text) theirs.entries[box] = text;
    else delete theirs.entries[box];
  }
  if (isRollContested) return { state: states.theirs, losses: losses.length ? losses : [{ why: "move_refused" }] };
  if (isMyRoll) {
    const boxes = Object.entries(theirs.entries).filter(([name]) => !isDieField(name));
    const entries = { ...Object.fromEntries(boxes), ...diceOf(mine) };
    return { state: JSON.stringify({ entries, memory: mine.memory, history: [] }), losses };
  }
  if (!Object.keys(step.entries).length) return { state: states.theirs, losses };
  theirs.history.push(step);
  return { state: JSON.stringify(theirs), losses };
}
