// Starts the real program, with no display, for the tests beside this file.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";

/**
 * Gives what `probe` does, once that is truthy.
 * @template Found
 * @param {string} claim
 * @param {() => Found | Promise<Found>} probe
 */
export async function soon(claim, probe) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await pause(20)) {
    const found = await probe();
    if (found) return found;
  }
  throw new Error(`never came true: ${claim}`);
}

export class Show {
  /**
   * @param {string[]} options
   * @param {number} port
   * @param {string} size
   */
  static async start(options, port = 0, size = "320x180") {
    const show = new Show();
    const all = ["--size", size, "--remote", `127.0.0.1:${port}`, ...options];
    const env = { ...process.env, SDL_VIDEODRIVER: "dummy" };
    show.process = spawn(process.env.EMBERSCOPE, all, { env, stdio: ["ignore", "pipe", "inherit"] });
    process.on("exit", () => show.process.kill("SIGKILL"));
    await once(show.process.stdout, "readable");
    show.link = new URL(String(show.process.stdout.read()).trim());
    show.key = { Authorization: `Bearer ${show.link.hash.slice(1)}` };
    return show;
  }

  /**
   * @param {string} path
   * @param {RequestInit} [options]
   */
  ask(path, options) {
    return fetch(new URL(path, this.link), { headers: this.key, ...options });
  }

  /** @param {string} words */
  command(words) {
    return this.ask("/command", { method: "POST", body: words });
  }

  async state() {
    return (await this.ask("/state")).json();
  }

  /** Gives the exit status. */
  async stop() {
    this.process.kill("SIGTERM");
    return (await once(this.process, "exit"))[0];
  }
}
