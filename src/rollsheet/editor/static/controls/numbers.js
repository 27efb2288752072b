// @ts-check
// Reading typed numbers. What may be a slip stays text, and Python says what is wrong with it.

import { asNumber } from "../dom.js";

// To some people, 1,500 and 1.500 are fifteen hundred. So three decimals that end in 0 are no number.
const DECIMAL = /^-?\d{0,9}([.,]\d{1,2}|\.\d{2,8}[1-9])$/;

/**
 * @param {string} typed
 * @returns {number | string}
 */
export function numberIn(typed) {
  const text = typed.trim().replace(/[−–]/g, "-");
  return DECIMAL.test(text) ? Number(text.replace(",", ".")) : asNumber(text);
}

/**
 * @param {string} typed
 * @param {boolean} takesDecimals If so, 0,5 is one number.
 * @returns {(number | string)[]}
 */
export function numbersIn(typed, takesDecimals) {
  // In "500, 1,500" or "1 000", what may be one number is not split.
  const hasGaps = takesDecimals || /[\s;]/.test(typed.trim());
  const separator = hasGaps ? /,?[\s;]+(?!0\d)|,$/ : /,(?!0\d)/;
  return typed.split(separator).filter((part) => part.trim()).map(numberIn);
}

/**
 * @param {string} typed
 * @returns {(number | string)[]} A space parts two numbers, but not two words.
 */
export function itemsIn(typed) {
  const parts = typed.split(/[,;]/).map((part) => part.trim()).filter(Boolean);
  return parts.flatMap((part) => {
    const numbers = part.split(/\s+/).map(numberIn);
    return numbers.every((each) => typeof each === "number") ? numbers : [numberIn(part)];
  });
}
