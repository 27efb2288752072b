// @ts-check
// The icons of symbols, in spaces and on dice. web/entries.py draws them.

/** Make the icon that a symbol is drawn as, if it has one. @param {string} text */
function iconFor(text) {
  const template = /** @type {?HTMLTemplateElement} */ (document.getElementById(`icon-${text.toLowerCase()}`));
  return /** @type {?SVGElement} */ (template?.content.firstChild?.cloneNode(true) ?? null);
}
