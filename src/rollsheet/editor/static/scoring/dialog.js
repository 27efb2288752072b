// @ts-check
// The dialog that scores games. It opens and takes files before Python has answered anything.

import { $, all } from "../dom.js";
import { newDocument } from "../draft.js";
import { attempt, notify, withdraw } from "../notices.js";
import { readLayout } from "../starting.js";
import { watchDrops } from "./dropping.js";
import { Scorer } from "./scorer.js";
import { SourceList } from "./source_list.js";
import { Sources } from "./sources.js";
import { chosenSources, droppedSources } from "./taking.js";

/** @typedef {import("./taking.js").Source} Source */
/** @typedef {{ setup: import("./scorer.js").Setup, draft: any }} Editor */

/**
 * @param {Promise<Editor>} editor What `startEditor` gives.
 * @param {() => void} [onLayoutOpened] Called once a dropped layout file is the work on the page.
 */
export function setUpScoring(editor, onLayoutOpened = () => {}) {
  const dialog = $("#score-dialog");
  const sources = new Sources();
  const scorer = new Scorer(sources, editor);
  const list = new SourceList(sources, { onChange: showChange, onRename: () => scorer.refresh(), chooseFor: chooseFiles });
  let isKindChosen = false; // until the person has chosen, the files decide between ranking and league
  /** @type {Source | undefined} The round for which files are being chosen. */
  let choosingFor;

  function open() {
    closeDialogs(dialog);
    if (!dialog.open) dialog.showModal();
  }

  function showChange() {
    if (sources.all.length === 0) isKindChosen = false;
    say("");
    list.show(scorer.isLeague);
    $("#score-clear").hidden = sources.all.length === 0;
    scorer.refresh();
  }

  /**
   * @param {Source[]} taken
   * @param {Source} [round]
   */
  async function add(taken, round) {
    say("Reading the files…");
    const notes = await sources.add(taken, round);
    if (!isKindChosen && sources.lookLikeRounds !== scorer.isLeague) {
      $(sources.lookLikeRounds ? "#score-as-league" : "#score-as-ranking").checked = true;
      if (scorer.isLeague) notes.push("These folders were taken for a league's rounds. If they are all one round, choose “One ranking”.");
    }
    showChange();
    say(notes.join(" "));
  }

  /** @param {unknown} error */
  function refuse(error) {
    open();
    say(/** @type {Error} */ (error).message, true);
  }

  /** @param {Source} [round] */
  function chooseFiles(round) {
    choosingFor = round;
    $("#score-file-input").click();
  }

  /**
   * @param {HTMLInputElement} input
   * @param {Source} [round]
   */
  function takeChosen(input, round) {
    const files = [...(input.files ?? [])];
    input.value = ""; // or choosing the same files again would do nothing
    if (files.length > 0) add(chosenSources(files), round).catch(refuse);
  }

  /** @param {DataTransfer} transfer */
  async function takeDropped(transfer) {
    const taken = await droppedSources(transfer);
    // Beside games that are being scored, a layout is the one that a table of games on paper names.
    const isScoring = dialog.open && sources.all.length > 0;
    if (isOneLayout(taken) && !isScoring) {
      closeDialogs();
      await attempt(() => openLayout(editor, taken[0], onLayoutOpened));
    } else {
      open();
      await add(taken);
    }
  }

  $("#score-files").onclick = open;
  $("#score-close").onclick = () => dialog.close();
  $("#score-choose-files").onclick = () => chooseFiles();
  $("#score-choose-folder").onclick = () => $("#score-folder-input").click();
  $("#score-file-input").onchange = () => takeChosen($("#score-file-input"), choosingFor);
  $("#score-folder-input").onchange = () => takeChosen($("#score-folder-input"));
  $("#score-kind").onchange = () => {
    showChange();
    isKindChosen = true;
  };
  $("#score-add-round").onclick = () => {
    sources.addRound();
    $("#score-as-league").checked = isKindChosen = true;
    showChange();
    const name = all("#score-sources input").at(-1);
    name.focus();
    name.select();
  };
  $("#score-clear").onclick = () => {
    sources.remove(sources.all);
    showChange();
    $("#score-choose-files").focus();
  };
  watchDrops((transfer) => takeDropped(transfer).catch(refuse));
}

/**
 * @param {string} text What became of the files that were just dropped or chosen.
 * @param {boolean} [isBad]
 */
function say(text, isBad = false) {
  $("#score-taken").textContent = text;
  $("#score-taken").classList.toggle("fault", isBad);
}

/** @param {HTMLDialogElement} [except] */
function closeDialogs(except) {
  for (const dialog of all("dialog[open]")) if (dialog !== except) dialog.close();
}

/** @param {Source[]} taken */
const isOneLayout = (taken) => taken.length === 1 && taken[0].kind === "file" && /\.toml$/i.test(taken[0].name);

/**
 * @param {Promise<Editor>} editor
 * @param {Source} source
 * @param {() => void} onOpened
 */
async function openLayout(editor, { name, files }, onOpened) {
  notify("dropped-layout", `Opening ${name}…`);
  try {
    const { draft } = await editor;
    const file = new File([files[0].content], name);
    /** @type {(state: unknown, signal: AbortSignal) => Promise<object>} */
    const read = async (_, signal) => newDocument(await readLayout(file, signal));
    const isOpened = await draft.changeLater(read);
    if (!isOpened) throw new Error(`${name} was not opened, as you went on working meanwhile. Drop it again.`);
    onOpened();
  } finally {
    withdraw("dropped-layout");
  }
}
