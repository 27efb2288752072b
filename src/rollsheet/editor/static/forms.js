// The boxes for a layout's keys. A control with data-key="labels.name" edits that key.
// With data-optional too, leaving it blank removes the key.

import { goTo, nameOf } from "./boxes.js";
import { $, all, html, valueOf } from "./dom.js";
import { gameOf } from "./games.js";
import { gestureOf } from "./typing.js";

const LONG_LABEL = 25;

let namedColors = new Map();

const lookUp = (table, key) => key.reduce((inner, name) => inner?.[name], table);
// A file may say "es-MX".
export const languageOf = (data) => String(data.language ?? "").trim().toLowerCase().split(/[-_.]/)[0];
const boxesInView = () => all("[data-key]").filter((box) => !box.closest("[hidden]"));
const ofThisGame = (selector) => all(selector).filter((each) => !each.closest("[data-game][hidden]"));

export function sixDigits(color, otherwise = "#0f6b72") {
  const written = String(color).trim().toLowerCase();
  const digits = (namedColors.get(written) ?? written).replace("#", "");
  const full = digits.length === 3 ? digits.replace(/./g, "$&$&") : digits;
  return /^[0-9a-f]{6}$/i.test(full) ? `#${full}` : otherwise;
}

// The box that a remark concerns, if it has one. A button can stand in with data-fault="key".
// With data-remarks-within="key", it takes those on that key's spaces, and on its inner keys that have no box.
export function boxFor({ key, kind, cell, isUnknownKey }) {
  if (isUnknownKey) return null;
  const around = ofThisGame("[data-remarks-within]").findLast((each) => `${key.join(".")}.`.startsWith(`${each.dataset.remarksWithin}.`));
  if (cell) return around;
  const name = (typeof key.at(-1) === "number" ? key.slice(0, -1) : key).join("."); // a list may have one box
  const standInFor = (wanted) => ofThisGame(`[data-${kind}]`).find((each) => each.dataset[kind] === wanted);
  const standIn = standInFor(key.join(".")) ?? standInFor(name);
  return standIn ?? boxesInView().find((box) => box.dataset.key === name) ?? around;
}

export class Forms {
  #game = null;

  constructor(draft, { languages, colors }) {
    namedColors = new Map(Object.entries(colors));
    this.draft = draft;
    const choices = Object.entries(languages).map(([code, name]) => html("option", { value: code }, name));
    $("[data-key=language]").append(...choices);
    $("main").addEventListener("input", (event) => event.target.dataset.key && this.#take(event.target, gestureOf(event)));
  }

  get #standard() {
    const { labelsIn, ...defaults } = gameOf(this.draft.data).defaults;
    return { ...defaults, labels: labelsIn[languageOf(this.draft.data)] ?? labelsIn[""] };
  }

  show() {
    const { data } = this.draft;
    if (!data) return;
    if (data.game !== this.#game) this.#showLabels();
    this.#game = data.game;
    for (const box of all("[data-key]")) {
      const value = this.#valueFor(box);
      // Setting a box that already says so would move the caret.
      if (valueOf(box) !== value) box.value = box.type === "color" ? sixDigits(value) : value;
    }
    document.documentElement.style.setProperty("--accent", $("[data-key=accent]").value);
  }

  // A file can hold an unfinished drawing or a number that is too large, but not half a number.
  requireNumbers() {
    const box = boxesInView().find((each) => "number" in each.dataset && typeof valueOf(each) !== "number");
    if (!box) return;
    goTo(box);
    throw new Error(`First type a whole number in “${nameOf(box)}”.`);
  }

  #valueFor(box) {
    const key = box.dataset.key.split(".");
    if (box.dataset.key === "language") return languageOf(this.draft.data);
    return lookUp(this.draft.data, key) ?? lookUp(this.#standard, key) ?? "";
  }

  #take(box, gesture) {
    const key = box.dataset.key.split("."), value = valueOf(box);
    if (gameOf(this.draft.data).takeValue(key, value, gesture)) return;
    const isStandard = key[0] === "labels" && value === lookUp(this.#standard, key);
    this.draft.set(key, isStandard || ("optional" in box.dataset && !value) ? undefined : value, gesture);
  }

  #showLabels() {
    const box = ([key, text]) =>
      html("label", { class: text.length > LONG_LABEL ? "wide" : "" }, `Words for “${key.replace("_", " ")}”`,
        html("input", { "data-key": `labels.${key}` }));
    $("#labels").replaceChildren(...Object.entries(this.#standard.labels).map(box));
  }
}
