// The page as a whole: which board is shown, where events go, and Save.

const GAMES = "#rollsheet-games";
const DOUBLE_TAP = { ms: 300, pixels: 24 };

class Page {
  constructor() {
    this.pristine = document.documentElement.cloneNode(true);
    this.file = JSON.parse($(GAMES).textContent);
    this.data = JSON.parse($("#rollsheet-boards").textContent);
    this.words = this.data.words;
    this.games = [];
    this.hasUnkeptMoves = false;
    this.storage = new PageStorage(this.file.id, () => {
      this.hasUnkeptMoves = this.games.length > 0;
      this.notify("not_stored");
    });
  }

  notify(key, values) {
    notify(Rollsheet.say(this.words[key], values), this.words.close);
  }

  // Only boards that are looked at cost anything.
  game(index) {
    const { script } = this.data, { kind, values } = this.file.boards[index], table = script.tables[script.boards[kind]];
    const damaged = () => this.notify("damaged", { number: index + 1 });
    this.games[index]?.catchUp();
    return (this.games[index] ??= new Game(`b${index + 1}`, { ...table, words: script.words[table.words] }, values, this.storage, damaged));
  }

  choose(index) {
    const { kind } = this.file.boards[index];
    this.storage.write("shown", index);
    history.replaceState(index, ""); // a reload shows this tab's board, whatever others show
    $("select").selectedIndex = index;
    this.player = new Player(kind, this.data.kinds[kind], this.game(index), this.words);
    $("#stage").scrollTo(0, 0);
    if (!this.player.game.board.isBlank()) this.player.zoom.reveal();
  }

  // The copy has an id of its own, so that it opens as it was saved, whatever is played here later.
  save() {
    this.player.finishTyping();
    const boards = this.file.boards.map(({ kind }, index) => ({ kind, values: this.game(index).values() }));
    const id = [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(16)).join("");
    const json = JSON.stringify({ ...this.file, id, shown: $("select").selectedIndex, boards });
    const copy = this.pristine.cloneNode(true);
    copy.querySelector(GAMES).textContent = json.replace(/[<\u0080-\uffff]/g, (character) =>
      `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
    const { texts } = this.player.game, name = [document.title, texts.name ?? texts.player1].filter(Boolean).join(" - ");
    const file = `${name.replace(/[^\p{L}\p{M}\p{N} ()&-]+/gu, "_").slice(0, 80).trim()}.html`;
    const href = URL.createObjectURL(new Blob([`<!doctype html>\n${copy.outerHTML}\n`], { type: "text/html" }));
    element("a", { href, download: file }).click();
    this.hasUnkeptMoves = false;
    $("#status").textContent = `${Rollsheet.say(this.words.saved, { file })} ${this.player.game.board.status}`;
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  listenToPlayer() {
    const board = $("#board"), buttons = $("#buttons"), stage = $("#stage");
    board.onpointerdown = (event) => (this.player.pressed = { point: [event.clientX, event.clientY], isTouch: event.pointerType === "touch" });
    board.onpointercancel = () => (this.player.pressed = null);
    board.onclick = (event) => this.player.tap(event);
    buttons.onclick = ({ target, detail }) => {
      const name = target.closest("button")?.dataset.name;
      if (name) this.player.button(name, !detail);
    };
    // The box that is being typed in keeps the keyboard.
    buttons.onmousedown = (event) => {
      if (this.player.typedBox && this.player.game.rules.enter) event.preventDefault();
    };
    stage.addEventListener("input", ({ target }) => target.matches("input") && this.player.typed(target, false));
    stage.onscroll = () => this.player.view.showHeads();
    stage.addEventListener("focusin", ({ target }) => this.player.focused(target));
    stage.addEventListener("focusout", ({ target }) => {
      if (target.matches("input.field")) this.player.typed(target, true);
      this.player.dock.followFocus();
    });
    document.onkeydown = (event) => {
      this.player.pressed = null;
      if (event.ctrlKey || event.altKey || event.metaKey || $("dialog[open]")) return;
      if (this.player.key(event)) event.preventDefault();
    };
    $("#zoom").onclick = () => this.player.zoom.set(!this.player.zoom.isIn);
    $("#show-rules").onclick = () => $("#rules").showModal();
    $("#save").onclick = () => this.save();
    $("select").onchange = ({ target }) => this.choose(target.selectedIndex);
  }

  // The second half of a double tap would confirm New, roll past a pass, or land on what the faces covered.
  ignoreDoubleTaps() {
    let last = null, isAsking = false;
    addEventListener("click", (event) => {
      const isRepeat = last && event.detail && event.timeStamp - last.timeStamp < DOUBLE_TAP.ms &&
        Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP.pixels;
      isAsking = $("#faces").open;
      if (!isRepeat) return;
      event.stopPropagation();
      event.preventDefault();
    }, true);
    addEventListener("click", (event) => {
      const isFinal = event.target.closest("#save, [data-name=new], [data-name=roll]");
      last = event.detail && (isFinal || isAsking !== $("#faces").open) ? event : null;
    });
  }

  listenToBrowser() {
    new ResizeObserver(() => requestAnimationFrame(() => {
      this.player.zoom.fit();
      this.player.typedBox?.scrollIntoView({ block: "nearest" });
    })).observe($("main"));
    // On an iPhone the keyboard lies over the page, and would hide the status line.
    window.visualViewport?.addEventListener("resize", ({ target }) => $("#app").style.setProperty("--height", `${target.height * target.scale}px`));
    addEventListener("storage", () => this.player.catchUp());
    addEventListener("pageshow", () => this.player.catchUp());
    addEventListener("pagehide", () => this.player.finishTyping());
    document.addEventListener("visibilitychange", () => (document.hidden ? this.player.finishTyping() : this.player.catchUp()));
    addEventListener("beforeunload", (event) => {
      this.player.finishTyping();
      if (this.hasUnkeptMoves) event.preventDefault();
    });
  }
}

Rollsheet.start = function () {
  const page = new Page(), { labels } = page.data;
  $("#notices").replaceChildren();
  $("select").replaceChildren(...labels.map((label, index) => new Option(`${index + 1}. ${label}`)));
  $("#choice").hidden = labels.length === 1;
  $("#app").hidden = false;
  try {
    const shown = Number(history.state ?? page.storage.read("shown") ?? page.file.shown);
    page.choose(shown in labels ? shown : 0);
  } catch (error) {
    $("#app").hidden = true;
    throw error;
  }
  $("#not-running").hidden = true;
  page.listenToPlayer();
  page.ignoreDoubleTaps();
  page.listenToBrowser();
};
