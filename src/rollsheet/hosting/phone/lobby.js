// @ts-check
// Joining a room: the names to tap, or a box to type one in.

/** @typedef {{names: {name: string, isTaken: boolean}[], hasList: boolean}} LobbyData */

class Lobby {
  /** @param {(name: string) => void} join */
  constructor(join) {
    this.join = join;
    this.shown = "";
    $("#own-name").onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      join($("#own-name input").value);
    };
  }

  /** Buttons are made anew only if they differ, or a tap might land on none. @param {LobbyData} data */
  show({ names, hasList }) {
    $("#own-name").hidden = hasList;
    $("#if-taken").hidden = !names.some((each) => each.isTaken);
    if (this.shown === JSON.stringify(names)) return;
    this.shown = JSON.stringify(names);
    $("#names").replaceChildren(...names.map(({ name, isTaken }) => {
      return Object.assign(button(name, () => this.join(name)), { disabled: isTaken, dir: "auto" });
    }));
  }

  /** A screen reader would repeat a text that is set again. @param {string} text */
  say(text) {
    if ($("#lobby-news").textContent !== text) $("#lobby-news").textContent = text;
  }
}
