// party.js MINUTES MUSIC...: a show in real time with all that a party has, watched for wear.
// The queue is planned and has lyrics, photos take turns, a phone is in use, and two lights are on.

import { execFileSync } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { Show } from "../tests/network/show.js";
import { makeHome } from "./home.js";

const [minutes, ...music] = process.argv.slice(2);
const home = makeHome();
for (const folder of ["music", "photos"]) mkdirSync(`${home}/${folder}`);
const lines = Array.from({ length: 100 }, (_, line) => `[${Math.floor(line / 10)}:${6 * (line % 10)}.0]This is line ${line}\n`);
for (const [index, track] of music.entries()) {
  copyFileSync(track, `${home}/music/${index}${extname(track)}`);
  writeFileSync(`${home}/music/${index}.lrc`, lines.join(""));
}
execFileSync("ffmpeg", ["-v", "error", "-f", "lavfi", "-i", "testsrc2=4000x3000:r=1:d=12", `${home}/photos/%02d.jpg`]);

let packets = 0;
const lights = createSocket("udp4").on("message", () => ++packets);
await once(lights.bind(0, "127.0.0.1"), "listening");
writeFileSync(
  `${home}/lights.toml`,
  `[[light]]\naddress = "127.0.0.1:${lights.address().port}"\nlayout = "edge"\ncount = 300\n` +
    `[[light]]\naddress = "sacn://127.0.0.1:9/1"\nlayout = "matrix"\ncount = 1024\ncolumns = 32\n`,
);

const options = [`${home}/music`, "--lights", `${home}/lights.toml`, "--stats", `${home}/stats.json`];
const show = await Show.start([...options, "--set", `photos.folder=${home}/photos`], 0, "640x360");
const COMMANDS = ["message.text=Cake at 9!", "next scene", "undo", "toggle master.calm", "toggle master.calm", "next track"];
let failures = 0;
for (let minute = 0; minute < Number(minutes); ++minute) {
  await show.command(COMMANDS[minute % COMMANDS.length]);
  for (const end = Date.now() + 60_000; Date.now() < end; await pause(100)) {
    for (const path of ["/state", "/picture"]) await show.ask(path).then((reply) => reply.blob()).catch(() => ++failures);
  }
  const facts = `/proc/${show.process.pid}`;
  const megabytes = Number(readFileSync(`${facts}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1]) / 1000;
  const [descriptors, threads] = ["fd", "task"].map((kind) => readdirSync(`${facts}/${kind}`).length);
  console.log(`${minute + 1} min: ${megabytes.toFixed(0)} MB, ${descriptors} descriptors, ${threads} threads`);
}
const status = await show.stop();
lights.close();
const { ticks, seconds, changes } = JSON.parse(readFileSync(`${home}/stats.json`, "utf8"));
console.log(`${ticks} ticks of ${Math.floor(60 * seconds)}, ${changes.length} scenes, ${packets} packets, ${failures} requests failed`);
process.exitCode = status === 0 && failures === 0 ? 0 : 1;
