// @ts-check
// The hint for a maze that one person plays. It tries every move that the roll allows, and takes the
// one that leaves the fewest turns to go. It sees the board and this roll, and nothing more.

(() => {
  const { games, domidiceRules: rules } = /** @type {any} */ (Rollsheet);
  const SOFTNESS = 2; // a route that is behind by a few times so many turns hardly counts
  const WORTH_OF_ROOM = 0.003; // in turns, for each roll that fits a domino: it only settles near ties

  /** @typedef {MazeMove & {pair: number[]}} OfferedMove the pair is as the dice show it */

  /** The roll as it fell comes first, so a 0 is advised only if it is better. @param {any} board @param {number[]} roll */
  function legalMoves(board, roll) {
    /** @type {OfferedMove[]} */
    const moves = [];
    for (const pair of rules.offers(roll, board.memory.runs?.[0] ?? 0)) {
      for (const numbers of pair[0] === pair[1] ? [pair] : [pair, [pair[1], pair[0]]]) {
        for (const domino of board.table.doubles.keys()) {
          if (!rules.objection(board, domino, numbers)) moves.push({ domino, numbers, pair });
        }
      }
    }
    return moves;
  }

  /** A soft minimum: a second route that is nearly as good saves turns too. @param {number[]} turns */
  function blend(turns) {
    const least = Math.min(...turns);
    if (least === 0) return -Infinity; // nothing beats finishing
    if (least === Infinity) return Infinity;
    return least - SOFTNESS * Math.log(turns.reduce((sum, each) => sum + Math.exp((least - each) / SOFTNESS), 0));
  }

  /**
   * The move that leaves the best outlook on these routes, or none if each blocks them all.
   * @param {MazePosition} position @param {number[][]} routes @param {OfferedMove[]} moves
   */
  function bestMove(position, routes, moves) {
    const now = routes.map((route) => ({ route, on: new Set(route), turns: MazeRoutes.turnsLeft(position, route) }));
    let best = null, least = Infinity;
    for (const move of moves) {
      const near = [move.domino, ...position.table.neighbors[move.domino]];
      // With little room for them, later rolls must go where they do harm.
      const room = () => near.reduce((sum, domino) => sum + position.rollsThatFit(domino), 0);
      const roomBefore = room();
      const outlook = position.after(move, () => {
        const left = now.map(({ route, on, turns }) => (near.some((domino) => on.has(domino)) ? MazeRoutes.turnsLeft(position, route) : turns));
        return blend(left) + WORTH_OF_ROOM * (roomBefore - room());
      });
      if (outlook < least) [best, least] = [move, outlook];
    }
    return best;
  }

  /** The key of the words for what a move does. @param {MazePosition} position @param {number[][]} routes @param {MazeMove} move */
  function reasonFor(position, routes, move) {
    const turns = () => routes.map((route) => MazeRoutes.turnsLeft(position, route));
    const before = turns(), after = position.after(move, turns);
    const leader = before.indexOf(Math.min(...before)), newLeader = after.indexOf(Math.min(...after));
    const gains = routes.map((route, index) => route.includes(move.domino) && after[index] < before[index]);
    if (after[newLeader] === 0) return "hint_finishes";
    if (gains[newLeader]) return "hint_best_route";
    if (gains.includes(true)) return "hint_other_route";
    return after[leader] > before[leader] ? "hint_least_harm" : "hint_spare";
  }

  /** @param {MazePosition} position @param {number[][]} routes @param {OfferedMove[]} moves */
  function choose(position, routes, moves) {
    const best = bestMove(position, routes, moves);
    if (best) return { move: best, reason: reasonFor(position, routes, best) };
    // Every move blocks the best routes, but one may leave a longer way open.
    const saving = moves.find((move) => position.after(move, () => MazeRoutes.find(position).length > 0));
    return saving ? { move: saving, reason: "hint_way_left" } : { move: moves[0], reason: "hint_blocks" };
  }

  /** @param {any} board @returns {?{spaces: string[], news: string}} */
  games.domidice.hint = (board) => {
    const roll = games.domidice.roll(board), { spaces, dice } = board.table;
    if (!roll) return null;
    const position = new MazePosition(board.table, spaces.map(board.number, board));
    const routes = MazeRoutes.find(position);
    if (!routes.length) return null; // the maze is blocked, so the page takes no move
    const { move: { domino, numbers, pair }, reason } = choose(position, routes, legalMoves(board, roll));
    const isShown = pair.every((number, die) => number === board.number(dice[die]));
    const keys = [...(isShown ? [] : ["hint_zero"]), "hint_place", reason];
    return {
      // A tap writes the first die in the half that was tapped.
      spaces: [spaces[2 * domino + numbers.indexOf(pair[0])]],
      news: keys.map((key) => board.say(key, { first: pair[0], second: pair[1] })).join(" "),
    };
  };
})();
