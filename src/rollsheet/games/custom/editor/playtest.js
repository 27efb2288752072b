// @ts-check
// A playtest's main figures, for "How it plays".

/** @import { Table } from "../../static/controls/tables.js" */

/** @param {Table} [spread] */
const range = (spread) => (spread?.p10 === spread?.p90 ? `${spread?.p10}` : `${spread?.p10} to ${spread?.p90}`);

/**
 * @param {Table} figures Those of `rollsheet check`.
 * @returns {{ tiles: Table, note: string, headlines: string[] }}
 */
export function described({ games, greedy, random, summary }) {
  if (!games) return { tiles: {}, note: summary.join(" "), headlines: [] }; // One would take too long.
  /** @type {Table} */
  const tiles = {};
  if (greedy.score) tiles["Greedy player's score"] = greedy.score.median;
  if (random.score) tiles["Random player's score"] = random.score.median;
  tiles.Turns = greedy.turns?.median ?? "no end";
  const spread = greedy.score ? ` In 8 games of 10, the greedy one scores ${range(greedy.score)}.` : "";
  return {
    tiles,
    note: `These are the medians of ${games.toLocaleString("en")} simulated ${games === 1 ? "game" : "games"} for each player.${spread}`,
    headlines: [greedy.score && `about ${greedy.score.median} points`, greedy.turns && `${greedy.turns.median} turns`],
  };
}
