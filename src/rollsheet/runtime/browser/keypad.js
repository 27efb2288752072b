// @ts-check
// The buttons under a board, which write in its current box. They stand in for a phone's keyboard.

// The lines of each icon, on a square of 24. Each has the x and the y of one point after another.
const KEY_ICONS = {
  erase: ["9, 5, 22, 5, 22, 19, 9, 19, 2, 12, 9, 5", "12, 9, 18, 15", "18, 9, 12, 15"],
  enter: ["4, 12, 20, 12", "13, 5, 20, 12, 13, 19"],
  close: ["5, 9, 12, 16, 19, 9"],
};
const KEYS_IN_A_ROW = 7; // more would be too small for a thumb on the narrowest phone
const LETTERS_ON_A_KEY = 3, WIDE_KEYS_IN_A_ROW = 4;

/**
 * @param {string} tag @param {Object<string, string | number>} attributes @param {(Node | string)[]} children
 * @returns {HTMLElement}
 */
function html(tag, attributes, ...children) {
  return /** @type {HTMLElement} */ (element(tag, attributes, ...children));
}

class Keypad {
  /**
   * @param {Object<string, string>} words
   * @param {(action: string, text: string) => void} pressed gets the text only of a choice or a digit
   */
  constructor(words, pressed) {
    this.words = words;
    this.title = html("b", {});
    this.hint = html("small", {});
    this.keys = html("div", { id: "keys-of-box" });
    const caption = html("p", { id: "keypad-title", dir: "auto" }, this.title, " ", this.hint);
    const top = html("div", {}, caption, this.iconKey("erase", words.erase), this.iconKey("close", words.close));
    this.node = html("div", { id: "keypad", role: "group", "aria-labelledby": "keypad-title", hidden: "" }, top, this.keys);
    /** @type {?string} */
    this.offered = null;
    // The box keeps the focus, so that a real keyboard goes on working in it.
    this.node.onmousedown = (event) => event.preventDefault();
    this.node.onclick = ({ target }) => {
      const key = /** @type {Element} */ (target).closest("button");
      if (key) pressed(key.dataset.action ?? "", key.value);
    };
  }

  get isOpen() {
    return !this.node.hidden;
  }

  close() {
    this.node.hidden = true;
  }

  /** @param {TableField} box @param {string} player */
  open({ label, hint, part }, player) {
    this.node.hidden = false;
    this.title.textContent = player ? `${player}: ${label}` : label;
    this.hint.textContent = hint;
    const { choices = [], hasDigits, point, maySkip } = part;
    const offer = JSON.stringify([choices, hasDigits, point, maySkip]);
    if (offer === this.offered) return;
    this.offered = offer;
    const keys = choices.map((choice) => this.key("choose", choice));
    if (maySkip && !hasDigits) keys.push(this.iconKey("enter", this.words.next));
    this.keys.replaceChildren(...this.inRows(keys), ...(hasDigits ? this.numberPad(point) : []));
  }

  /** Share the keys out evenly among as few rows as they need. @param {HTMLElement[]} keys */
  inRows(keys) {
    const longest = Math.max(...keys.map((key) => key.textContent?.length ?? 0));
    const rows = Math.ceil(keys.length / (longest > LETTERS_ON_A_KEY ? WIDE_KEYS_IN_A_ROW : KEYS_IN_A_ROW));
    const length = Math.ceil(keys.length / rows);
    return Array.from({ length: rows }, (_, row) => this.row(keys.slice(row * length, (row + 1) * length), length));
  }

  /** @param {string} [point] */
  numberPad(point) {
    /** @param {string} text */
    const digits = (text) => [...text].map((digit) => this.key("type", digit));
    const sign = this.key("sign", "\u2212");
    sign.setAttribute("aria-label", this.words.sign);
    const upper = [...digits("12345"), sign, ...digits(point ?? "")];
    return [this.row(upper, upper.length), this.row([...digits("67890"), this.iconKey("enter", this.words.next)], upper.length)];
  }

  /** @param {HTMLElement[]} keys @param {number} places */
  row(keys, places) {
    return html("div", { style: `--places:${places}` }, ...keys);
  }

  /** @param {string} action @param {string} text */
  key(action, text) {
    return html("button", { "data-action": action, value: text }, text);
  }

  /** @param {keyof KEY_ICONS} action @param {string} label */
  iconKey(action, label) {
    const icon = element("svg", { viewBox: "0,0,24,24", "aria-hidden": true }, ...KEY_ICONS[action].map((points) => element("polyline", { points })));
    return html("button", { "data-action": action, "aria-label": label }, icon);
  }

  focus() {
    this.keys.querySelector("button")?.focus();
  }
}
