// @ts-check
// The pictures of the built-in layouts.
//
// Python draws each from the real layout. They are asked for one at a time, and only while their
// dialog is open, so that no other request has to wait behind them.

import { html } from "./dom.js";

export class Thumbnails {
  /** @type {{ image: HTMLImageElement, address: string }[]} */
  #missing = [];
  #isLoading = false;

  /** @param {HTMLDialogElement} dialog */
  constructor(dialog) {
    this.dialog = dialog;
  }

  /**
   * @param {string} builtIn The layout's name in commands.
   * @param {string} title
   * @returns {HTMLImageElement} It is empty until `load` reaches it.
   */
  of(builtIn, title) {
    const image = html("img", { alt: `The printed sheet of ${title}.` });
    this.#missing.push({ image, address: `pictures/${builtIn}.png` });
    return image;
  }

  async load() {
    if (this.#isLoading) return;
    this.#isLoading = true;
    for (const picture of [...this.#missing]) {
      if (!this.dialog.open) break;
      const { image, address } = picture;
      const hasCome = await new Promise((settle) => {
        Object.assign(image, { onload: () => settle(true), onerror: () => settle(false), src: address });
      });
      // If the editor has stopped, it is tried again when the dialog next opens.
      if (hasCome) this.#missing = this.#missing.filter((each) => each !== picture);
      else image.removeAttribute("src");
    }
    this.#isLoading = false;
  }
}
