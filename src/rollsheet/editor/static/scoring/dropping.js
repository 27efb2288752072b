// @ts-check
// Files that are dropped anywhere on the page. Left to itself, a browser would open them in its place.

/** @param {(transfer: DataTransfer) => void} onDrop */
export function watchDrops(onDrop) {
  let isFromThePage = false; // Chromium offers a dragged picture as a file too

  /** @param {DragEvent} event */
  const hasFiles = (event) => Boolean(event.dataTransfer?.types.includes("Files"));
  /** @param {boolean} isOver */
  const showTarget = (isOver) => document.body.classList.toggle("dropping", isOver);

  addEventListener("dragstart", (event) => (isFromThePage = !event.defaultPrevented));
  addEventListener("dragend", () => (isFromThePage = false));
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    showTarget(!isFromThePage);
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) showTarget(false);
  });
  addEventListener("drop", (event) => {
    showTarget(false);
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    if (!isFromThePage) onDrop(event.dataTransfer);
  });
}
