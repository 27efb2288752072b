// Plays a page's maze by its hints, with the moves that a person's taps make.

function openMaze({ table, words }, entries = {}, passes = 0) {
  const stored = JSON.stringify({ entries, memory: { runs: { 0: passes } } });
  const board = new Rollsheet.Board({ ...table, statusWidth: 125 }, words, stored);
  return new Rollsheet.Moves(board, Rollsheet.games.domidice);
}

function throwDice(moves, roll) {
  const left = [...roll];
  Math.random = () => (left.shift() - 0.5) / 6;
  moves.click("roll");
}

function askForHint({ board, game }) {
  const before = board.stored(), hint = game.hint(board);
  if (board.stored() !== before) throw new Error("the hint changed the board");
  return hint;
}

// Do as the sentence says, and see that the star then holds the number that it named.
function follow(moves, { spaces: [star], news }) {
  const { board, game } = moves, [, pair] = /dice show (\d-\d)/.exec(news) ?? [];
  const shown = () => `${board.text("die1")}-${board.text("die2")}`;
  for (let taps = 0; pair && shown() !== pair && taps < 4; taps++) moves.click("zero");
  if (pair && game.hint(board).spaces[0] !== star) throw new Error(`Zero moved the star: ${news}`);
  const wasEmpty = board.lacks(star) || Rollsheet.domidiceRules.isHalfWritten(board);
  moves.click(star);
  const isTrue = news.includes("finishes") === game.isComplete(board) && news.includes("blocks the maze") === moves.blockers().length > 0;
  if (!wasEmpty || game.roll(board) || !news.includes(`Put the ${board.text(star)} on`) || !isTrue) throw new Error(`${star}: ${news}`);
}

globalThis.hintFor = ({ maze, entries, passes, roll }) => {
  const moves = openMaze(maze, entries, passes);
  throwDice(moves, roll);
  const hint = askForHint(moves);
  if (hint) follow(moves, hint);
  return hint && { ...hint, entries: moves.board.entries };
};

// Where a roll has a "tap", from 0 to 1, the player presses Zero and picks a place by that number.
globalThis.playByHints = ({ maze, rolls }) => {
  const moves = openMaze(maze), { board, game } = moves, said = [];
  for (const { roll, tap } of rolls) {
    if (moves.isStopped()) break;
    throwDice(moves, roll);
    if (!game.roll(board)) continue;
    if (tap) moves.click("zero");
    const hint = askForHint(moves), fitting = tap ? board.table.spaces.filter((space) => game.takesRoll(board, space)) : [];
    said.push(hint.news);
    if (hint.news.includes("blocks the maze")) checkThatAllMovesBlock(moves);
    if (fitting.length) moves.click(fitting[Math.floor(tap * fitting.length)]);
    else follow(moves, hint);
  }
  return { isWon: game.isComplete(board), turns: game.turns(board), said };
};

function checkThatAllMovesBlock({ board, game }) {
  for (const zeros of [0, 1, 2, 3]) {
    for (const space of board.table.spaces) {
      const trial = new Rollsheet.Moves(new Rollsheet.Board(board.table, board.words, board.stored()), game);
      for (let tap = 0; tap < zeros; tap++) trial.click("zero");
      trial.click(space);
      if (trial.board.lacks("die1") && !trial.blockers().length) throw new Error(`${space} would not block`);
    }
  }
}
