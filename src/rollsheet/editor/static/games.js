// What a game brings to the page. Its folder of controls is served at games/NAME/, and has three files:
//
//   controls.js    its default export is a subclass of GameControls
//   controls.html  each element at its top goes before the page's <template> of the same data-slot.
//                  One with data-game shows only for that game
//   controls.css   main[data-shows="NAME"] is the page while it shows that game
//
// The controls that several games have, such as those for rows and dice, are in controls/.

import { $, html } from "./dom.js";

// As it stands, this serves a game without controls: its words can be edited, and its text.
export class GameControls {
  automaticKey = null; // a key that the page fills in from the figure of the same name
  pictureKey = null; // remarks on this key are pinned to their spaces
  pictureKeys = []; // all those that hold a picture
  hintWithFaults = "The figures follow once no fault is left.";
  hintWhenBlank = "There is nothing to print yet.";

  // `setup` is what the game's Python sent.
  constructor(defaults, unusedOptions, setup) {
    Object.assign(this, { defaults, unusedOptions, setup });
  }

  // The keys of an empty layout, if a page without a file may begin with this game.
  blank() {
    return null;
  }

  // Called once. `page` has the draft, feedback and starting, and Python's setup.
  start(page) {}

  // Called after every edit, whichever game is shown.
  show() {}

  // The same, with Python's answer about these keys. They are null in the text view.
  showInspection(data, answer) {}

  showPins(pins) {}

  pointOut(cell) {}

  // All that is listed, for a game that marks the remarks' places by itself.
  markRemarks(remarks) {}

  // A box with data-key was typed in. Says whether that has been dealt with.
  takeValue(key, value, gesture) {
    return false;
  }

  // Whether a fault only says that nothing has been done yet.
  isBlankFault(data, fault) {
    return false;
  }

  // How it plays: { tiles, bars, barsLabel, barTitle, note, offer, headlines, warning }, each optional.
  // An offer is a button: { caption, take }.
  describe(figures, layout) {
    return { note: figures.summary.join(" ") };
  }

  // Two lines for a built-in layout's button.
  caption(layout) {
    return [layout.title, layout.subtitle];
  }

  fileName(layout) {
    return layout.title;
  }
}

const games = new Map();
const NO_GAME = new GameControls({}, ["mirror", "players", "player_names"], null);

export const allGames = () => [...games.values()];
export const gameOf = (layout) => games.get(layout?.game) ?? NO_GAME;

export const blankLayout = () => ({ data: allGames().map((game) => game.blank()).find(Boolean) });

export async function loadGames(described) {
  const loaded = await Promise.all(Object.entries(described).map(([name, { controls }]) => (controls ? fetchControls(name) : [GameControls, ""])));
  Object.entries(described).forEach(([name, { defaults, unusedOptions, controls }], index) => {
    const [Controls, markup] = loaded[index];
    for (const part of [...new DOMParser().parseFromString(markup, "text/html").body.children]) {
      $(`template[data-slot="${part.dataset.slot}"]`).before(part);
    }
    games.set(name, new Controls(defaults, unusedOptions, controls));
  });
}

function fetchControls(name) {
  const file = new URL(`../games/${name}/controls`, import.meta.url);
  return Promise.all([
    import(`${file}.js`).then((module) => module.default),
    fetch(`${file}.html`).then((response) => response.text()),
    new Promise((load, error) => document.head.append(html("link", { rel: "stylesheet", href: `${file}.css`, load, error }))),
  ]);
}

// Only the parts of the page that are for this layout's game and this view, "controls" or "text".
export function showGame(layout, view) {
  for (const part of document.querySelectorAll("[data-game], [data-view]")) {
    part.hidden = (part.dataset.game ?? layout?.game) !== layout?.game || (part.dataset.view ?? view) !== view;
  }
  $("main").dataset.shows = view === "text" ? view : layout.game;
}
