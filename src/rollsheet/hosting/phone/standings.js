// @ts-check
// The standings and each round's results, on a phone. hosting/scoreboard.py writes them.

/**
 * @typedef {[?number, string, string | number]} ResultRow a rank, a name and a result
 * @typedef {{
 *   id: string, news: string, isOver: boolean, standings: ResultRow[], rounds: {heading: string, games: ResultRow[]}[]
 * }} RoomResults
 */

/** @param {RoomResults} results @param {string} ownName */
function showResults({ news, standings, rounds }, ownName) {
  /** @param {ResultRow[]} rows */
  const list = (rows) => element("ul", {}, ...rows.map(([rank, name, result]) => element("li", { class: name === ownName ? "own" : "" },
    element("span", {}, rank ? `${rank}.` : ""), element("bdi", {}, name), element("bdi", {}, String(result)))));
  const played = rounds.filter((round) => round.games.length);
  $("#winner").textContent = news;
  $("#no-results").hidden = played.length > 0;
  $("#results").replaceChildren(
    ...(standings.length ? [list(standings)] : []),
    ...played.flatMap(({ heading, games }) => [element("h3", { dir: "auto" }, heading), list(games)]));
}
