// @ts-check
// Long work that doesn't hold up the page.

const WORK_AT_ONCE_MS = 20;

/**
 * Work in short stretches, between which the page takes taps.
 * @param {Generator<void, void>} steps yields wherever the work can pause @param {() => boolean} isWanted
 */
function workInStretches(steps, isWanted) {
  setTimeout(() => {
    const start = performance.now();
    while (isWanted() && !steps.next().done) {
      if (performance.now() - start >= WORK_AT_ONCE_MS) return workInStretches(steps, isWanted);
    }
  });
}
