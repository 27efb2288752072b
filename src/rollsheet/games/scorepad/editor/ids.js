// Changing a pad's rows so that its formulas go on meaning the same rows.

const ID = /^[a-z_][a-z0-9_]{0,39}$/;
const NAME = "(?<![\\p{L}\\p{N}_])([\\p{L}_][\\p{L}\\p{N}_]*)(?![\\p{L}\\p{N}_]|\\s*[(\\uff08])"; // and not a function's
const NAMES = new RegExp(NAME, "gu");
const RANGES = new RegExp(`${NAME}(\\s*[:\\uff1a]\\s*)${NAME}`, "gu");
const MOST_REPEATS = 60;

// While a row's id is half typed, or is another row's, formulas still use the one it had.
const knownAs = new WeakMap();

// For rows that were only moved, added and deleted since the last other edit: { first, order }.
const cameFrom = new WeakMap();

export const isHeading = (row) => row?.heading !== undefined;
export const isFormula = (row) => !isHeading(row) && row?.formula !== undefined;

const plain = (text) => text.normalize("NFKC").toLowerCase();
const givenId = (row) => knownAs.get(row) ?? String(row?.id ?? "").trim().toLowerCase();
const repeats = (row) => (Number.isInteger(row?.repeat) ? Math.min(Math.max(row.repeat, 0), MOST_REPEATS) : 0);
const allIds = (id, row) => [id, ...Array.from({ length: repeats(row) }, (_, n) => `${id}${n + 1}`)];

export function changed(row, keys) {
  const copy = Object.fromEntries(Object.entries({ ...row, ...keys }).filter(([, value]) => value !== undefined));
  if (knownAs.has(row) && !("id" in keys)) knownAs.set(copy, knownAs.get(row));
  return copy;
}

// Each row's id, as pad.py gives them; null for a heading.
export function idsOf(rows) {
  const ids = rows.map(() => null), taken = new Set();
  const rank = (index) => (givenId(rows[index]) ? 0 : 2) + Boolean(repeats(rows[index]));
  for (const index of [...rows.keys()].sort((a, b) => rank(a) - rank(b))) {
    const row = rows[index];
    if (isHeading(row)) continue;
    let id = givenId(row) || `row${index + 1}`;
    while (!givenId(row) && allIds(id, row).some((each) => taken.has(each))) id += "_";
    allIds(id, row).forEach((each) => taken.add(each));
    ids[index] = id;
  }
  return ids;
}

function rewritten(rows, pattern, replace) {
  return rows.map((row) => {
    const formula = typeof row?.formula === "string" && row.formula.replace(pattern, replace);
    return formula && formula !== row.formula ? changed(row, { formula }) : row;
  });
}

export function withId(rows, index, typed) {
  const ids = idsOf(rows), row = changed(rows[index], { id: typed || undefined });
  const next = rows.with(index, row), own = allIds(idsOf(next)[index], row);
  const others = ids.flatMap((id, place) => (id && place !== index ? allIds(id, rows[place]) : []));
  if (!ID.test(own[0]) || own.some((id) => others.includes(id))) {
    knownAs.set(row, ids[index]);
    return withNamedIdsGiven(next);
  }
  const before = allIds(ids[index], row);
  return rewritten(next, NAMES, (name) => own[before.indexOf(plain(name))] ?? name);
}

// An id that comes from a row's place would pass to another row once the rows move.
function withNamedIdsGiven(rows) {
  const named = new Set(rows.flatMap((row) => plain(String(row?.formula ?? "")).match(NAMES) ?? []));
  return idsOf(rows).map((id, index) => {
    const row = rows[index];
    return id && !givenId(row) && allIds(id, row).some((each) => named.has(each)) ? changed(row, { id }) : row;
  });
}

// `order` has the old index of each row that stays, or else a new row. Every formula goes on naming
// the same rows. Several moves count as one, so that a range which is split and put together again
// reads as it did.
export function rearranged(oldRows, order) {
  const earlier = cameFrom.get(oldRows) ?? { first: oldRows, order: [...oldRows.keys()] };
  const whole = order.map((each) => (typeof each === "number" ? earlier.order[each] : each));
  const isAsItWas = whole.length === earlier.first.length && whole.every((each, place) => each === place);
  if (isAsItWas) return earlier.first;
  const rows = withRangesKept(withNamedIdsGiven(earlier.first), whole);
  cameFrom.set(rows, { first: earlier.first, order: whole });
  return rows;
}

// The rows as the pad has them: a repeated one several times, and no heading.
function linesOf(rows) {
  return idsOf(rows).flatMap((id, index) => {
    if (!id) return [];
    const own = repeats(rows[index]) ? allIds(id, rows[index]).slice(1) : [id];
    return own.map((lineId, n) => ({ index, n, id: lineId, rowId: id, isFirst: n === 0, isLast: n === own.length - 1 }));
  });
}

function withRangesKept(before, order) {
  const rows = order.map((each) => (typeof each === "number" ? before[each] : each));
  const oldLines = linesOf(before), lines = linesOf(rows), needsItsId = new Map();

  const result = rewritten(rows, RANGES, (range, first, colon, last) => {
    const named = [first, last].map((name) => oldLines.filter((line) => [line.id, line.rowId].includes(plain(name))));
    if (named.some((some) => !some.length)) return range;
    const ends = named.flat().map((line) => oldLines.indexOf(line));
    const held = oldLines.slice(Math.min(...ends), Math.max(...ends) + 1);
    const runs = runsOf(lines, (line) => held.some(({ index, n }) => index === order[line.index] && n === line.n));
    if (!runs.length) return range;

    const nameOf = (line, isWholeRow) => {
      const typed = [first, last].find((name) => plain(name) === line.id || (isWholeRow && plain(name) === line.rowId));
      needsItsId.set(line.index, line.rowId);
      return typed ?? (isWholeRow ? line.rowId : line.id);
    };
    const written = ([start, end]) => {
      const isPartOfOneRow = start.index === end.index && !(start.isFirst && end.isLast);
      const from = nameOf(start, start.isFirst && !isPartOfOneRow), to = nameOf(end, end.isLast && !isPartOfOneRow);
      return from === to ? from : `${from}${colon}${to}`;
    };
    return runs.map(written).join(", ");
  });
  return result.map((row, index) => (needsItsId.has(index) && !givenId(row) ? changed(row, { id: needsItsId.get(index) }) : row));
}

// The first and the last line of each unbroken stretch of those that are wanted.
function runsOf(lines, isWanted) {
  const runs = [];
  lines.forEach((line, place) => {
    if (!isWanted(line)) return;
    if (place && isWanted(lines[place - 1])) runs.at(-1)[1] = line;
    else runs.push([line, line]);
  });
  return runs;
}
