// @ts-check
// Python in a worker, behind a function that the editor can use in place of `fetch`.

import { notify, withdraw } from "../static/notices.js";
import { NO_ANSWER, Refusal } from "../static/server.js";

/** @import { Progress } from "../static/waiting.js" */
/** @typedef {RequestInit & { onProgress?: (progress: Progress) => void }} Asking */

// Python can't be interrupted, only started anew, which takes seconds. So work that nobody waits for
// any more gets this long to end by itself.
const GRACE_MS = 1500;

/** @returns {Promise<Worker>} */
function startWorker() {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    /** @param {string} cause */
    function fail(cause) {
      worker.terminate();
      reject(new Refusal(`The editor could not be loaded (${cause}). Check your connection, and reload the page.`, NO_ANSWER));
    }
    worker.onerror = () => fail("its script did not load");
    worker.onmessage = ({ data }) => (data.isReady ? resolve(worker) : fail(data.failure));
  });
}

export class Python {
  #worker = startWorker();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {string} path
   * @param {Asking} asking
   * @returns {Promise<Response>}
   */
  fetch(path, asking) {
    const { signal } = asking;
    const answered = this.#queue.then(() => this.#answer(path, asking));
    this.#queue = answered.catch(() => null); // whoever asked reports the error
    return new Promise((resolve, reject) => {
      answered.then(resolve, reject);
      signal?.addEventListener("abort", () => reject(signal.reason));
    });
  }

  /**
   * @param {string} path
   * @param {Asking} asking
   * @returns {Promise<Response>}
   */
  async #answer(path, { method = "GET", headers, body, signal, onProgress }) {
    const worker = await this.#worker;
    const packed = new Response(body, { headers }); // It turns a form into bytes, as `fetch` would.
    const bytes = await packed.arrayBuffer().catch(() => {
      throw new Refusal("A file could not be read. If it has changed or moved, choose it again.", NO_ANSWER);
    });
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      let isOver = false;
      /** @param {unknown} error */
      const startAnew = (error) => {
        if (isOver) return;
        isOver = true;
        this.#replace(worker);
        reject(error);
      };
      signal?.addEventListener("abort", () => setTimeout(startAnew, GRACE_MS, signal.reason));
      worker.onmessage = ({ data: { progress, response, failure } }) => {
        if (progress) return onProgress?.(progress);
        if (!response) return startAnew(new Refusal(`That was too much for this browser (${failure}). Your work is kept.`, NO_ANSWER));
        const [status, type, content] = response;
        isOver = true;
        resolve(new Response(content, { status, headers: { "Content-Type": type } }));
      };
      worker.postMessage({ method, path, type: packed.headers.get("Content-Type") ?? "", body: bytes }, [bytes]);
    });
  }

  /** @param {Worker} worker */
  #replace(worker) {
    worker.terminate();
    notify("restarting", "The editor is starting again, which takes a few seconds. You can go on working.");
    this.#worker = startWorker();
    this.#worker.then(
      () => withdraw("restarting"),
      ({ message }) => notify("restarting", `${message} Your work is kept.`, { isBad: true }),
    );
  }
}
