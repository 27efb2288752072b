// @ts-check
// A board's table on the screen. It shows the game, and changes only the fields that differ.

/**
 * What a table needs of game.js.
 * @typedef {{
 *   text: (name: string) => string, isComplete: boolean, table: {spaces: string[], dice: string[]},
 *   fitting: () => string[], isRollWaiting: boolean,
 *   board: PadBoard & {isBlank: () => boolean, history: {entries: Object<string, string>}[]},
 *   rules: {
 *     closedFields?: (board: object) => string[], troubledFields?: (board: object) => string[],
 *     absentPlayers?: (board: object, field: string) => number[],
 *     choices?: (board: object, field: string) => ?string[], playersShownUp?: (board: object) => number[]
 *   }
 * }} TableGame
 *
 * A kind of board, as web/kinds.py writes it. Its `fields` are the free texts beside the table.
 * @typedef {{title: string, table: TableData, fields: [string, number[]][], wordings: string[][]}} TableKind
 */

const MOST_LARGE_DIGITS = 4; // with longer numbers, all are set smaller

class TableView {
  /** @param {number} number @param {TableKind} kind @param {TableGame} game @param {Object<string, string>} words */
  constructor(number, kind, game, words) {
    this.game = game;
    this.words = words;
    this.columns = kind.table.columns;
    const { table, fields, names } = new TableLayout(kind.table);
    this.table = table;
    this.names = names;
    this.fields = new Map(fields.map((field) => [field.name, field]));
    this.boxes = fields.filter((field) => field.part.choices);
    /** @type {TableField} the one box that Tab stops at, and that the keys write in */
    this.current = this.boxes[0];
    /** @type {?string} what is being typed into that box, until it is entered */
    this.draft = null;
    /** @type {TableField[]} the boxes in which the roll that waits offers something */
    this.fitting = [];
    this.longest = 0;
    this.roomAtReveal = "";
    this.stage = /** @type {HTMLElement} */ ($("#stage"));

    showSurroundings(number, kind);
    const lines = kind.fields.map(([name, [wording]]) => html("label", {}, kind.wordings[wording][0], textBox(name)));
    $("#board").replaceChildren(table);
    $("#lines").replaceChildren(...lines);
    $("#board").after($("#lines"));
    $("#cards").append(html("p", { class: "aside", lang: document.documentElement.lang }, words.table_keys));
    this.inputs = [...this.stage.querySelectorAll("input")];
    this.select(this.current);
    this.markFarRounds();
  }

  /** The styles save work on rounds that are more than a screen away. The total is always in view. */
  markFarRounds() {
    const observer = new IntersectionObserver((changes) => {
      for (const { target, isIntersecting } of changes) target.classList.toggle("far", !isIntersecting);
    }, { root: this.stage, rootMargin: "100% 0px" });
    for (const round of this.table.querySelectorAll("tbody")) {
      if (!round.querySelector(".total")) observer.observe(round);
    }
  }

  /** What is being typed into a name stays, unless `isEntered`. @param {boolean} [isEntered] */
  show(isEntered) {
    const { game } = this;
    for (const input of this.inputs) {
      const text = game.text(input.dataset.name ?? ""), isBeingTyped = input === document.activeElement && input.defaultValue === text;
      if (input.value !== text && (isEntered || !isBeingTyped)) input.value = text;
      if (input.defaultValue !== text) input.defaultValue = text;
    }
    const closed = new Set(game.rules.closedFields?.(game.board)), troubled = new Set(game.rules.troubledFields?.(game.board));
    const players = this.columns.map((_, column) => this.playerOf(column));
    const fitting = new Set(game.fitting()), up = game.rules.playersShownUp?.(game.board) ?? [];
    this.fitting = this.boxes.filter((box) => fitting.has(box.name));
    this.names.forEach((inputs, column) => inputs.forEach((input) => input.classList.toggle("up", up.includes(column + 1))));
    let longest = 0;
    for (const field of this.fields.values()) {
      const text = this.textOf(field), offer = fitting.has(field.name) ? this.offersIn(field)?.join(", ") ?? "" : "";
      longest = Math.max(longest, text.length);
      this.showField(field, { text, offer, isClosed: closed.has(field.name), isTroubled: troubled.has(field.name), player: players[field.column] ?? "" });
    }
    // A closed box can't be reached, so Tab needs another one to stop at.
    if (!this.isOpen(this.current)) this.select(this.beside("ArrowRight") ?? this.beside("ArrowLeft") ?? this.current);
    this.makeRoomFor(Math.max(longest, MOST_LARGE_DIGITS - 1));
  }

