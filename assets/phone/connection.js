// Talks to the program. The key is the end of the page's address, which a browser never sends.

/** @import {Lists, State} from "./types.js" */

const PATIENCE_MS = 3000;

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Settles once the page is in sight, as a phone in a pocket should fetch nothing. */
export async function inSight() {
  while (document.hidden) {
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  }
}

/**
 * @param {string} path
 * @param {string} [body]
 */
async function ask(path, body) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  try {
    const reply = await fetch(path, {
      method: body === undefined ? "GET" : "POST",
      headers: { Authorization: `Bearer ${encodeURIComponent(location.hash.slice(1))}` },
      body,
      signal: giveUp.signal,
    });
    return { status: reply.status, version: reply.headers.get("ETag") ?? "", content: await reply.blob() };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Null if there is none yet, or no answer.
 * @param {string} path
 */
export async function fetchPicture(path) {
  const reply = await ask(path).catch(() => null);
  return reply?.status === 200 ? reply.content : null;
}

/**
 * Gives the cause if it is refused, or else nothing.
 * @param {string} words
 */
export async function sendCommand(words) {
  const reply = await ask("command", words).catch(() => null);
  if (!reply) return "The computer did not answer.";
  return reply.status < 300 ? "" : reply.content.text();
}

/**
 * Follows the show for as long as the page is open. The program holds each answer back until
 * something changes.
 * @param {(state: State, lists: Lists) => void} onState
 * @param {(trouble: string) => void} onTrouble Gets an empty one when all is well.
 */
export async function follow(onState, onTrouble) {
  let version = "";
  let lists = null;
  let listsVersion = 0;
  for (;;) {
    await inSight();
    try {
      const reply = await ask(`state?${version}`);
      if (reply.status === 401) {
        onTrouble("This phone is not known. On the computer, open Setup and scan the code.");
        await pause(1000);
        continue;
      }
      /** @type {State} */
      const state = JSON.parse(await reply.content.text());
      // After a break, the program may be another run with other lists.
      if (!lists || !version || state.lists !== listsVersion) {
        lists = /** @type {Lists} */ (JSON.parse(await (await ask("lists")).content.text()));
        listsVersion = state.lists;
      }
      version = reply.version.replaceAll('"', "");
      onTrouble("");
      onState(state, lists);
      await pause(50);
    } catch {
      version = "";
      onTrouble("The connection is lost. Trying again…");
      await pause(500);
    }
  }
}
