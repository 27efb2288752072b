// Keeps a copy of the site, so that it works with no network.
//
// An update gets a copy of its own, and takes over only once all the site's tabs are closed. So an
// open tab never loses the files that it runs on. People's work is in localStorage, not here.

const OUR_COPIES = `rollsheet ${registration.scope} `; // other sites may share this host
const COPY = `${OUR_COPIES}{{ edition }}`;
const FILES = `{{ files | join("\n") }}`.split("\n");
const ALL_BYTES = Number("{{ bytes }}");
const DIGESTS = JSON.parse(`{{ digests | tojson }}`); // SHA-256, of Python's files
// Some hosts don't know these types, and a browser won't run such a file without its type.
const TYPES = { wasm: "application/wasm", mjs: "text/javascript" };

async function keepCopy() {
  const copy = await caches.open(COPY), progress = new BroadcastChannel(registration.scope);
  let loaded = 0;
  function count(bytes, stream) {
    loaded += bytes.length;
    progress.postMessage(loaded / ALL_BYTES);
    stream.enqueue(bytes);
  }
  async function keep(file) {
    // The browser's cache may hold Python's files damaged, and older ones outside the version's folder.
    const mayBeCached = file.startsWith("{{ version }}/") && !(file in DIGESTS);
    const response = await fetch(file, { cache: mayBeCached ? "default" : "no-cache" });
    if (!response.ok) throw new Error(`${file}: error ${response.status}`);
    const type = TYPES[file.split(".").at(-1)] ?? response.headers.get("Content-Type") ?? "";
    const body = response.body.pipeThrough(new TransformStream({ transform: count }));
    await copy.put(file, new Response(body, { headers: { "Content-Type": type } }));
  }
  await Promise.all(FILES.map(keep));
  // A host may send half a file while the site is being uploaded. If that were kept, no reload would help.
  for (const [file, digest] of Object.entries(DIGESTS)) {
    if ((await digestOf(await copy.match(file))) !== digest) throw new Error(`${file} is damaged`);
  }
}

async function digestOf(response) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OUR_COPIES) && name !== COPY);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const { pathname } = new URL(request.url);
  const file = pathname.endsWith("/") ? `${pathname}index.html` : pathname;
  return (await caches.match(file, { cacheName: COPY })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepCopy()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
