// @ts-check
// The host's screen. hosting/host_screen.py says what is on it. Names only ever become text nodes.

/**
 * @typedef {{name: string, hasPhone: boolean, isAway: boolean}} Player
 * @typedef {{players: Player[], rank: ?number, result: string, progress: number, mayClear?: boolean}} GameLine
 * @typedef {{
 *   round: number, heading: string, title: string, folder: string, address: string, isShared: boolean,
 *   isDecided: boolean, isOver: boolean, mayBeginAnew: boolean, news: string, notices: string[], joined: string,
 *   games: GameLine[], missing: string[], standings: [number, string, number][]
 * }} View
 */

export {}; // so that tsc keeps these names apart from those of the phones' scripts

const PAUSE_MS = 500;
const LARGEST_TYPE = 2, SMALLEST_TYPE = 0.65; // of the lists, in the page's own type size
const NARROWEST_COLUMN = { games: 16, standings: 12 }; // in the list's own type size

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {Object<string, string>} */
const words = JSON.parse(byId("words").textContent ?? "");
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
/** @type {?View} */
let view = null;
let refusal = ""; // of the last button that was pressed
let presses = 0;

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
function make(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** @param {string} id @param {string} text */
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Leave alone the items that are the same, so that a click or the focus on one isn't lost. @param {string} id @param {HTMLElement[]} items */
function setItems(id, items) {
  const list = byId(id);
  items.forEach((item, index) => {
    const old = list.children[index];
    if (!old) list.append(item);
    else if (!old.isEqualNode(item)) old.replaceWith(item);
  });
  while (list.children.length > items.length) list.lastElementChild?.remove();
}

/** @param {Player} player */
function nameOf({ name, hasPhone, isAway }) {
  const shown = Object.assign(make(hasPhone ? "button" : "span", "name", name), { dir: "auto" });
  if (hasPhone) shown.title = words.free;
  if (isAway) shown.prepend(Object.assign(make("i", "away"), { role: "img", ariaLabel: words.away }));
  return shown;
}

/** @param {GameLine} game */
function gameItem({ players, rank, result, progress }) {
  const bar = Object.assign(document.createElement("progress"), { value: progress, ariaLabel: words.progress });
  const kind = [rank ? "ranked" : "", rank === 1 ? "first" : "", players.length > 1 ? "table" : ""].join(" ");
  return make("li", kind, make("b", "rank", rank ? String(rank) : ""), make("span", "names", ...players.map(nameOf)), make("bdi", "result", result), bar);
}

/** @param {[number, string, number]} standing */
function standingItem([rank, name, points]) {
  return make("li", rank === 1 ? "first" : "", make("b", "rank", String(rank)), make("bdi", "name", name), make("b", "points", String(points)));
}

/** Nobody can scroll a projector, so a list gets the largest type with which it fits. @param {"games" | "standings"} id */
function fit(id) {
  const list = byId(id), unit = parseFloat(getComputedStyle(document.body).fontSize);
  for (let size = LARGEST_TYPE; size >= SMALLEST_TYPE; size -= 0.05) {
    const most = Math.max(1, Math.floor(list.clientWidth / (NARROWEST_COLUMN[id] * size * unit)));
    const columns = Math.min(most, Math.ceil(list.children.length / 5));
    list.style.setProperty("--size", String(size));
    list.style.setProperty("--rows", String(Math.ceil(list.children.length / columns) || 1));
    const isWideEnough = list.clientWidth >= NARROWEST_COLUMN[id] * size * unit;
    if (isWideEnough && list.scrollHeight <= list.clientHeight) return;
  }
}

function fitLists() {
  fit("games");
  fit("standings");
}

/** @param {string[]} notices */
function showNotices(notices) {
  setItems("notices", notices.filter(Boolean).map((text) => make("p", "", text)));
}

/** @param {View} next */
function show(next) {
  showNotices([refusal, ...next.notices]);
  if (JSON.stringify(next) === JSON.stringify(view)) return;
  if (next.address !== view?.address) byId("qr").setAttribute("src", `qr.svg?${encodeURIComponent(next.address)}`);
  view = next;
  document.title = `${view.heading} \u00b7 ${view.title}`;
  setText("round", view.heading);
  setText("title", view.title);
  setText("how", view.isShared ? words.scan : words.not_shared.replace("{option}", "--share"));
  const { origin, pathname } = new URL(view.address);
  byId("address").replaceChildren(`${origin}/`, make("wbr", ""), pathname.slice(1));
  setText("folder", words.folder.split("{folder}").join(view.folder));
  setText("news", view.news);
  setText("missing", view.missing.length ? `${words.missing} ${view.missing.join(", ")}` : "");
  byId("legend").hidden = !view.games.some((game) => game.players.some((player) => player.isAway));
  setItems("games", view.games.map(gameItem));
  setItems("standings", view.standings.map(standingItem));
  byId("league").hidden = !view.standings.length;
  byId("end").hidden = view.isOver;
  byId("new").hidden = !view.mayBeginAnew;
  // At the end, the standings matter more than the last round.
  const isFinal = view.isOver && view.standings.length > 0;
  document.body.classList.toggle("final", isFinal);
  document.body.classList.toggle("over", view.isOver);
  if (byId("news").parentElement !== byId(isFinal ? "league" : "playing")) byId(isFinal ? "league" : "playing").prepend(byId("news"));
  setText("joined", isFinal ? view.heading : view.joined);
  document.body.classList.toggle("crowded", view.standings.length > 16);
  fitLists();
}

/** @param {string} route @param {object} [body] */
async function request(route, body) {
  const pressesBefore = body ? ++presses : presses;
  let response, answer;
  try {
    response = await fetch(route, body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
    answer = await response.json();
  } catch {
    return showNotices([words.stopped]);
  }
  if (body) refusal = response.ok ? "" : answer.error;
  // An answer from before a button was pressed is out of date.
  if (response.ok && pressesBefore === presses) show(answer);
  else if (!response.ok) showNotices([body ? refusal : words.stopped]);
}

async function keepAsking() {
  await request("view");
  setTimeout(keepAsking, PAUSE_MS);
}

/**
 * Ask first if there is a reason to.
 * @param {{title: string, reason: string, caption: string, mayClear?: boolean}} question
 * @param {(answer: string) => void} action
 */
function confirmed({ title, reason, caption, mayClear }, action) {
  if (!reason) return action("yes");
  byId("clear").hidden = !mayClear;
  setText("question", title);
  setText("reason", reason);
  setText("yes", caption);
  dialog.returnValue = "";
  dialog.onclose = () => dialog.returnValue && action(dialog.returnValue);
  dialog.showModal();
}

/** @param {"next" | "end" | "new"} id @param {(view: View) => string} reason */
function listenTo(id, reason) {
  byId(id).onclick = ({ detail }) => {
    if (!view || detail > 1) return; // the second half of a double click would skip a round
    const { round } = view, caption = byId(id).textContent ?? "";
    confirmed({ title: caption, reason: reason(view), caption }, () => request(id, { round }));
  };
}

listenTo("next", ({ isOver, isDecided, games }) => {
  if (isOver) return words.over;
  return isDecided || !games.length ? "" : words.unfinished;
});
listenTo("end", ({ isDecided }) => (isDecided ? words.ends : `${words.unfinished} ${words.ends}`));
listenTo("new", () => words.starts_anew);
byId("games").onclick = ({ target }) => {
  const name = /** @type {Element} */ (target).closest("button")?.textContent;
  if (!name) return;
  const game = view?.games.find(({ players }) => players.some((player) => player.name === name));
  const question = { title: name, reason: words.frees, caption: words.free, mayClear: game?.mayClear };
  confirmed(question, (answer) => request("free", { name, clear: answer === "clear" }));
};
new ResizeObserver(fitLists).observe(byId("playing"));

keepAsking();
