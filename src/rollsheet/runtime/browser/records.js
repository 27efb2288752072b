// Each game is stored under a key of its own, and a board only points to the one that it shows.
// So no game ever takes another's place. docs/formats.md describes the keys.

/**
 * @typedef {object} GameRecord
 * @property {{layout: string, fields: string}} kind its board, as a page's file describes it
 * @property {Object<string, string>} values what a PDF's fields would have
 * @property {string} title
 * @property {string} players their names, or ""
 * @property {boolean} isOver
 * @property {boolean} isRestarted whether `score` will note that
 * @property {boolean} [isHinted] the same for a hint
 * @property {string} result how it ended or stands, or ""
 * @property {number} turns how far it has come; 0 on a blank board
 * @property {string[]} knownTo who had seen its rolls before, as `nameKey` gives them
 * @property {string} [place] the address of the page on which it was last played
 * @property {string} [page] that page's id
 * @property {number} [index] the number of its board there, from 0
 * @property {string} [keyBefore] the game that New cleared for this one
 * @property {number} [time] of its last move
 */

const RECORD = "rollsheet:game:";
const LOOKS = ["title", "subtitle", "author", "accent", "language", "labels"];
// Release 1.0.0 stored each board's values under the page's id and place, and the board's number.
const FIRST_RELEASE_KEY = /^rollsheet:([0-9a-f]+):(.*):b(\d+)$/;

const isTable = (value) => Boolean(value) && typeof value === "object" && !Array.isArray(value);
const isTexts = (value) => isTable(value) && Object.values(value).every((each) => typeof each === "string");
const randomId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(16)).join("");
const dateAndTime = (time) => new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
const nameKey = (name) => name.normalize().toLowerCase().replace(/\s+/g, " ").trim();

/** @param {?string} text @returns {any} null if it is no JSON */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/**
 * The same text for all boards that are played alike, whatever their words and their look.
 * @param {{layout: string}} kind
 * @returns {string}
 */
function identityOf(kind) {
  const { layout, players, dice } = parsed(kind.layout) ?? {};
  const rules = Rollsheet.games[layout?.game], looks = [...LOOKS, ...(rules?.looks ?? [])];
  // A game whose looks lie deeper, as in its rows, takes those out itself.
  const keys = rules?.withoutLooks?.(layout) ?? layout ?? {};
  return JSON.stringify([Object.entries(keys).filter(([key]) => !looks.includes(key)), players, dice]);
}

/** @param {?string} text @returns {?GameRecord} null if it is damaged */
function recordIn(text) {
  const record = parsed(text);
  const isWhole = isTexts(record?.kind) && isTexts(record.values) && Array.isArray(record.knownTo) &&
    [record.title, record.players, record.result].every((each) => typeof each === "string");
  return isWhole ? record : null;
}

/** @param {PageStorage} storage @returns {(GameRecord & {key: string})[]} the games that have begun, newest first */
function begunGames(storage) {
  const keys = storage.keys().filter((key) => key.startsWith(RECORD));
  const records = keys.map((key) => ({ ...recordIn(storage.read(key)), key }));
  return records.filter((record) => record.turns).sort((one, other) => other.time - one.time);
}

/** @param {PageStorage} storage @returns {{page: string, place: string, index: number, values: any}[]} */
function gamesOfFirstRelease(storage) {
  return storage.keys().flatMap((key) => {
    const [, page, place, number] = FIRST_RELEASE_KEY.exec(key) ?? [];
    const values = page && parsed(storage.read(key));
    return values?.state ? [{ page, place, index: number - 1, values }] : [];
  });
}
