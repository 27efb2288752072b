// Faults, repairs and advice: in a list, at their boxes, and as pins on a game's picture.

import { goTo, nameOf, showAtBoxes } from "./boxes.js";
import { $, html } from "./dom.js";
import { boxFor } from "./forms.js";
import { allGames } from "./games.js";
import { countOf } from "./results.js";

const HEADINGS = { fault: "Fault", repair: "Repaired", advice: "Advice" };
const FEW = 3;

const button = (caption, click) => html("button", { click }, caption);

export class Remarks {
  constructor(textView) {
    this.textView = textView;
  }

  // Takes the remarks of each kind, the gravest first, and gives them back as one list.
  show(byKind, game, isText) {
    const pins = new Map();
    const remarks = Object.entries(byKind).flatMap(([kind, some]) => some.map((each) => {
      const remark = { ...each, kind, text: each.message };
      return isText ? remark : placed(remark, game, pins);
    }));
    const items = (wanted) => remarks.filter(wanted).map((remark) => this.#item(remark, game, isText));
    const isInList = ({ kind }) => !isText || kind !== "fault";
    $("#text-faults").replaceChildren(...items((remark) => !isInList(remark)));
    $("#remarks").replaceChildren(...items(isInList));
    const count = countOf(remarks.filter(isInList)); // the list scrolls, and some may be out of sight
    $("#remarks-count").textContent = count > FEW ? `${count} remarks. A round button shows the place.` : "";
    showAtBoxes("layout", remarks.filter((remark) => remark.box));
    for (const each of allGames()) each.showPins(each === game ? [...pins.values()] : []);
    if (!isText) game.markRemarks(remarks);
    return remarks;
  }

  #item(remark, game, isText) {
    const { kind, text, pin, box, line, column } = remark;
    const [label, click] =
      pin ? [`Show row ${pin.cell[0] + 1}, column ${pin.cell[1] + 1}`, () => game.pointOut(pin.cell)] :
      box ? ["Go to the box", () => goTo(box)] :
      line ? [`Go to line ${line}`, () => this.textView.goTo(line, column)] : [];
    const badge = click
      ? html("button", { class: "badge", title: label, "aria-label": label, click }, pin?.number ?? "→")
      : html("span", { class: "badge" }, "!");
    const place = box ? ` at “${nameOf(box)}”` : line ? ` in line ${line}` : "";
    const heading = html("b", {}, `${HEADINGS[kind]}${place}: `);
    const buttons = this.#buttons(remark, game, isText);
    const words = html("div", {}, heading, box ? remark.onPage : text, ...(buttons.length ? [html("div", { class: "row" }, ...buttons)] : []));
    return html("li", { class: kind }, badge, words);
  }

  #buttons({ kind, key, meant, isUnknownKey, box }, game, isText) {
    if (!isUnknownKey) {
      const isOnlyInText = kind === "fault" && !isText && !box && key.length > 0 && key[0] !== game.pictureKey;
      return isOnlyInText ? [button("Mend it as text", () => this.textView.enter())] : [];
    }
    const remove = html("button", { class: "quiet", click: () => this.textView.mend(key, null) }, "Remove it");
    if (!meant) return [remove];
    const caption = meant.at(-1) === key.at(-1) ? "Move it there" : `Rename it to ${meant.at(-1)}`;
    return [button(caption, () => this.textView.mend(key, meant)), remove];
  }
}

// The remark with its box or its pin, and in the page's words. Remarks on one space share a pin.
function placed(remark, game, pins) {
  const { key, cell, kind, onPage } = remark;
  const box = boxFor(remark);
  if (box) return { ...remark, box, text: `${nameOf(box)}: ${onPage}` };
  if (key[0] !== game.pictureKey) return remark;
  if (cell && !pins.has(String(cell))) pins.set(String(cell), { cell, kind, number: pins.size + 1 });
  return { ...remark, pin: pins.get(String(cell)), text: onPage };
}
