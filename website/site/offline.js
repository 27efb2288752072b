// @ts-check
// Starting the service worker that keeps the site for use with no network, and saying how it stands.

import { $ } from "../static/dom.js";
import { notify } from "../static/notices.js";

const SITE = new URL("../../", import.meta.url);
const KEPT = "The site is now kept in this browser, and works with no network.";
const NOT_KEPT = "This browser could not keep the site, so it needs a network.";
const UPDATE = "There is a new version of Rollsheet. It starts once you have closed all its tabs. Your work and your games are kept.";

/**
 * It ends once the site is kept, or can't be.
 * @param {(share: number) => void} showProgress
 */
export async function keepForOffline(showProgress) {
  const progress = new BroadcastChannel(SITE.href);
  progress.onmessage = ({ data }) => showProgress(data);
  let isKept;
  try {
    isKept = await watch(await register());
  } catch {
    isKept = Boolean(navigator.serviceWorker?.controller); // Some private windows have no service workers.
  }
  progress.close();
  $("#offline-state").textContent = isKept ? KEPT : NOT_KEPT;
}

/** To register anew would wait until an update has loaded. The browser looks for one by itself. */
async function register() {
  const known = await navigator.serviceWorker.getRegistration(SITE);
  if (known?.active && known.scope === SITE.href) return known;
  return navigator.serviceWorker.register(new URL("service_worker.js", SITE));
}

/**
 * Tells whether a version is kept. It goes on watching for a newer one.
 * @param {ServiceWorkerRegistration} registration
 * @returns {Promise<boolean>}
 */
function watch(registration) {
  return new Promise((tell) => {
    function look() {
      const { installing, waiting, active } = registration;
      const workers = [installing, waiting, active].filter((worker) => worker !== null);
      for (const worker of workers) worker.onstatechange = look;
      if (active?.state === "activated") tell(true);
      else if (workers.every((worker) => worker.state === "redundant")) tell(false);
      if (active && waiting) notify("update", UPDATE);
    }
    registration.onupdatefound = look;
    look();
  });
}
