// Games as a file to download. web/stored.py reads it.

const GAMES = "#rollsheet-games";

/**
 * Starts the download, and gives the file's name. No page can tell whether a download arrives.
 * @param {object} games as docs/formats.md describes them
 * @param {string[]} nameParts
 * @param {?Element} page the page as it was opened, if a copy of it can play these games
 * @returns {string}
 */
function download(games, nameParts, page) {
  // With an id of its own, a copy opens as it was saved, whatever is played here later.
  const json = JSON.stringify({ rollsheet: "games", ...games, id: randomId() })
    .replace(/[<\u0080-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
  let file = nameParts.filter(Boolean).join(" - ").replace(/[^\p{L}\p{M}\p{N} ()&-]+/gu, "_").slice(0, 80).trim();
  let content;
  // Chromium blocks a web page that comes from an insecure address, such as that of `play --share`.
  if (page && isSecureContext) {
    const copy = page.cloneNode(true);
    copy.querySelector(GAMES).textContent = json;
    content = new Blob([`<!doctype html>\n${copy.outerHTML}\n`], { type: "text/html" });
    file += ".html";
  } else {
    content = new Blob([json], { type: "application/json" });
    file += ".json";
  }
  const href = URL.createObjectURL(content);
  element("a", { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
  return file;
}
