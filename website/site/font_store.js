// @ts-check
// The fonts that a person has chosen, as the browser keeps them. The page writes them, and the worker reads them.

const SITE = new URL("../../", import.meta.url);
const STORE = `rollsheet-fonts ${SITE}`; // not named like the site's copies, which an update deletes
const STAMP = "X-Stamp"; // It tells a font from an earlier one of the same name.

/** @param {string} name */
const addressOf = (name) => new URL(`chosen-font?${new URLSearchParams({ name })}`, SITE);

/** @returns {Promise<{ name: string, stamp: string | null }[]>} */
export async function keptFonts() {
  try {
    const requests = await (await caches.open(STORE)).keys();
    return requests.map(({ url, headers }) => ({ name: new URL(url).searchParams.get("name") ?? "", stamp: headers.get(STAMP) }));
  } catch {
    return []; // Some private windows have no such store. That is said when a font is chosen.
  }
}

/**
 * @param {string} name
 * @param {Blob} content
 */
export async function keepFont(name, content) {
  const request = new Request(addressOf(name), { headers: { [STAMP]: crypto.randomUUID() } });
  await (await caches.open(STORE)).put(request, new Response(content));
}

/** @param {string} name */
export async function removeFont(name) {
  await (await caches.open(STORE)).delete(addressOf(name));
}

let copied = "[]";

/**
 * Hands over all fonts, as pairs of name and content, if this tab or another has changed any since the last call.
 * @param {(fonts: [string, ArrayBuffer][]) => void} take
 */
export async function copyChangedFonts(take) {
  const kept = await keptFonts();
  if (JSON.stringify(kept) === copied) return;
  /** @type {[string, ArrayBuffer][]} */
  const fonts = [];
  for (const { name } of kept) {
    // One that can't be read is left out. A layout that names it then asks for its file again.
    const content = await caches.match(addressOf(name), { cacheName: STORE }).then((found) => found?.arrayBuffer()).catch(() => null);
    if (content) fonts.push([name, content]);
  }
  take(fonts);
  copied = JSON.stringify(kept);
}
