// What phones cost the show, and how soon they follow it. All of it stays on this machine.
//   EMBERSCOPE=build/release/emberscope node benchmarks/phones.js

import { readFileSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { Show } from "../tests/network/show.js";
import { makeHome } from "./home.js";

const SECONDS = 15;
const home = makeHome();

/**
 * @param {Show} show
 * @param {string} head
 */
function sendBare(show, head) {
  const socket = connect(Number(show.link.port), "127.0.0.1").on("error", () => {});
  socket.resume().write(head);
  return new Promise((resolve) => socket.on("close", resolve));
}

/** @type {Record<string, (show: Show, repeat: (job: () => Promise<unknown>) => void, delays: number[]) => void>} */
const loads = {
  "no phone": () => {},
  "20 phones, and a stalled one": (show, repeat, delays) => {
    let askedAt = 0;
    let brightness = 1;
    for (let phone = 0; phone < 20; ++phone) {
      let version = "";
      let seen = 1;
      repeat(async () => {
        const reply = await show.ask(`/state?${version}`);
        version = JSON.parse(reply.headers.get("ETag"));
        const state = await reply.json();
        if (state.brightness !== seen) delays.push(performance.now() - askedAt);
        seen = state.brightness;
        await pause(50);
      });
      repeat(() => Promise.all([show.ask("/picture").then((reply) => reply.blob()), pause(90)]));
    }
    repeat(() => sendBare(show, "GET /sta"));
    repeat(async () => {
      await pause(500);
      askedAt = performance.now();
      await show.command(`set master.brightness ${(brightness = 1.5 - brightness)}`);
    });
  },
  "1,000 requests a second": (show, repeat) => {
    const key = `Host: localhost\r\nAuthorization: ${show.key.Authorization}\r\n`;
    const heads = [`GET /state HTTP/1.1\r\n${key}\r\n`, `GET /picture HTTP/1.1\r\n${key}\r\n`, `POST /command HTTP/1.1\r\n${key}Content-Length: 10\r\n\r\nnext scene`];
    const start = performance.now();
    let sent = 0;
    repeat(async () => {
      for (; sent < performance.now() - start; ++sent) sendBare(show, heads[sent % heads.length]);
      await pause(2);
    });
  },
};

for (const [name, load] of Object.entries(loads)) {
  const show = await Show.start(["--source", "demo", "--scene", "pyre", "--stats", `${home}/stats.json`], 0, "1280x720");
  const end = performance.now() + 1000 * SECONDS;
  const jobs = [pause(1000 * SECONDS)];
  const delays = [];
  const repeat = async (/** @type {() => Promise<unknown>} */ job) => {
    while (performance.now() < end) await job();
  };
  load(show, (job) => jobs.push(repeat(job)), delays);
  await Promise.all(jobs);
  await show.stop();
  const { ticks, frames, seconds } = JSON.parse(readFileSync(`${home}/stats.json`, "utf8"));
  const followed = delays.length > 0 ? `; a change reached every phone within ${Math.max(...delays).toFixed(0)} ms` : "";
  console.log(`${name}: ${ticks} ticks of ${Math.floor(60 * seconds)}, in ${frames} frames${followed}`);
  rmSync(`${home}/CONFIG`, { recursive: true, force: true });
}
