// @ts-check
// Answers come at any moment. This keeps them from moving what a person is about to press.

const ACTS_ON_RELEASE = "button:enabled, summary, a, label.tick, [type=checkbox], [type=radio]";
const LONGEST_PRESS_MS = 1000; // a press may also end in no click at all

/** @type {Promise<void>} */
let press = Promise.resolve();

/** A click is lost if its button moves or is drawn anew while it is down, so answers wait for this. */
export const pressEnded = () => press;

export function keepSteady() {
  addEventListener("pointerdown", watchPress, { capture: true });
  addEventListener("scroll", holdDialogScroll, { capture: true });
  addEventListener("close", holdDialogScroll, { capture: true });
}

/** @param {PointerEvent} event */
function watchPress({ target, button }) {
  if (button !== 0 || !(target instanceof Element) || !target.closest(ACTS_ON_RELEASE)) return;
  press = new Promise((resume) => {
    const watching = new AbortController();
    function end() {
      watching.abort();
      setTimeout(resume); // the click does its work first
    }
    for (const type of ["click", "pointercancel"]) addEventListener(type, end, { capture: true, signal: watching.signal });
    setTimeout(end, LONGEST_PRESS_MS);
  });
}

/**
 * A dialog that got shorter would scroll back. So page.css keeps room for as far as it is scrolled.
 * @param {Event} event
 */
function holdDialogScroll({ target }) {
  if (target instanceof HTMLDialogElement) target.style.setProperty("--scrolled", `${Math.floor(target.scrollTop)}px`);
}
