// Asking Python, and noticing when it has stopped.

import { $ } from "./dom.js";

const HEARTBEAT_MS = 2000;

export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export async function ask(route, body) {
  const request = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  let response, answer;
  try {
    response = await fetch(`/api/${route}`, request);
    const isJson = response.headers.get("Content-Type") === "application/json";
    answer = await (isJson ? response.json() : response.blob());
  } catch {
    $("#offline").hidden = false;
    throw new Refusal("The editor has stopped, so that could not be done.", 0);
  }
  if (!response.ok) throw new Refusal(answer.error, response.status);
  return answer;
}

export function watchServer(onReturn) {
  setInterval(async () => {
    const isAlive = await ask("alive").catch(() => null);
    if (isAlive && !$("#offline").hidden) {
      $("#offline").hidden = true;
      onReturn();
    }
  }, HEARTBEAT_MS);
}

// A question that is asked again after each edit. Only the latest asking's answer is shown.
export class Question {
  #latest = 0;
  settled = Promise.resolve();

  constructor(route, pauseMs, show, showRefusal) {
    Object.assign(this, { route, pauseMs, show, showRefusal });
  }

  withdraw() {
    this.#latest += 1;
  }

  pose(body) {
    this.settled = this.#answer(body, ++this.#latest);
  }

  async #answer(body, ticket) {
    await new Promise((resume) => setTimeout(resume, this.pauseMs));
    if (ticket !== this.#latest) return;
    try {
      const answer = await ask(this.route, body);
      if (ticket === this.#latest) this.show(answer);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (ticket === this.#latest) this.showRefusal(error.message);
    }
  }
}
