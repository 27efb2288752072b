// @ts-check
// A board's table as HTML: a column for each player, and a row for each part of a round.

/**
 * What a part is, in every round. Only a box has `choices`. drawing/screen_table.py explains the rest.
 * @typedef {{
 *   label: string, hint: string, color: string, isShared?: boolean, isTotal?: boolean,
 *   choices?: string[], hasDigits?: boolean, point?: string, isTick?: boolean, maySkip?: boolean
 * }} PartKind
 *
 * The table, as web/tables.py writes it. A row has its label, its hint, its color and its parts.
 * A part has the number of its kind, and its field or else what is printed.
 * @typedef {{
 *   corner: string, columns: {label: string, names: Object<string, string>}[], kinds: PartKind[],
 *   rows: [string, string, string, [number, string, string?][]][]
 * }} TableData
 *
 * @typedef {PartKind & {field: string, printed?: string}} TablePart
 *
 * A box or a result on the page. Columns are counted from 0. `group` is its round's element.
 * @typedef {{
 *   name: string, node: HTMLElement, part: TablePart, column: number, label: string, hint: string,
 *   group: Element, shown?: {text: string, offer: string, isClosed: boolean, isTroubled: boolean, player: string}
 * }} TableField
 */

const SHARED = -1; // the column of a field that all players share
const SHORT_LABEL = 12; // letters; such a label stays on one line
// The players' share of the width in percent, by how many they are, if the labels want the rest.
const SHARES_BESIDE_LONG_LABELS = [32, 46, 56, 62];
const SHARE_OF_ONE_PLAYER = 45;

/** @param {string} name @param {Object<string, string | number>} [attributes] */
function textBox(name, attributes) {
  return /** @type {HTMLInputElement} */ (html("input", { "data-name": name, autocomplete: "off", maxlength: 100, dir: "auto", ...attributes }));
}

class TableLayout {
  /** @param {TableData} data */
  constructor(data) {
    this.data = data;
    /** @type {TableField[]} row by row, as they are seen */
    this.fields = [];
    /** @type {Set<string>} */
    this.explained = new Set();
    this.names = data.columns.map(({ names }, index) => this.nameBoxes(Object.entries(names), index + 1));
    this.table = html("table", {}, this.head(), ...data.rows.map((row) => this.group(row)));
    this.table.style.setProperty("--share", `${this.playersShare() / data.columns.length}%`);
  }

  /** @param {[string, string][]} names @param {number} number */
  nameBoxes(names, number) {
    return names.map(([name, description], partner) => {
      const placeholder = names.length > 1 ? number + "ABCD".charAt(partner) : number;
      return textBox(name, { "aria-label": description, placeholder, enterkeyhint: "next" });
    });
  }

  playersShare() {
    const { rows, columns } = this.data, lines = rows.filter(([, , , parts]) => parts.length);
    const isWordy = lines.some(([label, hint]) => hint || label.length > SHORT_LABEL);
    if (isWordy) return SHARES_BESIDE_LONG_LABELS[columns.length - 1] ?? 100;
    return Math.min(SHARE_OF_ONE_PLAYER * columns.length, 100);
  }

  head() {
    const columns = this.data.columns.map(({ label }, index) =>
      html("th", { scope: "col" }, html("span", { class: "unseen" }, label), ...this.names[index]));
    return html("thead", {}, html("tr", {}, html("td", { colspan: 2, class: "label" }, this.data.corner), ...columns));
  }

  /** Make the rows for one heading, or one round. @param {TableData["rows"][number]} row */
  group([label, hint, color, listed]) {
    const group = html("tbody", {}), header = this.header(label, hint, color), { columns, kinds } = this.data;
    const parts = listed.map(([kind, field, printed]) => ({ ...kinds[kind], field, printed }));
    const shared = parts.filter((part) => part.isShared), own = parts.filter((part) => !part.isShared);
    /** @param {TablePart} part @param {number} column */
    const field = (part, column) => this.field(part, column, label, hint, group);
    const sharedFields = shared.map((part) => html("span", { class: "shared" }, part.label, field(part, SHARED)));
    if (!parts.length) {
      header.colSpan += columns.length;
      group.append(html("tr", { class: "heading" }, header));
      return group;
    }
    if (!own.length) {
      group.append(this.row(shared, header, html("td", { colspan: columns.length }, html("div", {}, ...sharedFields))));
      return group;
    }
    header.firstElementChild?.append(...sharedFields);
    const rows = own.map((part) => this.row([part], ...columns.map((_, column) => html("td", {}, field(part, column)))));
    if (own.length === 1) {
      this.explain(own[0], header);
    } else {
      Object.assign(header, { scope: "rowgroup", colSpan: 1, rowSpan: own.length });
      rows.forEach((row, index) => row.prepend(this.partHeader(own[index])));
    }
    rows[0].prepend(header);
    group.append(...rows);
    return group;
  }

  /** @param {TablePart[]} parts @param {HTMLElement[]} cells */
  row(parts, ...cells) {
    return html("tr", parts.some((part) => part.isTotal) ? { class: "total" } : {}, ...cells);
  }

  /** @param {string} label @param {string} hint @param {string} color */
  header(label, hint, color) {
    const words = html("span", { dir: "auto" }, this.label("b", label));
    if (hint) words.append(" ", html("small", {}, hint));
    const header = html("th", { scope: "row", colspan: 2, class: "label" }, html("div", {}, words));
    this.mark(header, color);
    return /** @type {HTMLTableCellElement} */ (header);
  }

  /** @param {string} tag @param {string} text */
  label(tag, text) {
    return html(tag, { class: text.length > SHORT_LABEL ? "" : "short" }, text);
  }

  /** @param {TablePart} part */
  partHeader(part) {
    const header = html("th", { scope: "row", class: "part" }, html("span", { dir: "auto" }, this.label("span", part.label)));
    this.explain(part, header);
    return header;
  }

  /** Give a header the part's color and, in the first round only, its hint. @param {TablePart} part @param {HTMLElement} header */
  explain({ label, hint, color }, header) {
    this.mark(header, color);
    if (!hint || this.explained.has(`${label}: ${hint}`)) return;
    this.explained.add(`${label}: ${hint}`);
    header.querySelector("span")?.append(" ", html("small", {}, hint));
  }

  /** A stripe shows any color well, where words in it might be hard to read. @param {HTMLElement} header @param {string} color */
  mark(header, color) {
    if (!color) return;
    header.classList.add("colored");
    header.style.setProperty("--stripe", color);
  }

  /** @param {TablePart} part @param {number} column @param {string} rowLabel @param {string} rowHint @param {Element} group */
  field(part, column, rowLabel, rowHint, group) {
    if (!part.field) return html("span", { class: "printed" }, part.printed ?? "");
    const name = part.field.replace("{column}", String(column + 1));
    const node = part.choices ? html("button", { class: "box", tabindex: -1 }) : html("span", { class: "result" });
    node.dataset.name = name;
    if (part.isTick) node.setAttribute("role", "checkbox");
    const label = [rowLabel, part.label].filter(Boolean).join(", ");
    this.fields.push({ name, node, part, column, label, hint: part.hint || rowHint, group });
    return node;
  }
}
