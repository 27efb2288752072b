// @ts-check
// What stands in a custom sheet's spaces, and what formulas see of it. position.py does the same.

/**
 * An area, as script.py writes it. `taken` says what goes in it.
 * @typedef {{
 *   id: string, name: string, height: number, entry: string, symbols: Face[], values: number[], taken: string,
 *   isFree: boolean, rules: string[], refusals: Object<string, string>, takes: ?TakesChoice[],
 *   allow: ?Formula, goesOneWay: boolean
 * }} AreaData
 *
 * A space: its area, row, column, region, neighbors, the space below, and its worth, wanted offer and given entry.
 * @typedef {[number, number, number, string, number[], ?number, number, ?number, ?number]} PlaceData
 *
 * For runs, `lists` has the area's straight lines.
 * @typedef {{area: number, kind: string, lists: number[][]}} SourceData
 * @typedef {{
 *   spaces: string[], areas: AreaData[], places: PlaceData[], sources: Object<string, SourceData>,
 *   mostOptional: number, cup: Cup, pad: PadTable, dice: string[], marks: string[], buttons: string[],
 *   mostTurns: number, statusWidth: number, series?: number
 * }} CustomTable
 *
 * The same, ready for play. `around` has the indexes of a space's neighbors, row, column and region.
 * @typedef {AreaData & {spaces: CustomSpace[]}} CustomArea
 * @typedef {{
 *   index: number, area: CustomArea, field: string, row: number, column: number, below: ?number,
 *   around: Object<string, number[]>, worth: number, wanted: ?number, given: ?number
 * }} CustomSpace
 * @typedef {{
 *   table: CustomTable, areas: CustomArea[], spaces: CustomSpace[], openSpaces: CustomSpace[],
 *   byField: Object<string, CustomSpace>
 * }} CustomDesign
 *
 * `entries` has a number for each space, or null. A symbol or a tick is known by its number.
 * @typedef {{design: CustomDesign, entries: Entries, turns: number}} CustomPosition
 */

var CustomPositions = (function () {
  /** @param {CustomTable} table @returns {CustomDesign} */
  function designOf(table) {
    var areas = table.areas.map(function (data) {
      var area = /** @type {CustomArea} */ (Object.create(data));
      area.spaces = [];
      return area;
    });
    /** @type {Object<string, number[]>} */
    var lists = {};
    /** @type {Object<string, CustomSpace>} */
    var byField = Object.create(null);

    var spaces = table.places.map(function (place, index) {
      /** @param {string} name */
      function joined(name) {
        var key = place[0] + name;
        (lists[key] = lists[key] || []).push(index);
        return lists[key];
      }
      var area = areas[place[0]], field = area.id + "_r" + (place[1] + 1) + "c" + (place[2] + 1);
      var around = {
        neighbors: place[4],
        row: joined("r" + place[1]),
        column: joined("c" + place[2]),
        region: place[3] ? joined("_" + place[3]) : []
      };
      var space = {
        index: index, area: area, field: field, row: place[1], column: place[2], below: place[5],
        around: around, worth: place[6], wanted: place[7], given: place[8]
      };
      area.spaces.push(space);
      byField[field] = space;
      return space;
    });
    var openSpaces = spaces.filter(function (space) { return space.given === null; });
    return { table: table, areas: areas, spaces: spaces, openSpaces: openSpaces, byField: byField };
  }

  /** @param {CustomPosition} position @param {number[]} indexes */
  function at(position, indexes) {
    return indexes.map(function (index) { return position.entries[index]; });
  }

  /**
   * Copy a position, with these spaces emptied.
   * @param {CustomPosition} position @param {number[]} indexes @returns {CustomPosition}
   */
  function without(position, indexes) {
    var entries = position.entries.slice();
    indexes.forEach(function (index) { entries[index] = null; });
    return { design: position.design, entries: entries, turns: position.turns };
  }

  /**
   * All ticks are equal, whatever they are worth.
   * @param {CustomPosition} position @param {CustomArea} area
   */
  function signsIn(position, area) {
    if (area.entry !== "tick") return position.entries;
    return position.entries.map(function (entry) { return entry === null ? null : 1; });
  }

  /** @param {CustomPosition} position @param {CustomArea} area */
  function groups(position, area) {
    var signs = signsIn(position, area), found = /** @type {number[][]} */ ([]), isSeen = /** @type {boolean[]} */ ([]);
    area.spaces.forEach(function (first) {
      if (isSeen[first.index] || signs[first.index] === null) return;
      var group = /** @type {number[]} */ ([]);
      /** @param {number} index */
      function reach(index) {
        if (isSeen[index] || signs[index] !== signs[first.index]) return;
        isSeen[index] = true;
        group.push(index);
      }
      reach(first.index);
      for (var next = 0; next < group.length; next++) position.design.spaces[group[next]].around.neighbors.forEach(reach);
      found.push(group.sort(function (a, b) { return a - b; }));
    });
    return found;
  }

  /** @param {CustomPosition} position @param {CustomArea} area @param {number[][]} lines */
  function runs(position, area, lines) {
    var signs = signsIn(position, area), found = /** @type {number[][]} */ ([]);
    lines.forEach(function (line) {
      for (var start = 0, end = 1; end <= line.length; end++) {
        if (end < line.length && signs[line[end]] === signs[line[start]]) continue;
        if (end - start > 1 && signs[line[start]] !== null) found.push(line.slice(start, end));
        start = end;
      }
    });
    return found;
  }

  /** @param {CustomPosition} position @param {string} name @returns {Entries[]} */
  function supply(position, name) {
    if (name === "turns") return [[position.turns]];
    var source = position.design.table.sources[name], area = position.design.areas[source.area], lists = source.lists;
    if (source.kind === "groups") lists = groups(position, area);
    if (source.kind === "runs") lists = runs(position, area, lists);
    return lists.map(at.bind(null, position));
  }

  return { designOf: designOf, at: at, without: without, supply: supply };
})();
