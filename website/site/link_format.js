// @ts-check
// A layout's text as the end of an address: #layout= and then zlib's format, in base64 for URLs.
//
// A browser never sends that part to the host. People keep links, so this format must stay readable.

import { fromBase64, toBase64 } from "../static/base64.js";

const START = "#layout=";
const MOST_BYTES = 2 ** 20; // of a layout, as in limits.py
const MOST_CHARACTERS = 100_000; // of a link. Mail and chat programs may cut a longer one

/** @param {string} hash */
export const holdsLayout = (hash) => hash.startsWith(START);

/** @param {string} text */
export async function toHash(text) {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = toBase64(bytes);
  // Its = signs are left out, as mail programs don't take them for part of a link.
  const hash = START + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (hash.length > MOST_CHARACTERS) throw new Error("This layout is too long for a link. Click Download layout, and pass on the file.");
  return hash;
}

/**
 * Unpacking stops just past a layout's limit, for Python to refuse it as it would a file.
 * @param {string} hash
 */
export async function fromHash(hash) {
  // A browser may unpack all of it in one step, to a thousand times the size.
  if (hash.length > MOST_CHARACTERS) throw new Error("This link is too long to be one of Rollsheet's. Ask for the layout's file.");
  const parts = [];
  try {
    // A full stop or a bracket is from the sentence in which the link stood.
    const typed = decodeURIComponent(hash.slice(START.length)).replace(/[.,;:!?)>\]]+$/, "");
    const base64 = typed.replaceAll("-", "+").replaceAll("_", "/");
    const bytes = fromBase64(base64);
    const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    for (let size = 0; size <= MOST_BYTES; ) {
      const { done, value } = await reader.read();
      if (done) break;
      parts.push(value);
      size += value.length;
    }
  } catch {
    throw new Error("The layout in this link is damaged. Perhaps the link was cut short. Ask for it again, or for the layout's file.");
  }
  return new File(parts, "The link's layout");
}
