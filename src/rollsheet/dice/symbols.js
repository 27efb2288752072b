// @ts-check
// Reading a die's face or a space's symbol as people type it. symbols.py does the same.

/**
 * A face or a symbol: its text, and the number by which formulas know it.
 * @typedef {[string, number]} Face
 */

/**
 * Find the face that was typed, or else the only one that starts so.
 * @param {string} text @param {Face[]} faces @returns {?Face}
 */
function faceMeantBy(text, faces) {
  var typed = /** @type {TypedNumbers} */ (/** @type {unknown} */ (Rollsheet));
  var number = typed.numberIn(text), plain = number === null ? typed.plainSign(text) : String(number);
  var begun = faces.filter(function (face) { return typed.plainSign(face[0]).indexOf(plain) === 0; });
  var whole = begun.filter(function (face) { return typed.plainSign(face[0]) === plain; })[0];
  if (whole || number !== null || !plain || !begun.length) return whole || null;
  var isClear = begun.every(function (face) { return face[1] === begun[0][1]; });
  return isClear && typed.numberIn(begun[0][0]) === null ? begun[0] : null;
}

/**
 * Say whether a key may be typed on the way to one of these faces.
 * @param {string} key @param {Face[]} faces
 */
function isPartOfAFace(key, faces) {
  var typed = /** @type {TypedNumbers} */ (/** @type {unknown} */ (Rollsheet)), letter = typed.plainSign(key);
  return letter !== "" && faces.some(function (face) { return typed.plainSign(face[0]).indexOf(letter) >= 0; });
}