  /** @param {TableField} field */
  textOf(field) {
    return field === this.current && this.draft !== null ? this.draft : this.game.text(field.name);
  }

  /** List what the roll that waits gives in a box, unless the box is typed in as usual. @param {TableField} box */
  offersIn(box) {
    return this.game.rules.choices?.(this.game.board, box.name) ?? null;
  }

  /** @param {number} column */
  playerOf(column) {
    if (column === SHARED) return "";
    const names = this.names[column].map((input) => this.game.text(input.dataset.name ?? "").trim());
    return names.filter(Boolean).join(" & ") || this.columns[column].label;
  }

  /** @param {TableField} field @param {NonNullable<TableField["shown"]>} look */
  showField(field, look) {
    const { node, part, shown } = field, { game, words } = this, { text, offer, isClosed, isTroubled, player } = look;
    if (shown?.text === text && shown.offer === offer && shown.isClosed === isClosed && shown.isTroubled === isTroubled && shown.player === player) return;
    field.shown = look;
    node.textContent = text;
    node.classList.toggle("troubled", isTroubled);
    if (!part.choices) return;
    // What was written before a box closed must still be erasable.
    node.toggleAttribute("disabled", isClosed && !text);
    node.classList.toggle("closed", isClosed);
    if (part.isTick) node.setAttribute("aria-checked", String(text === part.choices[0]));
    // A box has room for one number, so a choice shows when it is tapped.
    if (offer) node.dataset.offer = offer.includes(", ") ? "+" : offer;
    else delete node.dataset.offer;
    const offered = offer && game.board.say("offered", { values: offer });
    const sentences = [part.isTick ? "" : `${text || words.empty}.`, offered, isTroubled ? words.troubled : ""];
    node.setAttribute("aria-label", [...sentences, [field.label, player].filter(Boolean).join(", ")].filter(Boolean).join(" "));
  }

  /** No number is ever cut off: the columns widen instead. @param {number} letters */
  makeRoomFor(letters) {
    if (letters === this.longest) return;
    this.longest = letters;
    this.table.style.setProperty("--letters", String(letters));
    this.table.classList.toggle("long-numbers", letters > MOST_LARGE_DIGITS);
    this.fit();
  }

  /** Tell the styles how large the parts are that stay in view. */
  fit() {
    /** @param {string} selector */
    const size = (selector) => this.table.querySelector(selector)?.getBoundingClientRect() ?? { width: 0, height: 0 };
    const lengths = { head: size("thead").height, foot: size(".total").height, labels: size("thead .label").width, round: size("[scope=rowgroup]").width };
    for (const [name, length] of Object.entries(lengths)) this.stage.style.setProperty(`--${name}`, `${length}px`);
  }

  /** @param {TableField} box */
  isOpen(box) {
    return !box.node.hasAttribute("disabled");
  }

  /** @param {TableField} box */
  select(box) {
    this.current.node.tabIndex = -1;
    this.current.node.classList.remove("current");
    this.current = box;
    box.node.tabIndex = 0;
  }

  get room() {
    return `${this.stage.clientWidth} by ${this.stage.clientHeight}`;
  }

  /** Bring the current box into view, and the rest of its round if there is room. */
  reveal() {
    const { node, group } = this.current, { scrollLeft } = this.stage;
    this.roomAtReveal = this.room;
    group.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.stage.scrollLeft = scrollLeft;
    node.scrollIntoView({ block: "nearest", inline: "nearest" });
    // A shared box is among the labels, which are always in view.
    if (this.current.column === SHARED) this.stage.scrollLeft = scrollLeft;
  }

  /** Find the nearest open box in the direction of an arrow key. @param {string} arrow */
  beside(arrow) {
    const { current, boxes } = this, place = boxes.indexOf(current);
    const isBack = arrow === "ArrowLeft" || arrow === "ArrowUp", isSideways = arrow === "ArrowLeft" || arrow === "ArrowRight";
    const ahead = (isBack ? boxes.slice(0, place).reverse() : boxes.slice(place + 1)).filter((box) => this.isOpen(box));
    if (isSideways) return ahead[0];
    const inColumn = ahead.find((box) => box.column === current.column);
    return current.column === SHARED ? inColumn ?? ahead[0] : inColumn;
  }
}
